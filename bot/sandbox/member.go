package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
)

// ErrNoAnswer means that the bot let an interaction fail. Any other error from a
// Member is something that Discord's client would not have sent.
var ErrNoAnswer = errors.New("the bot did not respond")

// ErrNoControl means that a message has no such button or select, or that it is disabled.
var ErrNoControl = errors.New("the message has no such button or select")

// Member is a user looking at a channel. Its actions return once the bot has answered.
type Member struct {
	Discord *Discord
	User    User
	Channel Channel
}

// Outcome is what the bot did about one action.
type Outcome struct {
	// Shown has each message that was sent or edited, in order, as it looked then.
	Shown   []Message
	Modal   *bot.Modal
	Choices []*discordgo.ApplicationCommandOptionChoice
	// Acknowledged is how long the first answer took, and 0 if there was none.
	Acknowledged time.Duration
}

// Messages lists what the member can see in the channel, oldest first.
func (m Member) Messages() []Message {
	m.Discord.mu.Lock()
	defer m.Discord.mu.Unlock()
	var visible []Message
	for _, message := range m.Discord.history[m.Channel.ID] {
		if message.visibleTo(m.User.ID) {
			visible = append(visible, *message)
		}
	}
	return visible
}

// Commands lists what Discord offers the member here. A command that is
// registered both globally and in this server is listed twice, as on Discord.
func (m Member) Commands() []spec.Form {
	m.Discord.mu.Lock()
	defer m.Discord.mu.Unlock()
	commands := m.Discord.commands[""]
	if m.Channel.GuildID != "" {
		commands = slices.Concat(commands, m.Discord.commands[m.Channel.GuildID])
	}
	var forms []spec.Form
	for _, command := range commands {
		allowed := m.Channel.GuildID != "" && len(m.User.Roles) > 0
		if allowed || spec.Offered(command, m.Channel.GuildID, m.permissionsHere()) {
			forms = append(forms, spec.Forms(command)...)
		}
	}
	return forms
}

// Run sends a typed command, such as "/guess bits:3". Files go to its attachment options in order.
func (m Member) Run(ctx context.Context, text string, files ...bot.File) (Outcome, error) {
	typed, err := parseLine(text, m.Commands())
	if err != nil {
		return Outcome{}, err
	}
	attachments, removeUploads, err := m.Discord.upload(files)
	if err != nil {
		return Outcome{}, err
	}
	defer removeUploads()
	data, err := m.commandData(typed, attachments)
	if err != nil {
		return Outcome{}, err
	}
	return m.send(ctx, discordgo.InteractionApplicationCommand, data, "", strings.TrimSpace(text))
}

// Press presses a button, or picks values in a select, on the message as the member last saw it.
func (m Member) Press(ctx context.Context, seen Message, customID string, values ...string) (Outcome, error) {
	for _, component := range slices.Concat(seen.Rows...) {
		data := discordgo.MessageComponentInteractionData{
			CustomID:      customID,
			ComponentType: component.Type(),
			Values:        values,
		}
		switch c := component.(type) {
		case discordgo.Button:
			if c.CustomID == customID && !c.Disabled {
				return m.send(ctx, discordgo.InteractionMessageComponent, data, seen.ID, "")
			}
		case discordgo.SelectMenu:
			if c.CustomID == customID && !c.Disabled {
				if err := checkPicks(c, values); err != nil {
					return Outcome{}, err
				}
				return m.send(ctx, discordgo.InteractionMessageComponent, data, seen.ID, "")
			}
		}
	}
	return Outcome{}, ErrNoControl
}

func checkPicks(menu discordgo.SelectMenu, values []string) error {
	least, most := 1, max(menu.MaxValues, 1)
	if menu.MinValues != nil {
		least = *menu.MinValues
	}
	if len(values) < least || len(values) > most {
		return fmt.Errorf("pick from %d to %d of the options", least, most)
	}
	for _, value := range values {
		if !slices.ContainsFunc(menu.Options, func(o discordgo.SelectMenuOption) bool { return o.Value == value }) {
			return fmt.Errorf("%q is not one of the options", value)
		}
	}
	return nil
}

