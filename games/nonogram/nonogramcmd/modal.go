package nonogramcmd

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/names"
)

// openModal opens Type moves. It checks the board first, so that nobody types moves that would be refused.
func openModal(req *bot.Request, s nonograms.Session) (bot.Modal, error) {
	if err := checkPlayable(req, s.State); err != nil {
		return bot.Modal{}, err
	}
	return movesModal(inSession(s)), nil
}

func movesModal(b addressedBoard) bot.Modal {
	var hinted nonogram.Move
	if b.Hint != nil {
		hinted = b.Hint.Move
	}
	fields := []discordgo.TextInput{
		cellsField(markFill, "Cells to fill", hinted.Fill),
		cellsField(markCross, "Cells to cross", hinted.Cross),
		cellsField(markClear, "Cells to clear", hinted.Clear),
	}
	if b.Hint == nil {
		fields[0].Placeholder = exampleMove
	}
	return bot.Modal{ID: b.controlID(actionTyped, ""), Title: "Type moves", Fields: fields}
}

// cellsField makes one field of the modal. The field repeats a hint's cells, because the modal covers the board.
// The label stays in view while the player types, so it gets the cells too if they fit.
func cellsField(id, label string, hinted nonogram.Cells) discordgo.TextInput {
	input := discordgo.TextInput{CustomID: id, Label: label, Style: discordgo.TextInputShort}
	if len(hinted) > 0 {
		input.Placeholder = bot.Shorten("Hint: "+hinted.String(), spec.MaxFieldPlaceholder)
		if longer := label + " (hint: " + hinted.String() + ")"; len(longer) <= spec.MaxFieldLabel {
			input.Label = longer
		}
	}
	return input
}

// modalMove makes one move from the modal's three fields.
func modalMove(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	var move nonogram.Move
	for _, field := range modalFields() {
		cells, err := parseCells(req.Field(field), b)
		if err != nil {
			return b, &modalTypoError{reason: err.Error(), typed: typedLines(req)}
		}
		move = move.Add(parseMark(field), cells...)
	}
	if len(move.Cells()) == 0 {
		return b, errNoCells
	}
	return b.Play(move)
}

func modalFields() []string { return []string{markFill, markCross, markClear} }

// typedLines returns a line such as "fill: A1" for each field that the player typed in.
func typedLines(req *bot.Request) []string {
	var lines []string
	for _, field := range modalFields() {
		if text := names.OneLine(req.Field(field)); text != "" {
			lines = append(lines, field+": "+text)
		}
	}
	return lines
}

// modalTypoError is a typo in the modal. It holds what the player typed, which Discord forgets when the modal closes.
type modalTypoError struct {
	reason string
	typed  []string
}

func (e *modalTypoError) Error() string { return e.reason }

// note gives the reason, and hands back what was typed: in the message if that fits, or else in a file.
func (e *modalTypoError) note() bot.Message {
	intro := e.reason + " Here is what you typed, to copy:\n"
	lines := make([]string, len(e.typed))
	for i, line := range e.typed {
		lines[i] = bot.Escape(line)
	}
	if note := bot.Note(intro + strings.Join(lines, "\n")); spec.Length(note.Content) <= spec.MaxContent {
		return note
	}
	note := bot.Note(intro)
	note.Files = []bot.File{ui.TextFile("moves.txt", e.typed...)}
	return note
}
