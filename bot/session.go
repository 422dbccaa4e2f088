package bot

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Session is all that the bot asks of Discord. The real connection and the
// sandbox both implement it. A method makes one attempt, and a failure is an *APIError.
//
// Session gains methods as the bot does, so wrap one by embedding it.
type Session interface {
	// Respond gives an interaction its one first answer, which is due within 3 seconds.
	Respond(ctx context.Context, to *discordgo.Interaction, response Response) error
	// EditResponse replaces the whole of the message that the first answer made or updated.
	EditResponse(ctx context.Context, to *discordgo.Interaction, message Message) error
	// DeleteResponse deletes that message.
	DeleteResponse(ctx context.Context, to *discordgo.Interaction) error
	// ResponseID returns the id of that message.
	ResponseID(ctx context.Context, to *discordgo.Interaction) (messageID string, err error)
	// FollowUp adds a message to an interaction that has been answered.
	FollowUp(ctx context.Context, to *discordgo.Interaction, message Message) error

	// Post sends a message that answers nothing. A repeat with the same nonce is not posted twice.
	Post(ctx context.Context, channelID, nonce string, message Message) error
	// EditMessage replaces the whole of a public message, while the bot can see its channel.
	EditMessage(ctx context.Context, channelID, messageID string, message Message) error
	// OpenDM returns the channel for direct messages to a user.
	OpenDM(ctx context.Context, userID string) (channelID string, err error)
	// RemoveControls takes the buttons and selects off a message, and replaces its content. Its embeds and files stay.
	RemoveControls(ctx context.Context, from MessageRef, content string) error

	// Download returns up to most bytes from the start of an attachment. It refuses an address that is not Discord's.
	Download(ctx context.Context, address string, most int) ([]byte, error)

	// GuildName returns the name of a server that the bot is in.
	GuildName(ctx context.Context, guildID string) (string, error)
	// ServerRoles returns its owner and its roles.
	ServerRoles(ctx context.Context, guildID string) (ServerRoles, error)
	// IsMember reports whether a user is in a server that the bot is in. It needs no privileged intent.
	IsMember(ctx context.Context, guildID, userID string) (bool, error)
	// Guilds lists the ids of the servers that the bot is in.
	Guilds(ctx context.Context) ([]string, error)
	// SetCommands replaces the commands of a server, or the global ones if guildID
	// is empty, and returns them with their ids.
	SetCommands(ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand) ([]*discordgo.ApplicationCommand, error)
}

// MessageRef leads to a message of the bot's, in one of two ways.
type MessageRef struct {
	// These reach a public message of any age, while the bot can see its channel.
	ChannelID, MessageID string
	// These are of the interaction that the message answered, and work for 15 minutes. The token is a secret.
	AppID, Token string
}

// Response is the first answer to an interaction. Type says which other field counts.
type Response struct {
	Type    discordgo.InteractionResponseType
	Message Message // of a deferral, only Private counts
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
	const dailyCommandsSpent, oldMessageEditsSpent = 30034, 30046
	return e.Status == 0 || e.Status == 429 || e.Status >= 500 || e.Code == dailyCommandsSpent || e.Code == oldMessageEditsSpent
}

// Unanswered reports whether the call may have taken effect all the same: no
// answer came, or only a proxy's word that it got none.
func (e *APIError) Unanswered() bool {
	return e.Status == 0 && !e.Unsent || e.Status == 502 || e.Status == 504
}
