package sandbox_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	dg "github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
)

// wantCode fails the test unless err is Discord's refusal with this code. The code 0 expects no refusal.
func wantCode(t *testing.T, err error, code int) {
	t.Helper()
	failure, refused := errors.AsType[*bot.APIError](err)
	if refused != (code != 0) || refused && failure.Code != code {
		t.Errorf("got %v, want code %d", err, code)
	}
}

func TestTheLifeCycleOfAnInteraction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		member, hi := newMember(t), bot.Message{Content: "hi"}
		d := member.Discord
		d.Connect(func(ctx context.Context, event bot.Event) {
			to := event.Interaction
			wantCode(t, d.FollowUp(ctx, to, hi), dg.ErrCodeUnknownWebhook)
			update := bot.Response{Type: dg.InteractionResponseUpdateMessage, Message: hi}
			wantCode(t, d.Respond(ctx, to, update), dg.ErrCodeInvalidFormBody)
			deferral := bot.Response{Type: dg.InteractionResponseDeferredChannelMessageWithSource}
			wantCode(t, d.Respond(ctx, to, deferral), 0)
			wantCode(t, d.Respond(ctx, to, messageResponse(hi)), dg.ErrCodeInteractionHasAlreadyBeenAcknowledged)
			wantCode(t, d.EditResponse(ctx, to, bot.Message{}), dg.ErrCodeInvalidFormBody)
			wantCode(t, d.FollowUp(ctx, to, bot.Note("meant to be private")), 0)
			<-time.After(16 * time.Minute)
			wantCode(t, d.EditResponse(ctx, to, hi), dg.ErrCodeInvalidWebhookTokenProvided)
		})
		if _, err := member.Run(t.Context(), "/pet list"); err != nil {
			t.Fatal(err)
		}
		if seen := member.Messages(); len(seen) != 1 || seen[0].Private || seen[0].Loading {
			t.Errorf("want the follow-up to have filled the public placeholder, got %+v", seen)
		}

		d.Connect(func(ctx context.Context, event bot.Event) {
			<-time.After(3001 * time.Millisecond)
			wantCode(t, d.Respond(ctx, event.Interaction, messageResponse(hi)), dg.ErrCodeUnknownInteraction)
		})
		if _, err := member.Run(t.Context(), "/pet list"); !errors.Is(err, sandbox.ErrNoAnswer) {
			t.Errorf("a late answer gave %v", err)
		}
	})
}

func TestPostsAreNotDoubledAndHistoryIsBounded(t *testing.T) {
	member := newMember(t)
	d, ctx := member.Discord, t.Context()
	wantCode(t, d.Post(ctx, "404", "", bot.Message{Content: "hi"}), dg.ErrCodeUnknownChannel)
	wantCode(t, d.Post(ctx, member.Channel.ID, "", bot.Note("hi")), dg.ErrCodeInvalidFormBody)
	for i := range 2100 {
		nonce := strconv.Itoa(i / 2)
		wantCode(t, d.Post(ctx, member.Channel.ID, nonce, bot.Message{Content: nonce}), 0)
	}
	seen := member.Messages()
	got := []string{seen[0].Content, seen[1].Content, seen[len(seen)-1].Content}
	if !slices.Equal(got, []string{"50", "51", "1049"}) {
		t.Errorf("the history runs %q", got)
	}
}

func TestACrowdsPrivateAnswersPushOutOnlyEachOther(t *testing.T) {
	member := newMember(t)
	d, channelID := member.Discord, member.Channel.ID
	wantCode(t, d.Post(t.Context(), channelID, "", bot.Message{Content: "public"}), 0)
	answers := 0
	d.Connect(func(ctx context.Context, event bot.Event) {
		answers++
		wantCode(t, d.Respond(ctx, event.Interaction, messageResponse(bot.Note(strconv.Itoa(answers)))), 0)
	})
	for range 1200 {
		if _, err := member.Run(t.Context(), "/pet list"); err != nil {
			t.Fatal(err)
		}
	}
	if kept := member.Messages(); len(kept) != 1001 || kept[0].Content != "public" || kept[1].Content != "201" {
		t.Errorf("the channel has %d messages, which start with %q and %q", len(kept), kept[0].Content, kept[1].Content)
	}
}
