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

// openModal looks at the board first, so that nobody types moves for a puzzle that cannot take them.
func openModal(req *bot.Request, s nonograms.Session) (bot.Modal, error) {
	if err := checkPlayable(req, s.State); err != nil {
		return bot.Modal{}, err
	}

	var hinted nonogram.Move
	if s.State.Hint != nil {
		hinted = s.State.Hint.Move
	}
	fields := []discordgo.TextInput{
		field(markFill, "Cells to fill", hinted.Fill),
		field(markCross, "Cells to cross", hinted.Cross),
		field(markClear, "Cells to clear", hinted.Clear),
	}
	if s.State.Hint == nil {
		fields[0].Placeholder = exampleMove
	}
	return bot.Modal{ID: freeID(s, actionTyped, ""), Title: "Type moves", Fields: fields}, nil
}

// field repeats a hint's cells, because the modal covers the board. The label stays in view while one types, but has little room.
func field(id, label string, hinted nonogram.Cells) discordgo.TextInput {
	input := discordgo.TextInput{CustomID: id, Label: label, Style: discordgo.TextInputShort}
	if len(hinted) > 0 {
		input.Placeholder = bot.Shorten("Hint: "+hinted.String(), spec.MaxFieldPlaceholder)
		if longer := label + " (hint: " + hinted.String() + ")"; len(longer) <= spec.MaxFieldLabel {
			input.Label = longer
		}
	}
	return input
}

// modalMove makes one move of all three fields.
func modalMove(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	var move nonogram.Move
	var typed []string
	var typo error
	for _, field := range []string{markFill, markCross, markClear} {
		if text := names.OneLine(req.Field(field)); text != "" {
			typed = append(typed, field+": "+text)
		}
		cells, err := parseCells(req.Field(field), b)
		if move = move.Add(markOf(field), cells...); typo == nil {
			typo = err
		}
	}
	switch {
	case typo != nil:
		return b, &modalTypoError{reason: typo.Error(), typed: typed}
	case len(move.Cells()) == 0:
		return b, bot.UserError(noCells)
	}
	return b.Play(move)
}

// modalTypoError hands back what was typed, which Discord forgets when the modal closes.
type modalTypoError struct {
	reason string
	typed  []string
}

func (e *modalTypoError) Error() string { return e.reason }

func (e *modalTypoError) note() bot.Message {
	lead := e.reason + " Here is what you typed, to copy:\n"
	lines := make([]string, len(e.typed))
	for i, line := range e.typed {
		lines[i] = bot.Escape(line)
	}
	if note := bot.Note(lead + strings.Join(lines, "\n")); spec.Length(note.Content) <= spec.MaxContent {
		return note
	}
	note := bot.Note(lead)
	note.Files = []bot.File{ui.TextFile("moves.txt", e.typed...)}
	return note
}