// Submit fills a modal's fields in order. If a press opened the modal, messageID is the id of the pressed message.
func (m Member) Submit(ctx context.Context, modal bot.Modal, messageID string, values ...string) (Outcome, error) {
	if len(values) != len(modal.Fields) {
		return Outcome{}, fmt.Errorf("the form has %d fields, not %d", len(modal.Fields), len(values))
	}
	data := discordgo.ModalSubmitInteractionData{CustomID: modal.ID}
	for i, field := range modal.Fields {
		least, most := max(field.MinLength, 1), cmp.Or(field.MaxLength, 4000)
		if n := spec.Length(values[i]); (n > 0 || field.Required) && (n < least || n > most) {
			return Outcome{}, fmt.Errorf("%q takes %d to %d characters", field.Label, least, most)
		}
		// Received components are pointers, though sent ones are values.
		input := &discordgo.TextInput{CustomID: field.CustomID, Value: values[i]}
		data.Components = append(data.Components, &discordgo.ActionsRow{Components: bot.Row{input}})
	}
	return m.send(ctx, discordgo.InteractionModalSubmit, data, messageID, "")
}

// send delivers an interaction to the bot, and returns what the bot did about it.
// messageID is the pressed message, and typed is the typed command. Either may be empty.
func (m Member) send(
	ctx context.Context, kind discordgo.InteractionType, data discordgo.InteractionData, messageID, typed string,
) (Outcome, error) {
	d := m.Discord
	event := m.newEvent(kind, data)
	pending := &interaction{
		kind:     kind,
		sent:     time.Now(),
		template: Message{ChannelID: m.Channel.ID, UserID: m.User.ID, Command: typed},
	}

	d.mu.Lock()
	if messageID != "" {
		pending.source = d.find(m.Channel.ID, messageID)
		if pending.source == nil || !pending.source.visibleTo(m.User.ID) {
			d.mu.Unlock()
			return Outcome{}, errors.New("that message is not in this channel")
		}
		event.Message = &discordgo.Message{ID: messageID, ChannelID: m.Channel.ID, Embeds: pending.source.Embeds}
		if pending.source.Private {
			event.Message.Flags = discordgo.MessageFlagsEphemeral
		}
	}
	event.ID = d.newID()
	event.Token = "token-" + event.ID
	d.interactions[event.Token] = pending
	handle := d.handle
	d.mu.Unlock()

	if handle != nil {
		handle(ctx, event)
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	d.expireInteraction(event.Token)
	if pending.original != nil && pending.original != pending.source {
		pending.original.token = event.Token
	}
	if !pending.answered || pending.original != nil && pending.original.Loading {
		return pending.outcome, ErrNoAnswer
	}
	return pending.outcome, nil
}

// newEvent makes an interaction by the member, which has no id or token yet.
func (m Member) newEvent(kind discordgo.InteractionType, data discordgo.InteractionData) bot.Event {
	event := &discordgo.Interaction{
		Type:           kind,
		Data:           data,
		GuildID:        m.Channel.GuildID,
		ChannelID:      m.Channel.ID,
		AppPermissions: bot.NeededBits() &^ m.Channel.BotLacks,
	}
	if m.Channel.GuildID == "" {
		event.User = m.User.discordUser()
	} else {
		event.Member = &discordgo.Member{
			User:        m.User.discordUser(),
			Permissions: m.permissionsHere(),
			Roles:       m.User.AllRoles(),
		}
	}
	// The raw JSON holds only the part of the event that discordgo does not decode.
	raw := fmt.Appendf(nil, `{"channel":{"type":%d,"parent_id":%q}}`, m.Channel.Type(), m.Channel.ParentID)
	return bot.Event{Interaction: event, Raw: raw}
}

// expireInteraction makes an interaction's token stop working after d.tokenGrace. It needs d.mu to be held.
func (d *Discord) expireInteraction(token string) {
	if d.tokenGrace == 0 {
		delete(d.interactions, token)
		return
	}
	time.AfterFunc(d.tokenGrace, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.interactions, token)
	})
}

func (u User) discordUser() *discordgo.User {
	return &discordgo.User{ID: u.ID, Username: u.Handle, GlobalName: u.Name}
}
