package modcmd

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/class/moderation"
)

func TestEachTypeOfLogChannelHasItsKind(t *testing.T) {
	for channelType, want := range map[discordgo.ChannelType]moderation.ChannelKind{
		discordgo.ChannelTypeGuildText:          moderation.Channel,
		discordgo.ChannelTypeGuildNews:          moderation.Channel,
		discordgo.ChannelTypeGuildPublicThread:  moderation.Thread,
		discordgo.ChannelTypeGuildPrivateThread: moderation.PrivateThread,
	} {
		if got := channelKindOf(&discordgo.Channel{Type: channelType}); got != want {
			t.Errorf("type %d: got %q, want %q", channelType, got, want)
		}
	}
}
