package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"

	"recess/bot/spec"
	"recess/internal/refusal"
)

// Event is an interaction as the gateway delivered it.
type Event struct {
	*discordgo.Interaction
	// Raw is its JSON, for the fields that discordgo does not decode.
	Raw json.RawMessage
}

// Request is what a user did: a slash command, a press, a pick in a select, a filled modal or an autocomplete.
// Unlike discordgo's accessors, the methods that read it never panic and never call Discord.
type Request struct {
	ID        string // the interaction's id, which also serves as the id of whatever the request creates
	GuildID   string // empty in a direct message
	ChannelID string
	UserID    string
	Username  string
	// DisplayName is the user's nickname in this server, or else the name that they show everywhere.
	DisplayName string
	// HomeID is the server whose rules apply. It is GuildID, unless the command has a Home.
	HomeID string
	// Permissions are the user's in this channel, and 0 in a direct message. BotPermissions are the bot's.
	// A channel's overwrites count here, so judge rights by HasInServer.
	Permissions, BotPermissions int64
	// Roles are the ids of the user's roles in this server.
	Roles []string
	// Arrived is when the bot received the request, which is before any wait for its turn.
	Arrived time.Time
	// IsReadOnly and IsForAnyChannel tell the Guard that the route is marked ReadOnly, or the command AnyChannel.
	IsReadOnly, IsForAnyChannel bool
	// Site makes links to the website.
	Site Site

	// Argument is the argument that was given to ControlID for the pressed control.
	Argument string
	// Values are what was picked in a select.
	Values []string
	// PressedEmbeds are the embeds of the pressed message.
	PressedEmbeds []*discordgo.MessageEmbed
	// Focused names the option being autocompleted. Text returns what has been typed there.
	Focused string
	// Resolved holds the users, channels, roles and attachments whose ids are in options.
	Resolved discordgo.ApplicationCommandInteractionDataResolved

	command    string
	action     string // the subcommand, or a control's action
	isControl  bool
	messageID  string
	options    []*discordgo.ApplicationCommandInteractionDataOption
	fields     map[string]string
	raw        json.RawMessage
	commandIDs map[string]string
	refusals   refusal.Wordings

	roleCache  roleCache
	heavySlots *semaphore.Weighted // set while a Heavy handler holds a slot
	held       []func()            // each lets go of something that a long wait must not hold
	endMove    func()              // set if the guard has been told of the move
	working    context.Context     // ends when the bot stops

	delivery      delivery
	reply         MessageRef
	pressedPublic bool
	startedFrom   string
	privateRoute  bool
	sharedRoute   bool
	alwaysOpen    bool
	quiet         bool
	mayNotWrite   bool // the user pressed a start button in a channel that they can only read
	postCounted   bool
	overPostLimit bool // the user is past postsPerMinute
	startedGame   bool
	view          View
	out           *sender
	whenPosted    func(context.Context, MessageRef) error
}

func newRequest(event Event, commandIDs map[string]string) *Request {
	r := &Request{
		ID:             event.ID,
		Arrived:        time.Now(),
		GuildID:        event.GuildID,
		ChannelID:      event.ChannelID,
		HomeID:         event.GuildID,
		BotPermissions: event.AppPermissions,
		raw:            event.Raw,
		commandIDs:     commandIDs,
		reply:          MessageRef{AppID: event.AppID, Token: event.Token},
	}
	user := event.User
	if event.Member != nil {
		user = event.Member.User
		r.DisplayName = event.Member.Nick
		r.Permissions = event.Member.Permissions
		r.Roles = event.Member.Roles
	}
	if user != nil {
		r.UserID = user.ID
		r.Username = user.Username
		r.DisplayName = cmp.Or(r.DisplayName, user.GlobalName, user.Username)
	}
	if event.Message != nil {
		r.messageID = event.Message.ID
		r.PressedEmbeds = event.Message.Embeds
		r.pressedPublic = event.Message.Flags&discordgo.MessageFlagsEphemeral == 0
	}
	switch data := event.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		r.readCommand(data)
	case discordgo.MessageComponentInteractionData:
		r.readControlID(data.CustomID)
		r.Values = data.Values
	case discordgo.ModalSubmitInteractionData:
		r.readControlID(data.CustomID)
		r.fields = map[string]string{}
		r.readFields(data.Components)
	}
	return r
}

