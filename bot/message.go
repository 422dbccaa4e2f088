package bot

import (
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/rivo/uniseg"

	"recess/bot/spec"
	"recess/internal/words"
)

// Colour is the stripe on Recess's embeds.
const Colour = 0x0f9d8a

// Message is everything that one Discord message shows. An edit replaces all of the old message.
type Message struct {
	Content string
	Embeds  []*discordgo.MessageEmbed
	Rows    []Row
	Files   []File
	// Notice is news for the whole channel, and may notify the users in Pings. It goes before the content of a
	// new public reply. With any other reply it gets a message of its own, because an edit notifies nobody.
	Notice string
	// Pings are the ids of the users whom a mention in Content or Notice may notify. No other mention does.
	Pings []string
	// Aside follows a reply as a second message, which only the user sees. It is for what does not belong
	// on the reply, or does not fit.
	Aside *Message
	// Private makes a reply a note that only the user sees, whatever its route.
	// On a Redraw route, it leaves the pressed message as it is.
	Private bool

	privateNotice bool
}

func (m Message) isEmpty() bool {
	return m.Content == "" && len(m.Embeds)+len(m.Rows)+len(m.Files) == 0
}

func (m Message) uploadSize() (bytes int) {
	for _, file := range m.Files {
		bytes += len(file.Data)
	}
	return bytes
}

// Row is up to five buttons, or one select.
type Row = []discordgo.MessageComponent

// File is an attachment. An embed shows a picture through the URL attachment://Name.
type File struct {
	Name        string
	ContentType string
	Description string // for screen readers
	Data        []byte
}

// Modal is a form. Its ID is routed like a button's.
type Modal struct {
	ID     string
	Title  string
	Fields []discordgo.TextInput
}

// Note makes a private message of plain markdown.
func Note(content string) Message { return Message{Content: content, Private: true} }

// Card makes an embed with a title and paragraphs. Empty paragraphs are left out.
func Card(title string, paragraphs ...string) *discordgo.MessageEmbed {
	return &discordgo.MessageEmbed{Title: title, Description: words.Join("\n\n", paragraphs...), Color: Colour}
}

// IDMark starts the value of a suggestion that holds an id, because the name is too long to be the value.
const IDMark = "#"

// NameChoice makes an autocomplete suggestion for something that a user named, such as a pet.
// The label is the bare name, because Discord sends the label in place of the value if the user edits it.
func NameChoice(name, id string) *discordgo.ApplicationCommandOptionChoice {
	if spec.Length(name) > spec.MaxChoiceLength {
		return &discordgo.ApplicationCommandOptionChoice{Name: Shorten(name, spec.MaxChoiceLength), Value: IDMark + id}
	}
	return &discordgo.ApplicationCommandOptionChoice{Name: name, Value: name}
}

// Check returns an error that names each of Discord's limits that the message breaks.
func (m Message) Check() error {
	files := make([]spec.File, len(m.Files))
	for i, f := range m.Files {
		files[i] = spec.File{Name: f.Name, Description: f.Description, Size: len(f.Data)}
	}
	return spec.Message(m.Content, m.Embeds, m.Rows, files)
}

// Check returns an error that names each of Discord's limits that the response breaks.
func (r Response) Check() error {
	switch r.Type {
	case discordgo.InteractionResponseChannelMessageWithSource, discordgo.InteractionResponseUpdateMessage:
		return r.Message.Check()
	case discordgo.InteractionResponseModal:
		return spec.Modal(r.Modal.ID, r.Modal.Title, r.Modal.Fields)
	default:
		return spec.Choices(r.Choices)
	}
}

// Escape makes a user's text show as typed in the markdown of one line.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		// The colon stops links and :emoji:, and the dot stops "1." from starting a list.
		if strings.ContainsRune("\\*_~`|>#-[]<@:.", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// EscapeQuoted escapes only the part of reason that is in curly quotes.
// It is for the reason why a file was refused, which quotes the file there.
func EscapeQuoted(reason string) string {
	start, end := strings.Index(reason, "“"), strings.LastIndex(reason, "”")
	if start < 0 || end < start {
		return reason
	}
	return reason[:start] + Escape(reason[start:end]) + reason[end:]
}

// Shorten cuts text to limit characters, as Discord counts them, and marks a cut with an ellipsis.
// It never cuts an emoji or an accented letter apart.
func Shorten(text string, limit int) string {
	if spec.Length(text) <= limit {
		return text
	}
	end, length := 0, 0
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		length += spec.Length(characters.Str())
		if length >= limit {
			break
		}
		_, end = characters.Positions()
	}
	return text[:end] + "…"
}

// CodeBlock shows lines of the bot's own text in a fixed-width font.
func CodeBlock(lines []string) string { return "```\n" + strings.Join(lines, "\n") + "\n```" }
