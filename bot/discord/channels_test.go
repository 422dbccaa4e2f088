package discord

import (
	"net/http"
	"testing"

	"recess/bot"
)

func clientThatHears(answer string) *Client {
	return newStubbedClient(1, func(*http.Request) (*http.Response, error) { return okResponse(answer), nil })
}

func TestPostAndLocateReadsWhereTheMessageIs(t *testing.T) {
	message := bot.Message{Content: "hi"}
	at, err := clientThatHears(`{"id": "9", "channel_id": "5"}`).PostAndLocate(t.Context(), "5", "nonce", message)
	if err != nil || at != (bot.MessageRef{ChannelID: "5", MessageID: "9"}) {
		t.Errorf("got %+v, %v", at, err)
	}
	_, err = clientThatHears(`{}`).PostAndLocate(t.Context(), "5", "nonce", message)
	_ = wantAPIError(t, err)
}

func TestChannelsAndMembersAreWholeOrAnError(t *testing.T) {
	channels, err := clientThatHears(`[{"id": "5"}]`).ServerChannels(t.Context(), "1")
	if err != nil || len(channels) != 1 || channels[0].GuildID != "1" {
		t.Errorf("got %+v, %v", channels, err)
	}
	_, err = clientThatHears(`[null]`).ServerChannels(t.Context(), "1")
	_ = wantAPIError(t, err)
	for _, answer := range []string{`{}`, `null`} {
		_, err = clientThatHears(answer).ServerMember(t.Context(), "1", "2")
		_ = wantAPIError(t, err)
	}
}
