package rosterpreview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/roster"
	"recess/class/rosterfile"
	"recess/internal/words"
)

// The room for each part of a preview. A command may add four parts, within an embed's 6,000 characters.
const (
	descriptionRoom = 2000
	partRoom        = 560
	// maxPartLines keeps a preview to about two screens of a phone.
	maxPartLines = 8
	shownEntries = 5
)

// Part is a list under a title. Its lines are plain text.
type Part struct {
	Title string
	Lines []string
}

// Message shows the preview, with a command's own parts and its buttons for saving, which are off until it IsReady.
// Whatever is too long to show is in an attached file.
func (p Preview) Message(parts []Part, buttons ...discordgo.Button) bot.Message {
	card := bot.Card(p.title(), p.questionText(), p.description())
	card.Footer = &discordgo.MessageEmbedFooter{Text: "Nothing changes until you save."}
	var wholeText []string
	var isCut bool
	if p.Question != rosterfile.WhichEncoding {
		for _, part := range slices.Concat([]Part{p.columnsPart(), p.skippedPart()}, parts) {
			if len(part.Lines) == 0 {
				continue
			}
			text, isWhole := part.fit()
			card.Fields = append(card.Fields, &discordgo.MessageEmbedField{Name: part.Title, Value: text})
			wholeText = slices.Concat(wholeText, []string{part.Title}, part.Lines, []string{""})
			isCut = isCut || !isWhole
		}
	}
	message := ui.Embed(card, append(p.menus(), p.buttonRow(buttons))...)
	if isCut {
		message.Files = []bot.File{ui.TextFile("preview.txt", wholeText...)}
	}
	return message
}

// fit writes as many of a part's lines as there is room for.
func (part Part) fit() (text string, isWhole bool) {
	const maxLineLength = 200
	var lines []string
	room := partRoom - len("and 10,000 more, in the attached file")
	isWhole = true
	for _, line := range part.Lines {
		shown := bot.Shorten(line, maxLineLength)
		escaped := bot.Escape(shown)
		room -= spec.Length(escaped) + 1
		if room < 0 || len(lines) == maxPartLines {
			more := words.Commas(len(part.Lines) - len(lines))
			return strings.Join(append(lines, "and "+more+" more, in the attached file"), "\n"), false
		}
		lines, isWhole = append(lines, escaped), isWhole && shown == line
	}
	return strings.Join(lines, "\n"), isWhole
}

func (p Preview) title() string {
	switch {
	case p.Question == rosterfile.WhichEncoding:
		return "How was this file saved?"
	case p.Question == rosterfile.WhichNameColumn:
		return "Which column has the names?"
	case p.Purpose.IsForContest:
		return words.Count(len(p.Entries), "name", "names")
	}
	return words.Count(len(p.Entries), "student", "students")
}

func (p Preview) questionText() string {
	switch {
	case p.Question == rosterfile.WhichEncoding:
		return "It is not saved as Unicode, so its letters could be read in several ways. " +
			"Open the **Saved as** menu, and pick the line whose name looks right. " +
			"If none does, save the file as CSV UTF-8, and attach that."
	case p.Question == rosterfile.WhichNameColumn && len(p.nameOptions()) == 0:
		return "No column seems to hold names. Add one, and give me the list again."
	case p.Question == rosterfile.WhichNameColumn:
		return "I can't tell from the headings. Pick it in the **Name column** menu."
	case p.Question == rosterfile.WhichIDColumn:
		return "❓ **Which column has the students' IDs?** Several could. Pick one in the **ID column** menu."
	case len(p.Entries) == 0:
		return "I found nobody to save. The skipped rows below say why."
	}
	return ""
}