func (r *Request) readCommand(data discordgo.ApplicationCommandInteractionData) {
	r.command, r.options = data.Name, data.Options
	for len(r.options) == 1 && spec.IsSubcommand(r.options[0].Type) {
		r.action = strings.TrimSpace(r.action + " " + r.options[0].Name)
		r.options = r.options[0].Options
	}
	for _, option := range r.options {
		if option.Focused {
			r.Focused = option.Name
		}
	}
	if data.Resolved != nil {
		r.Resolved = *data.Resolved
	}
}

func (r *Request) readControlID(id string) {
	r.isControl = true
	r.command, id, _ = strings.Cut(id, ":")
	r.action, r.Argument, _ = strings.Cut(id, ":")
}

func (r *Request) readFields(components []discordgo.MessageComponent) {
	for _, component := range components {
		switch c := component.(type) {
		case *discordgo.ActionsRow:
			r.readFields(c.Components)
		case *discordgo.TextInput:
			r.fields[c.CustomID] = c.Value
		}
	}
}

func option[T string | float64 | bool](r *Request, name string) (value T, given bool) {
	for _, o := range r.options {
		if o.Name == name {
			value, given = o.Value.(T)
		}
	}
	return value, given
}

// Text returns a string option, or the id in a user, channel, role or attachment
// option. It is empty if the option was left out.
func (r *Request) Text(name string) string {
	if n, ok := option[float64](r, name); ok && name == r.Focused {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	text, _ := option[string](r, name)
	return text
}

// Int returns an integer option, or fallback if it was left out.
func (r *Request) Int(name string, fallback int64) int64 {
	if n, ok := option[float64](r, name); ok {
		return int64(n)
	}
	return fallback
}

// Number returns a number option, which may have a fraction.
func (r *Request) Number(name string) (value float64, given bool) { return option[float64](r, name) }

// Bool returns a boolean option, which is false if it was left out.
func (r *Request) Bool(name string) bool {
	value, _ := option[bool](r, name)
	return value
}

// Private reports whether the reply of a Public route will be private: the user set PrivateOption,
// the server is in quiet mode, or the user has posted too much or may not post here.
func (r *Request) Private() bool {
	return r.quiet || r.overPostLimit || r.mayNotWrite || r.AskedForPrivate()
}

// AskedForPrivate reports whether the user set PrivateOption to true.
func (r *Request) AskedForPrivate() bool { return r.Bool(privateOption) }

// AskedForPublic reports whether the user set PrivateOption to false, and did not just leave it out.
func (r *Request) AskedForPublic() bool {
	private, given := option[bool](r, privateOption)
	return given && !private
}

// PublicMessageID returns the id of the pressed message, or "" if the message is private or nothing was pressed.
func (r *Request) PublicMessageID() string {
	if !r.pressedPublic {
		return ""
	}
	return r.messageID
}

// PublicReply returns a reference to the reply of a slash command.
// It reports false if the reply is private, or if the request came from a control.
func (r *Request) PublicReply() (MessageRef, bool) {
	return r.reply, !r.isControl && !r.privateRoute && !r.Private()
}

// StartedGame counts the request as the start of a game, for /mod status, if its handler succeeds.
func (r *Request) StartedGame() { r.startedGame = true }

// Command returns the name of the command that the request belongs to.
func (r *Request) Command() string { return r.command }

// Subcommand returns the subcommand that is being run or typed, such as "channel allow", or a control's action.
func (r *Request) Subcommand() string { return r.action }

// IsControl reports whether the request came from a button, a select or a modal, and not from a slash command.
func (r *Request) IsControl() bool { return r.isControl }

// Field returns what was typed into a field of a modal.
func (r *Request) Field(id string) string { return r.fields[id] }

// ThreadParentID returns the channel that a thread belongs to, or "" outside a thread.
func (r *Request) ThreadParentID() string {
	var event struct {
		Channel struct {
			Type     discordgo.ChannelType `json:"type"`
			ParentID string                `json:"parent_id"`
		} `json:"channel"`
	}
	if err := json.Unmarshal(r.raw, &event); err != nil {
		return ""
	}
	channel := discordgo.Channel{Type: event.Channel.Type}
	if !channel.IsThread() { // parent_id is then a category
		return ""
	}
	return event.Channel.ParentID
}

// Mention returns a clickable link to a command, such as "guess" or "pet adopt".
func (r *Request) Mention(path string) string { return mention(r.commandIDs, path) }

func mention(commandIDs map[string]string, path string) string {
	name, _, _ := strings.Cut(path, " ")
	if id, ok := commandIDs[name]; ok {
		return "</" + path + ":" + id + ">"
	}
	return "`/" + path + "`"
}
