package bot

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Session is all that the bot asks of Discord. The real connection and the
// sandbox both implement it. A method makes one attempt, and a failure is an *APIError.
//
// Session gains methods as the bot does, so wrap one by embedding it.
type Session interface {
	ChannelSession

	// Respond gives an interaction its one first answer, which is due within 3 seconds.
	Respond(ctx context.Context, to *discordgo.Interaction, response Response) error
	// EditResponse replaces the whole of the message that the first answer made or updated.
	EditResponse(ctx context.Context, to *discordgo.Interaction, message Message) error
	// DeleteResponse deletes the message that the first answer made or updated.
	DeleteResponse(ctx context.Context, to *discordgo.Interaction) error
	// ResponseID returns the id of the message that the first answer made or updated.
	ResponseID(ctx context.Context, to *discordgo.Interaction) (messageID string, err error)
	// FollowUp adds a message to an interaction that has been answered.
	FollowUp(ctx context.Context, to *discordgo.Interaction, message Message) error

	// Post sends a message that is not a reply. A repeat with the same nonce is not posted twice.
	Post(ctx context.Context, channelID, nonce string, message Message) error
	// EditMessage replaces the whole of a public message, while the bot can see its channel.
	EditMessage(ctx context.Context, channelID, messageID string, message Message) error
	// OpenDM returns the channel for direct messages to a user.
	OpenDM(ctx context.Context, userID string) (channelID string, err error)
	// RemoveControls takes the buttons and selects off a message, and replaces its content.
	// The embeds and files stay.
	RemoveControls(ctx context.Context, from MessageRef, content string) error

	// Download returns up to most bytes from the start of an attachment.
	// It refuses an address that is not Discord's.
	Download(ctx context.Context, address string, most int) ([]byte, error)

	// GuildName returns the name of a server that the bot is in.
	GuildName(ctx context.Context, guildID string) (string, error)
	// ServerRoles returns the owner and the roles of a server.
	ServerRoles(ctx context.Context, guildID string) (ServerRoles, error)
	// ServerMember returns a member of a server. It needs no privileged intent.
	ServerMember(ctx context.Context, guildID, userID string) (*discordgo.Member, error)
	// Guilds lists the ids of the servers that the bot is in.
	Guilds(ctx context.Context) ([]string, error)
	// SetCommands replaces the commands of a server, or the global ones if guildID
	// is empty, and returns them with their ids.
	SetCommands(
		ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand,
	) ([]*discordgo.ApplicationCommand, error)
}

// MessageRef locates one of the bot's messages, either by its ids or by an interaction's token.
type MessageRef struct {
	// ChannelID and MessageID reach a public message of any age, while the bot can see its channel.
	ChannelID, MessageID string
	// AppID and Token come from the interaction that the message answered, and work for 15 minutes.
	// The token is a secret.
	AppID, Token string
}

// Response is the first answer to an interaction. Type says which other field counts.
type Response struct {
	Type    discordgo.InteractionResponseType
	Message Message // for a deferral, only Private counts
	Modal   Modal
	Choices []*discordgo.ApplicationCommandOptionChoice
}

// APIError is a call that Discord refused, or never answered. It holds no token.
type APIError struct {
	Status     int // the HTTP status, or 0 if there was no usable answer
	Code       int // Discord's error code, such as discordgo.ErrCodeUnknownInteraction
	RetryAfter time.Duration
	Reason     string
	// Unsent is set if it is known that the call never left, as when there is no network.
	Unsent bool
}

func (e *APIError) Error() string {
	if e.Status == 0 {
		return "no answer from Discord: " + e.Reason
	}
	return fmt.Sprintf("Discord answered %d (code %d): %s", e.Status, e.Code, e.Reason)
}

// Temporary reports whether the same call may succeed later.
func (e *APIError) Temporary() bool {
	const dailyCommandLimit, oldMessageEditLimit = 30034, 30046
	if e.Code == dailyCommandLimit || e.Code == oldMessageEditLimit {
		return true
	}
	return e.Status == 0 || e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError
}

// MayPassLater is like Temporary, for a message that can wait for minutes and not only for a retry.
func (e *APIError) MayPassLater() bool {
	return e.Temporary() || e.Code == discordgo.ErrCodeOpeningDirectMessagesTooFast
}

// Unanswered reports whether the call may have taken effect despite the error:
// no answer came, or a proxy said that it got no answer from Discord.
func (e *APIError) Unanswered() bool {
	if e.Status == 0 {
		return !e.Unsent
	}
	return e.Status == http.StatusBadGateway || e.Status == http.StatusGatewayTimeout
}

// RateLimit reports whether Discord refused the call for coming too fast, and how long it asked the bot to wait.
func (e *APIError) RateLimit() (wait time.Duration, isRateLimited bool) {
	return e.RetryAfter, e.Status == http.StatusTooManyRequests
}