// description has the doubts, and then the first entries.
func (p Preview) description() string {
	if p.Question == rosterfile.WhichEncoding {
		return ""
	}
	var doubts, entries []string
	for _, doubt := range p.Doubts {
		doubts = append(doubts, "⚠️ "+bot.EscapeQuoted(doubt))
	}
	for _, entry := range p.Entries[:min(len(p.Entries), shownEntries)] {
		entries = append(entries, p.entryLine(entry))
	}
	if more := len(p.Entries) - len(entries); more > 0 {
		entries = append(entries, "and "+words.Commas(more)+" more")
	}
	return bot.Shorten(words.Join("\n\n", strings.Join(doubts, "\n"), strings.Join(entries, "\n")), descriptionRoom)
}

// entryLine shows only the name in a contest, whose organiser may be any student.
func (p Preview) entryLine(entry rosterfile.Entry) string {
	if p.Purpose.IsForContest {
		return ui.Name(entry.Name)
	}
	const maxDetailLength = 40
	var details string
	for _, detail := range []string{entry.Value(roster.StudentID), entry.Value(roster.Email), entry.Section} {
		details = words.Join(" · ", details, bot.Escape(bot.Shorten(detail, maxDetailLength)))
	}
	return words.Join("\n-# ", ui.Name(entry.Name), details)
}

// columnsPart says where each thing that is kept comes from.
func (p Preview) columnsPart() Part {
	part := Part{Title: "Columns"}
	if len(p.Layout.Name) == 0 {
		return part
	}
	add := func(label, value string) { part.Lines = append(part.Lines, label+": "+value) }
	if len(p.Sheets) > 1 {
		add("Sheet", p.Sheets[p.Sheet-1])
	}
	add("Name", p.headings(" + ", p.Layout.Name...))
	if p.Purpose.IsForContest {
		return part
	}
	add("ID", p.sourceOf(p.Layout.ID, roster.StudentID))
	add("Email", p.sourceOf(p.Layout.Email, roster.Email))
	add("Section", p.sourceOf(p.Layout.Section, ""))
	if len(p.Layout.Others) > 0 {
		part.Lines = append(part.Lines, "Also kept, for your gradebook: "+p.headings(", ", p.Layout.Others...))
	}
	if len(p.Columns) > 1 {
		part.Lines = append(part.Lines, "No other column is kept.")
	}
	return part
}

// sourceOf names the column of an identifier, or says that the identifier stands beside the names.
func (p Preview) sourceOf(column rosterfile.ColumnNumber, kind roster.Kind) string {
	switch {
	case column != 0:
		return p.headings("", column)
	case slices.ContainsFunc(p.Entries, func(e rosterfile.Entry) bool { return e.Value(kind) != "" }):
		return "beside each name"
	}
	return "none"
}

func (p Preview) headings(separator string, columns ...rosterfile.ColumnNumber) string {
	const maxHeadingLength = 40
	var headings []string
	for _, column := range columns {
		headings = append(headings, bot.Shorten(p.Column(column).Heading, maxHeadingLength))
	}
	return strings.Join(headings, separator)
}

func (p Preview) skippedPart() Part {
	part := Part{Title: "Skipped " + words.Count(len(p.Skipped), "row", "rows")}
	for _, skip := range p.Skipped {
		place := fmt.Sprint("Line ", skip.Line)
		if skip.Text != "" {
			place += ", " + words.Quote(skip.Text)
		}
		part.Lines = append(part.Lines, place+": "+skip.Reason)
	}
	return part
}

func (p Preview) buttonRow(buttons []discordgo.Button) (row bot.Row) {
	for _, button := range buttons {
		button.Disabled = button.Disabled || !p.IsReady()
		row = append(row, button)
	}
	if p.FirstRow != rosterfile.FirstRowUnset && p.Question != rosterfile.WhichEncoding {
		other, label := p, "First row is a name"
		other.choices.FirstRow = rosterfile.FirstRowIsPerson
		if p.FirstRow == rosterfile.FirstRowIsPerson {
			other.choices.FirstRow, label = rosterfile.FirstRowIsHeading, "First row is a heading"
		}
		row = append(row, ui.Button(label, other.ButtonID(ActionChoose, "")))
	}
	return append(row, ui.Button("Cancel", p.ButtonID(ActionDiscard, "")))
}
