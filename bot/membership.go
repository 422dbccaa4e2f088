package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"
)

// Membership says who is in a server without discordgo's types, for the website. Each call is one attempt.
type Membership struct{ Session }

// Member reports whether a user is in a server that the bot is in, and returns their username and their roles' ids.
func (m Membership) Member(
	ctx context.Context, guildID, userID string,
) (username string, roles []string, isMember bool, err error) {
	member, err := m.ServerMember(ctx, guildID, userID)
	if isNoMember(err) {
		return "", nil, false, nil
	}
	if err != nil {
		return "", nil, false, err
	}
	return member.User.Username, member.Roles, true, nil
}

func isNoMember(err error) bool {
	return hasErrorCode(err, discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser)
}
