package bot_test

import (
	"context"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	dg "github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
)

// serverWithOverwrites is the server "1", which has one member.
type serverWithOverwrites struct {
	bot.Session
	member *dg.Member
	calls  *int
}

func (s serverWithOverwrites) ServerMember(context.Context, string, string) (*dg.Member, error) {
	*s.calls++
	if s.member == nil {
		return nil, &bot.APIError{Status: http.StatusNotFound, Code: dg.ErrCodeUnknownMember}
	}
	return s.member, nil
}

func (serverWithOverwrites) ServerRoles(context.Context, string) (bot.ServerRoles, error) {
	permissions := map[string]int64{"1": sandbox.Student, "admin": dg.PermissionAdministrator}
	return bot.ServerRoles{OwnerID: "owner", Permissions: permissions}, nil
}

func (serverWithOverwrites) ServerChannels(context.Context, string) ([]*dg.Channel, error) {
	channel := func(name string, position int, overwrites ...*dg.PermissionOverwrite) *dg.Channel {
		return &dg.Channel{ID: name, GuildID: "1", Position: position, PermissionOverwrites: overwrites}
	}
	return []*dg.Channel{
		channel("open", 2),
		channel("news", 1, &dg.PermissionOverwrite{ID: "1", Deny: dg.PermissionSendMessages}),
		channel("staff", 3, &dg.PermissionOverwrite{ID: "1", Deny: dg.PermissionViewChannel},
			&dg.PermissionOverwrite{ID: "ta", Allow: dg.PermissionViewChannel}),
		channel("no-bots", 4, &dg.PermissionOverwrite{ID: "1", Deny: dg.PermissionUseSlashCommands}),
		channel("not-ada", 5,
			&dg.PermissionOverwrite{
				ID: "ada", Type: dg.PermissionOverwriteTypeMember, Deny: dg.PermissionSendMessages,
			}),
		{ID: "voice", GuildID: "1", Type: dg.ChannelTypeGuildVoice},
	}, nil
}

func TestWhereAMemberMayWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bob := &dg.User{ID: "ada"}, &dg.User{ID: "bob"}
		const everywhere = "news open staff no-bots not-ada"
		for who, test := range map[string]struct {
			member *dg.Member
			want   string
		}{
			"a student":        {&dg.Member{User: bob}, "open not-ada"},
			"a barred student": {&dg.Member{User: ada}, "open"},
			"a TA":             {&dg.Member{User: bob, Roles: []string{"ta"}}, "open staff not-ada"},
			"an admin":         {&dg.Member{User: bob, Roles: []string{"admin"}}, everywhere},
			"timed out":        {&dg.Member{User: bob, CommunicationDisabledUntil: new(time.Now().Add(time.Hour))}, ""},
			"once timed out":   {&dg.Member{User: ada, CommunicationDisabledUntil: new(time.Now())}, "open"},
			"not yet accepted": {&dg.Member{User: bob, Pending: true}, ""},
			"gone":             {nil, ""},
		} {
			userID := "gone"
			if test.member != nil {
				userID = test.member.User.ID
			}
			server := serverWithOverwrites{member: test.member, calls: new(0)}
			lookups := bot.NewLookups(bot.NewMessenger(server, slog.New(slog.DiscardHandler)))
			for range 2 {
				writer, err := lookups.Writer(t.Context(), "1", userID)
				var names []string
				for _, channel := range writer.Channels {
					names = append(names, channel.ID)
				}
				if got := strings.Join(names, " "); err != nil || got != test.want || *server.calls != 1 {
					t.Errorf("%s: got %q and %v in %d calls, want %q", who, got, err, *server.calls, test.want)
				}
			}
		}
	})
}
