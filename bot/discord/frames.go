package discord

import (
	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"recess/bot"
)

// frame is a message from the gateway.
type frame struct {
	Op       int            `json:"op"`
	Sequence int64          `json:"s"`
	Type     string         `json:"t"`
	Data     jsontext.Value `json:"d"`
}

type identify struct {
	Token      string            `json:"token"`
	Properties map[string]string `json:"properties"`
	Shard      [2]int            `json:"shard"`
	Intents    discordgo.Intent  `json:"intents"`
}

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

// interactionFields are those that a bot.Request is made from. Most of an event is
// the message that was pressed, which the bot draws afresh and so need not read.
type interactionFields struct {
	ID             string                    `json:"id"`
	AppID          string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	AppPermissions int64                     `json:"app_permissions,string"`
	Member         *discordgo.Member         `json:"member"`
	User           *discordgo.User           `json:"user"`
	Data           jsontext.Value            `json:"data"`
	Message        *struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
}

// decode uses encoding/json/v2, which reads its input once where version 1 reads it twice.
// As there, half of a surrogate pair in a user's text becomes U+FFFD and is no error.
func decode[T any](data []byte, into *T) error {
	return json.Unmarshal(data, into, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
}

func decodeInteraction(data []byte) (event bot.Event, err error) {
	var f interactionFields
	if err := decode(data, &f); err != nil {
		return event, err
	}
	event = bot.Event{Raw: data, Interaction: &discordgo.Interaction{
		ID: f.ID, AppID: f.AppID, Token: f.Token, Type: f.Type, GuildID: f.GuildID, ChannelID: f.ChannelID,
		AppPermissions: f.AppPermissions, Member: f.Member, User: f.User,
	}}
	if f.Message != nil {
		event.Message = &discordgo.Message{ID: f.Message.ID, Flags: f.Message.Flags}
	}
	switch f.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionApplicationCommandAutocomplete:
		event.Data, err = decodeData[discordgo.ApplicationCommandInteractionData](f.Data)
	case discordgo.InteractionMessageComponent:
		event.Data, err = decodeData[discordgo.MessageComponentInteractionData](f.Data)
	case discordgo.InteractionModalSubmit:
		event.Data, err = decodeData[discordgo.ModalSubmitInteractionData](f.Data)
	}
	return event, err
}

func decodeData[T discordgo.InteractionData](data []byte) (decoded T, err error) {
	err = decode(data, &decoded)
	return decoded, err
}
