package discord

import (
	"cmp"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
)

// discordgo has a struct for each route that carries a message, and each leaves
// out or nulls different fields. This one always states the whole message, so an
// edit keeps nothing of the old one.
type message struct {
	Content         string                           `json:"content"`
	Embeds          []*discordgo.MessageEmbed        `json:"embeds"`
	Components      []row                            `json:"components"`
	Attachments     []attachment                     `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
}

// withoutControls leaves out the embeds and the attachments, so that an edit keeps them.
type withoutControls struct {
	Content         string                           `json:"content"`
	Components      [0]row                           `json:"components"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
}

// discordgo's row and button encode themselves with methods, each of whose results is parsed again.
type row struct {
	Components []any                   `json:"components"` // each a button, or another discordgo.MessageComponent
	Type       discordgo.ComponentType `json:"type"`
}

type button struct {
	buttonFields
	Type discordgo.ComponentType `json:"type"`
}

type buttonFields discordgo.Button

func rowPayload(controls bot.Row) row {
	payload := row{Type: discordgo.ActionsRowComponent, Components: make([]any, len(controls))}
	for i, control := range controls {
		payload.Components[i] = control
		if b, ok := control.(discordgo.Button); ok {
			b.Style = cmp.Or(b.Style, discordgo.PrimaryButton)
			payload.Components[i] = button{buttonFields(b), discordgo.ButtonComponent}
		}
	}
	return payload
}

type attachment struct {
	ID          string `json:"id"` // the index of the upload
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

type modal struct {
	CustomID   string `json:"custom_id"`
	Title      string `json:"title"`
	Components []row  `json:"components"`
}

type suggestions struct {
	Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

type response struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"` // one of the types above
}

func responsePayload(r bot.Response) response {
	payload := response{Type: r.Type}
	switch r.Type {
	case discordgo.InteractionResponseChannelMessageWithSource, discordgo.InteractionResponseUpdateMessage:
		payload.Data = messagePayload(r.Message)
	case discordgo.InteractionResponseDeferredChannelMessageWithSource:
		payload.Data = deferral{Flags: flags(r.Message)}
	case discordgo.InteractionApplicationCommandAutocompleteResult:
		payload.Data = suggestions{Choices: orEmpty(r.Choices)}
	case discordgo.InteractionResponseModal:
		form := modal{CustomID: r.Modal.ID, Title: r.Modal.Title}
		for _, field := range r.Modal.Fields {
			form.Components = append(form.Components, rowPayload(bot.Row{field}))
		}
		payload.Data = form
	}
	return payload
}

func messagePayload(m bot.Message) message {
	payload := message{
		Content:         m.Content,
		Embeds:          orEmpty(m.Embeds),
		Components:      make([]row, len(m.Rows)),
		Attachments:     make([]attachment, len(m.Files)),
		AllowedMentions: mentionsOf(m.Pings),
		Flags:           flags(m),
	}
	for i, controls := range m.Rows {
		payload.Components[i] = rowPayload(controls)
	}
	for i, file := range m.Files {
		payload.Attachments[i] = attachment{ID: strconv.Itoa(i), Filename: file.Name, Description: file.Description}
	}
	return payload
}

// command says where it is offered in contexts, which discordgo lacks, and not in the deprecated dm_permission.
type command struct {
	discordgo.ApplicationCommand
	Contexts []int `json:"contexts"`
}

func commandsPayload(definitions []*discordgo.ApplicationCommand) []command {
	const inServers, inDirectMessages = 0, 1
	payload := make([]command, len(definitions))
	for i, definition := range definitions {
		payload[i] = command{ApplicationCommand: *definition, Contexts: []int{inServers}}
		payload[i].DMPermission = nil
		if spec.Offered(definition, "", 0) {
			payload[i].Contexts = append(payload[i].Contexts, inDirectMessages)
		}
	}
	return payload
}

func mentionsOf(userIDs []string) discordgo.MessageAllowedMentions {
	return discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: userIDs}
}

func flags(m bot.Message) discordgo.MessageFlags {
	if m.Private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

// orEmpty makes a nil slice encode as [] and not as null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
