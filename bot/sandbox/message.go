package sandbox

import (
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// Message is a message of the bot's as it stood at one moment.
type Message struct {
	bot.Message
	ID        string
	ChannelID string
	Sent      time.Time
	// Version rises with every change to any message.
	Version int
	// UserID is the user whose action the message answers. Only that user sees a private message.
	UserID string
	// Command is the line that the user typed, if the message answers a slash command.
	Command string
	// Loading marks the placeholder of a deferred reply.
	Loading bool

	nonce   string
	token   string // the token of the interaction that the message is the first answer to
	deleted bool
}

func (m Message) visibleTo(userID string) bool { return !m.Private || m.UserID == userID }

// Text returns the content and all the text of the embeds, as markdown.
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, embed := range m.Embeds {
		parts = append(parts, embed.Title, embed.Description)
		for _, field := range embed.Fields {
			parts = append(parts, field.Name, field.Value)
		}
		if embed.Footer != nil {
			parts = append(parts, embed.Footer.Text)
		}
	}
	return strings.TrimSpace(strings.Join(parts, "\n"))
}

// Buttons lists the buttons that can be pressed.
func (m Message) Buttons() []discordgo.Button {
	var enabled []discordgo.Button
	for _, component := range slices.Concat(m.Rows...) {
		if button, ok := component.(discordgo.Button); ok && !button.Disabled {
			enabled = append(enabled, button)
		}
	}
	return enabled
}

// ButtonID returns the id of the first enabled button with this label or emoji, or "" if there is none.
func (m Message) ButtonID(label string) string {
	for _, button := range m.Buttons() {
		if button.Label == label || button.Emoji != nil && button.Emoji.Name == label {
			return button.CustomID
		}
	}
	return ""
}
