package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
)

// messagePayload always states the whole message, so that an edit keeps nothing of the old message.
type messagePayload struct {
	Content         string                           `json:"content"`
	Embeds          []*discordgo.MessageEmbed        `json:"embeds"`
	Components      []rowPayload                     `json:"components"`
	Attachments     []attachmentPayload              `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
}

// noControlsPayload leaves out the embeds and the attachments, so that an edit keeps them.
type noControlsPayload struct {
	Content         string                           `json:"content"`
	Components      [0]rowPayload                    `json:"components"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
}

type rowPayload struct {
	Components bot.Row                 `json:"components"`
	Type       discordgo.ComponentType `json:"type"`
}

type attachmentPayload struct {
	ID          string `json:"id"` // the index of the upload
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type deferralPayload struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

type modalPayload struct {
	CustomID   string       `json:"custom_id"`
	Title      string       `json:"title"`
	Components []rowPayload `json:"components"`
}

type choicesPayload struct {
	Choices []*discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

type responsePayload struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"` // a message, deferral, modal or choices payload
}

// commandPayload says where a command is offered in contexts, and not in the deprecated dm_permission.
type commandPayload struct {
	discordgo.ApplicationCommand
	Contexts []int `json:"contexts"`
}

func newResponsePayload(response bot.Response) responsePayload {
	payload := responsePayload{Type: response.Type}
	switch response.Type {
	case discordgo.InteractionResponseChannelMessageWithSource, discordgo.InteractionResponseUpdateMessage:
		payload.Data = newMessagePayload(response.Message)
	case discordgo.InteractionResponseDeferredChannelMessageWithSource:
		payload.Data = deferralPayload{Flags: flagsOf(response.Message)}
	case discordgo.InteractionApplicationCommandAutocompleteResult:
		payload.Data = choicesPayload{Choices: orEmpty(response.Choices)}
	case discordgo.InteractionResponseModal:
		modal := modalPayload{CustomID: response.Modal.ID, Title: response.Modal.Title}
		for _, field := range response.Modal.Fields {
			modal.Components = append(modal.Components, newRowPayload(bot.Row{field}))
		}
		payload.Data = modal
	}
	return payload
}

func newMessagePayload(message bot.Message) messagePayload {
	payload := messagePayload{
		Content:         message.Content,
		Embeds:          orEmpty(message.Embeds),
		Components:      make([]rowPayload, len(message.Rows)),
		Attachments:     make([]attachmentPayload, len(message.Files)),
		AllowedMentions: allowMentions(message.Pings),
		Flags:           flagsOf(message),
	}
	for i, controls := range message.Rows {
		payload.Components[i] = newRowPayload(controls)
	}
	for i, file := range message.Files {
		payload.Attachments[i] = attachmentPayload{
			ID:          strconv.Itoa(i),
			Filename:    file.Name,
			Description: file.Description,
		}
	}
	return payload
}

func newRowPayload(controls bot.Row) rowPayload {
	return rowPayload{Type: discordgo.ActionsRowComponent, Components: controls}
}

func newCommandPayloads(definitions []*discordgo.ApplicationCommand) []commandPayload {
	const inServers, inDirectMessages = 0, 1
	payloads := make([]commandPayload, len(definitions))
	for i, definition := range definitions {
		payloads[i] = commandPayload{ApplicationCommand: *definition, Contexts: []int{inServers}}
		payloads[i].DMPermission = nil
		if spec.Offered(definition, "", 0) {
			payloads[i].Contexts = append(payloads[i].Contexts, inDirectMessages)
		}
	}
	return payloads
}

// allowMentions lets a message notify these users, and no other user or role.
func allowMentions(userIDs []string) discordgo.MessageAllowedMentions {
	return discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: userIDs}
}

func flagsOf(message bot.Message) discordgo.MessageFlags {
	if message.Private {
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
