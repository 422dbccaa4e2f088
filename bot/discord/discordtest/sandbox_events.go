package discordtest

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/sandbox"
)

// object is a part of Discord's JSON that the server only writes.
type object = map[string]any

// longToken makes a token as long as Discord's. It names its channel, for Intercept,
// and starts with a word that a test can look for in a log.
func longToken(channelID, token string) string {
	return "secret-" + channelID + "." + token + "." + strings.Repeat("x", 170)
}

func splitToken(long string) (channelID, token string) {
	channelID, token, _ = strings.Cut(strings.TrimPrefix(long, "secret-"), ".")
	token, _, _ = strings.Cut(token, ".")
	return channelID, token
}

// encodeInteraction writes an interaction as fully as Discord does, so that decoding costs as much.
func (s *Sandbox) encodeInteraction(i *discordgo.Interaction) ([]byte, error) {
	event := object{
		"id": i.ID, "application_id": applicationID, "type": i.Type, "version": 1,
		"token": longToken(i.ChannelID, i.Token), "data": dataOf(i.Data),
		"channel_id": i.ChannelID, "channel": channelOf(s.Channel(i.ChannelID)),
		"app_permissions": strconv.FormatInt(i.AppPermissions, 10),
		"locale":          "en-GB", "attachment_size_limit": 10 << 20, "entitlements": []string{},
	}
	if i.Member == nil {
		event["context"] = 1
		event["user"] = userOf(i.User)
	} else {
		event["context"] = 0
		event["guild_id"] = i.GuildID
		event["guild_locale"] = "en-US"
		event["guild"] = object{"id": i.GuildID, "locale": "en-US", "features": []string{}}
		event["member"] = memberOf(i.Member)
	}
	if i.Message != nil {
		pressed, _ := s.Message(i.ChannelID, i.Message.ID)
		event["message"] = s.messageOf(pressed)
	}
	encoded, err := json.Marshal(event)
	return bytes.ReplaceAll(encoded, []byte(`"`+sandbox.UploadScheme+"/"), []byte(`"`+s.URL.String()+"/")), err
}

func dataOf(data discordgo.InteractionData) any {
	switch d := data.(type) {
	case discordgo.ModalSubmitInteractionData: // discordgo does not encode its components
		return object{"custom_id": d.CustomID, "components": d.Components}
	case discordgo.MessageComponentInteractionData:
		return object{"custom_id": d.CustomID, "component_type": d.ComponentType, "values": d.Values}
	}
	return data
}

func memberOf(m *discordgo.Member) object {
	return object{
		"user": userOf(m.User), "roles": append([]string{}, m.Roles...),
		"permissions": strconv.FormatInt(m.Permissions, 10),
		"nick":        nil, "avatar": nil, "joined_at": "2026-09-01T09:00:00.000000+00:00", "premium_since": nil,
		"communication_disabled_until": nil, "deaf": false, "mute": false, "pending": false, "flags": 0,
	}
}

func userOf(u *discordgo.User) object {
	return object{
		"id": u.ID, "username": u.Username, "global_name": u.GlobalName, "bot": u.Bot,
		"discriminator": "0", "avatar": nil, "public_flags": 0,
	}
}

func botUser() object {
	return userOf(&discordgo.User{ID: applicationID, Username: "Recess", Bot: true})
}

func channelOf(c sandbox.Channel) object {
	channel := object{"id": c.ID, "type": c.Type(), "flags": 0}
	if c.GuildID != "" {
		channel["guild_id"] = c.GuildID
		channel["name"] = c.Name
		channel["nsfw"] = false
		channel["rate_limit_per_user"] = 0
	}
	if c.ParentID != "" {
		channel["parent_id"] = c.ParentID
	}
	return channel
}

func (s *Sandbox) messageOf(m sandbox.Message) object {
	rows := make([]discordgo.ActionsRow, len(m.Rows))
	for i, row := range m.Rows {
		rows[i].Components = row
	}
	files := make([]object, len(m.Files))
	for i, file := range m.Files {
		address := s.URL.String() + "/attachments/" + m.ChannelID + "/" + m.ID + "/" + file.Name
		files[i] = object{
			"id": m.ID, "filename": file.Name, "description": file.Description,
			"content_type": file.ContentType, "size": len(file.Data), "url": address, "proxy_url": address,
		}
	}
	var flags discordgo.MessageFlags
	if m.Private {
		flags = discordgo.MessageFlagsEphemeral
	}
	return object{
		"id": m.ID, "channel_id": m.ChannelID, "type": discordgo.MessageTypeChatInputCommand, "flags": flags,
		"content": m.Content, "embeds": append([]*discordgo.MessageEmbed{}, m.Embeds...),
		"components": rows, "attachments": files,
		"author": botUser(), "application_id": applicationID, "webhook_id": applicationID,
		"timestamp": m.Sent.UTC().Format(time.RFC3339Nano), "edited_timestamp": nil,
		"mentions": []string{}, "mention_roles": []string{}, "mention_everyone": false, "pinned": false, "tts": false,
		"interaction_metadata": object{
			"id": m.ID, "type": discordgo.InteractionApplicationCommand, "user": userOf(&discordgo.User{ID: m.UserID}),
		},
	}
}
