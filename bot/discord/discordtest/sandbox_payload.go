package discordtest

import (
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// payload has the fields of every call that carries a message, a form or suggestions.
type payload struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *payload                          `json:"data"`

	Content         string                           `json:"content"`
	Embeds          []*discordgo.MessageEmbed        `json:"embeds"`
	Components      []discordgo.ActionsRow           `json:"components"`
	Attachments     []discordgo.MessageAttachment    `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags"`
	Nonce           string                           `json:"nonce"`
	EnforceNonce    bool                             `json:"enforce_nonce"`

	CustomID string                                      `json:"custom_id"`
	Title    string                                      `json:"title"`
	Choices  []*discordgo.ApplicationCommandOptionChoice `json:"choices"`

	uploads map[string]bot.File // by the name of their part
}

// readPayload reads to the end of the body, after which the request's context ends if the bot hangs up.
func readPayload(r *http.Request) (p payload, err error) {
	const maxMemory = 32 << 20
	isMultipart := r.ParseMultipartForm(maxMemory) == nil
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return p, err
	}
	if r.Method == http.MethodDelete {
		return p, nil
	}
	if isMultipart {
		body = []byte(r.FormValue("payload_json"))
		p.uploads = map[string]bot.File{}
		for part, files := range r.MultipartForm.File {
			if p.uploads[part], err = readFile(files[0]); err != nil {
				return p, err
			}
		}
	}
	err = json.Unmarshal(body, &p)
	return p, err
}

func readFile(upload *multipart.FileHeader) (bot.File, error) {
	file, err := upload.Open()
	if err != nil {
		return bot.File{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	return bot.File{Name: upload.Filename, ContentType: upload.Header.Get("Content-Type"), Data: data}, err
}

func (p payload) message() bot.Message {
	m := bot.Message{
		Content: p.Content,
		Embeds:  p.Embeds,
		Pings:   p.AllowedMentions.Users,
		Private: p.Flags&discordgo.MessageFlagsEphemeral != 0,
	}
	for _, received := range p.Components {
		var row bot.Row
		for _, component := range received.Components {
			switch c := component.(type) { // received components are pointers, though sent components are values
			case *discordgo.Button:
				row = append(row, *c)
			case *discordgo.SelectMenu:
				row = append(row, *c)
			}
		}
		m.Rows = append(m.Rows, row)
	}
	for i := range p.Attachments {
		if file, sent := p.uploads["files["+strconv.Itoa(i)+"]"]; sent {
			m.Files = append(m.Files, file)
		}
	}
	return m
}

func (p payload) response() bot.Response {
	response := bot.Response{Type: p.Type}
	if p.Data == nil {
		return response
	}
	data := *p.Data
	data.uploads = p.uploads
	response.Choices = data.Choices
	if p.Type != discordgo.InteractionResponseModal {
		response.Message = data.message()
		return response
	}
	response.Modal = bot.Modal{ID: data.CustomID, Title: data.Title}
	for _, row := range data.Components {
		for _, component := range row.Components {
			if field, ok := component.(*discordgo.TextInput); ok {
				response.Modal.Fields = append(response.Modal.Fields, *field)
			}
		}
	}
	return response
}
