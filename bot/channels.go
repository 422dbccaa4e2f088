package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"recess/internal/cache"
)

// ChannelSession is the part of Session with which the website posts for a member. A visit to the website is no
// interaction, so Discord has not said who the visitor is there, or where they may write.
type ChannelSession interface {
	// ServerChannels lists a server's channels, without threads. The list includes those that the bot cannot see.
	ServerChannels(ctx context.Context, guildID string) ([]*discordgo.Channel, error)
	// PostAndLocate is like Post, and also says where the message is.
	PostAndLocate(ctx context.Context, channelID, nonce string, message Message) (MessageRef, error)
}

// PostAndLocate is like Post, for a message that is to be edited later.
func (m Messenger) PostAndLocate(
	ctx context.Context, channelID, nonce string, message Message,
) (at MessageRef, err error) {
	err = m.callWithRetry(ctx, func(ctx context.Context) error {
		at, err = m.session.PostAndLocate(ctx, channelID, nonce, message)
		return err
	})
	return at, err
}

const (
	// maxRightsAge is how long it can take for a timeout, or a change to a channel, to count on the website.
	maxRightsAge = 2 * time.Second
	maxNameAge   = time.Hour
	// lookupsPerSecond is the share of the bot's 50 requests a second that Lookups may use.
	lookupsPerSecond = 10

	maxCachedMembers = 2000
	maxCachedServers = 50
)

// Lookups asks Discord about members who have sent no interaction. It is safe for concurrent use.
// Its methods fail with an *APIError.
type Lookups struct {
	discord Messenger
	budget  *rate.Limiter
	members *cache.Cache[*discordgo.Member]
	servers *cache.Cache[discordgo.Guild]
}

// NewLookups makes a Lookups.
func NewLookups(discord Messenger) *Lookups {
	return &Lookups{
		discord: discord,
		budget:  rate.NewLimiter(lookupsPerSecond, 2*lookupsPerSecond),
		members: cache.New(maxCachedMembers, cache.One[*discordgo.Member]),
		servers: cache.New(maxCachedServers, cache.One[discordgo.Guild]),
	}
}

// Name returns the name that a member shows in a server. It is empty if they have left.
func (l *Lookups) Name(ctx context.Context, guildID, userID string) (string, error) {
	member, err := l.member(ctx, guildID, userID, maxNameAge)
	if err != nil || member == nil {
		return "", err
	}
	return displayName(member), nil
}

// Writer is a member, with the text channels in which they could type a command, in Discord's order.
type Writer struct {
	Name     string
	Channels []*discordgo.Channel
}

// Writer finds where a member may write just now. A member who is timed out or has left may write nowhere,
// and nor may one who has yet to accept the server's rules.
func (l *Lookups) Writer(ctx context.Context, guildID, userID string) (Writer, error) {
	member, err := l.member(ctx, guildID, userID, maxRightsAge)
	if err != nil || member == nil {
		return Writer{}, err
	}
	writer := Writer{Name: displayName(member)}
	isTimedOut := member.CommunicationDisabledUntil != nil && member.CommunicationDisabledUntil.After(time.Now())
	if isTimedOut || member.Pending {
		return writer, nil
	}
	server, err := l.server(ctx, guildID)
	if err != nil {
		return Writer{}, err
	}
	server.Members = []*discordgo.Member{member}
	state := discordgo.NewState() // which knows how roles and overwrites add up
	if err := state.GuildAdd(&server); err != nil {
		return Writer{}, err
	}
	for _, channel := range server.Channels {
		permissions, err := state.UserChannelPermissions(userID, channel.ID)
		if err != nil {
			return Writer{}, err
		}
		mayWrite := Grants(permissions, discordgo.PermissionViewChannel) &&
			Grants(permissions, discordgo.PermissionSendMessages) &&
			Grants(permissions, discordgo.PermissionUseSlashCommands)
		if mayWrite && channel.Type == discordgo.ChannelTypeGuildText {
			writer.Channels = append(writer.Channels, channel)
		}
	}
	return writer, nil
}

func displayName(member *discordgo.Member) string {
	return cmp.Or(member.Nick, member.User.GlobalName, member.User.Username)
}

// member returns nil for a user who is not in the server.
func (l *Lookups) member(ctx context.Context, guildID, userID string, age time.Duration) (*discordgo.Member, error) {
	return l.members.Get(keyForAge(guildID+" "+userID, age), func() (member *discordgo.Member, err error) {
		err = l.ask(ctx, func(ctx context.Context) error {
			member, err = l.discord.session.ServerMember(ctx, guildID, userID)
			return err
		})
		if isNoMember(err) {
			return nil, nil
		}
		return member, err
	})
}

// server returns a server's owner, roles and channels.
func (l *Lookups) server(ctx context.Context, guildID string) (discordgo.Guild, error) {
	return l.servers.Get(keyForAge(guildID, maxRightsAge), func() (discordgo.Guild, error) {
		server := discordgo.Guild{ID: guildID}
		var roles ServerRoles
		err := l.discord.callWithRetry(context.WithoutCancel(ctx), func(ctx context.Context) (err error) {
			roles, err = l.discord.session.ServerRoles(ctx, guildID)
			if err != nil {
				return err
			}
			server.Channels, err = l.discord.session.ServerChannels(ctx, guildID)
			return err
		})
		server.OwnerID = roles.OwnerID
		for id, permissions := range roles.Permissions {
			server.Roles = append(server.Roles, &discordgo.Role{ID: id, Permissions: permissions})
		}
		slices.SortStableFunc(server.Channels, func(a, b *discordgo.Channel) int { return a.Position - b.Position })
		return server, err
	})
}

// ask makes a call once the budget allows it.
func (l *Lookups) ask(ctx context.Context, call func(context.Context) error) error {
	if err := l.budget.Wait(ctx); err != nil {
		return &APIError{Reason: err.Error(), Unsent: true}
	}
	return l.discord.callWithRetry(context.WithoutCancel(ctx), call) // others may be waiting for the same answer
}

// keyForAge returns a cache's key that changes after at most age.
func keyForAge(key string, age time.Duration) string {
	return fmt.Sprint(key, " ", age, " ", time.Now().Truncate(age).Unix())
}
