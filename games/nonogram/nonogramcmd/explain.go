package nonogramcmd

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
)

// The table of a long solve has at most maxPassRows rows: its first passes, an ellipsis, and its last pass.
const (
	firstPassesShown = 4
	maxPassRows      = firstPassesShown + 2
)

// explain shows how a program solves the player's puzzle. It works from the clues and the player's marks, so it
// gives away nothing that only the goal holds.
func explain(_ context.Context, _ *bot.Request, s nonograms.Session) (bot.Message, error) {
	puzzle := s.State.Puzzle
	sections := []string{explainLine(puzzle), explainPasses(puzzle), explainMarks(s.State)}
	message := ui.Embed(bot.Card("How a program solves your puzzle", strings.Join(sections, "\n")))
	message.Private = true
	return message, nil
}

// explainLine works through the puzzle's best opening line, to show which cells its clue alone settles.
func explainLine(p nonogram.Puzzle) string {
	opening := p.BestOpening()
	length := p.Size().Length(opening.Line.Axis)
	ways := opening.Ways.String() + " ways"
	if opening.Ways.IsInt64() {
		ways = words.Count(int(opening.Ways.Int64()), "way", "ways")
	}
	text := fmt.Sprintf("Rather than try all 2^%d ways to colour your grid, it looks at **one line at a time**. ",
		p.Size().Area())
	text += fmt.Sprintf("%v has the clue **%v**, which fits its %s in %s. ",
		opening.Line, opening.Clue, words.Count(length, "cell", "cells"), ways)
	if len(opening.Sure) == 0 {
		return text + "No cell is black in all of them, and the same goes for every other line."
	}
	text += fmt.Sprintf("Push the runs to each end. "+
		"Where a run overlaps itself, the cells are black in every way: `%v`.\n", opening.Sure)
	if length > ui.PhoneColumns {
		return text
	}

	// diagram draws the line with # for each black cell. The label is left out if a phone has no room for it.
	diagram := func(label string, black nonogram.Cells, otherCell byte) string {
		cells := bytes.Repeat([]byte{otherCell}, length)
		for position := range cells {
			if slices.Contains(black, opening.Line.Cell(position)) {
				cells[position] = '#'
			}
		}
		if len(label)+length > ui.PhoneColumns {
			return string(cells)
		}
		return label + string(cells)
	}
	return text + bot.CodeBlock([]string{
		diagram("start ", opening.Early, '.'),
		diagram("end   ", opening.Late, '.'),
		diagram("sure  ", opening.Sure, '?'),
	})
}

// explainPasses shows how far the solver gets with each pass over the rows or the columns.
func explainPasses(p nonogram.Puzzle) string {
	text := "Each settled cell is news for the line that crosses it, so rows and columns take turns. " +
		"That is **constraint propagation**. The cells known after each pass:\n" +
		bot.CodeBlock(passTable(p)) + "\n"
	if p.Grade() == nonogram.Guessing {
		unknown := p.Size().Area() - p.Work[len(p.Work)-1]
		return text + "Then it is stuck, with " + words.Count(unknown, "cell", "cells") + " open. " +
			"It has to guess a cell, and go back when a clue breaks. " +
			"That is **backtracking**, and it found exactly one solution."
	}
	return text + fmt.Sprintf("Every step was forced, so there is no second solution. "+
		"It took %s, which makes this puzzle **%s** (easy is up to %d, and medium up to %d).",
		words.Count(len(p.Work), "pass", "passes"), p.Grade(), nonogram.EasyPasses, nonogram.MediumPasses)
}

// passTable has a row for each pass, with a bar for the share of the cells that are known by then.
func passTable(p nonogram.Puzzle) []string {
	const barWidth = 10
	axes := [...]string{"rows", "columns"}
	var table []string
	for i, known := range p.Work {
		filled := known * barWidth / p.Size().Area()
		bar := strings.Repeat("#", filled) + strings.Repeat(".", barWidth-filled)
		table = append(table, fmt.Sprintf("%2d %-7s %s %5d", i+1, axes[i%2], bar, known))
	}
	if len(table) > maxPassRows {
		return slices.Replace(table, firstPassesShown, len(table)-1, "   …")
	}
	return table
}

// explainMarks says what the player's own marks allow next.
func explainMarks(b nonograms.Board) string {
	promising, broken := b.CountLines()
	switch {
	case b.Solved():
		return fmt.Sprintf("You needed %s.", words.Count(b.Moves, "move", "moves"))
	case broken > 0:
		return fmt.Sprintf("With your marks, %s no longer be met, so one of them is wrong.",
			words.Count(broken, "clue can", "clues can"))
	}
	return fmt.Sprintf("With your marks, %s a cell to fill or cross right now.",
		words.Count(promising, "line has", "lines have"))
}
