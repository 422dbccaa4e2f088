package nonogramcmd

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
)

// A long solve shows its first passes and its last.
const passesShown = 6

// explain works from the clues and the player's marks, so it tells nothing that only the goal knows.
func explain(_ context.Context, _ *bot.Request, s nonograms.Session) (bot.Message, error) {
	g := s.State.Game
	return bot.Message{Private: true, Embeds: []*discordgo.MessageEmbed{{
		Title: "How a program solves your puzzle", Color: bot.Colour,
		Description: strings.Join([]string{explainLine(g.Puzzle), explainPasses(g.Puzzle), explainMarks(s.State)}, "\n"),
	}}}, nil
}

func explainLine(p nonogram.Puzzle) string {
	o := p.BestOpening()
	length := p.Size().Length(o.Line.Axis)
	ways := o.Ways.String() + " ways"
	if o.Ways.IsInt64() {
		ways = words.Count(int(o.Ways.Int64()), "way", "ways")
	}
	text := fmt.Sprintf("Rather than try all 2^%d ways to colour your grid, it looks at **one line at a time**. %v has the clue **%v**, which fits its %s in %s. ",
		p.Size().Area(), o.Line, o.Clue, words.Count(length, "cell", "cells"), ways)
	if len(o.Sure) == 0 {
		return text + "No cell is black in all of them, and the same goes for every other line."
	}
	text += fmt.Sprintf("Push the runs to each end. Where a run overlaps itself, the cells are black in every way: `%v`.", o.Sure)

	strip := func(label string, black nonogram.Cells, other byte) string {
		cells := bytes.Repeat([]byte{other}, length)
		for position := range cells {
			if slices.Contains(black, o.Line.Cell(position)) {
				cells[position] = '#'
			}
		}
		if len(label)+length > ui.PhoneColumns {
			return string(cells)
		}
		return label + string(cells)
	}
	if length > ui.PhoneColumns {
		return text + "\n"
	}
	return text + "\n" + bot.CodeBlock([]string{strip("start ", o.Early, '.'), strip("end   ", o.Late, '.'), strip("sure  ", o.Sure, '?')})
}

func explainPasses(p nonogram.Puzzle) string {
	const barWidth = 10
	area := p.Size().Area()
	var table []string
	for i, known := range p.Work {
		switch {
		case i < passesShown-2 || i == len(p.Work)-1 || len(p.Work) <= passesShown:
			done := known * barWidth / area
			table = append(table, fmt.Sprintf("%2d %-7s %s%s %5d", i+1, [...]string{"rows", "columns"}[i%2], strings.Repeat("#", done), strings.Repeat(".", barWidth-done), known))
		case i == passesShown-2:
			table = append(table, "   …")
		}
	}
	text := "Each settled cell is news for the line that crosses it, so rows and columns take turns. That is **constraint propagation**. The cells known after each pass:\n" + bot.CodeBlock(table) + "\n"
	if p.Grade() == nonogram.Guessing {
		return text + fmt.Sprintf("Then it is stuck, with %s open. It has to guess a cell, and go back when a clue breaks. That is **backtracking**, and it found exactly one solution.",
			words.Count(area-p.Work[len(p.Work)-1], "cell", "cells"))
	}
	return text + fmt.Sprintf("Every step was forced, so there is no second solution. It took %s, which makes this puzzle **%s** (easy is up to %d, and medium up to %d).",
		words.Count(len(p.Work), "pass", "passes"), p.Grade(), nonogram.EasyPasses, nonogram.MediumPasses)
}

func explainMarks(b nonograms.Board) string {
	promising, broken := b.CountLines()
	switch {
	case b.Solved():
		return fmt.Sprintf("You needed %s.", words.Count(b.Moves, "move", "moves"))
	case broken > 0:
		return fmt.Sprintf("With your marks, %s no longer be met, so one of them is wrong.", words.Count(broken, "clue can", "clues can"))
	}
	return fmt.Sprintf("With your marks, %s a cell to fill or cross right now.", words.Count(promising, "line has", "lines have"))
}
