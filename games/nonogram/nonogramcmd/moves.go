package nonogramcmd

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
)

const (
	exampleMove = "A1 B2-B5 C3:E4"
	noCells     = "That names no cell. Type some, such as `" + exampleMove + "`."
)

func askHint(_ *bot.Request, b nonograms.Board) (nonograms.Board, error) { return b.AskHint() }

func undo(_ *bot.Request, b nonograms.Board) (nonograms.Board, error) { return b.Undo() }

func playAgain(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	req.StartedGame()
	return b.Again()
}

func tapCell(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	cells, err := nonogram.ParseCells(whereOf(req), b.Puzzle.Size())
	if err != nil || len(cells) != 1 {
		return b, fmt.Errorf("no cell in the button's id %q", req.Argument)
	}
	return b.Play(nonogram.Move{}.Add(b.At(cells[0]).Next(), cells[0]))
}

func pickRow(req *bot.Request, b nonograms.Board) (next nonograms.Board, err error) {
	b.Row, err = parseRow(strings.Join(req.Values, " "), b)
	return b, err
}

func parseRow(label string, b nonograms.Board) (int, error) {
	number, err := strconv.Atoi(label)
	if err != nil || number < 1 || number > b.Black.Height {
		return 0, bot.UserError("That is no row of this puzzle. Please pick one from the list.")
	}
	return number - 1, nil
}

// pickCells marks the cells that the player has ticked, and clears those that they have unticked. It
// leaves the rest alone, since the select may be on an old message that does not show their later moves.
func pickCells(mark nonogram.Mark) turns.Move[nonograms.Board] {
	return func(req *bot.Request, b nonograms.Board) (next nonograms.Board, err error) {
		row, ticks, _ := strings.Cut(whereOf(req), ":")
		if b.Row, err = parseRow(row, b); err != nil {
			return b, err
		}
		var move nonogram.Move
		for x, tick := range ticks {
			cell := nonogram.Cell{X: x, Y: b.Row}
			switch was, is := tick == '1', slices.Contains(req.Values, cell.String()); {
			case is && !was:
				move = move.Add(mark, cell)
			case was && !is && b.At(cell) == mark:
				move = move.Add(nonogram.Clear, cell)
			}
		}
		return b.Play(move)
	}
}

func typedMove(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	cells, err := parseCells(req.Text(cellsOption), b)
	if err != nil {
		return b, err
	}
	if len(cells) == 0 {
		return b, bot.UserError(noCells)
	}
	return b.Play(nonogram.Move{}.Add(markOf(req.Text(markOption)), cells...))
}

func markOf(word string) nonogram.Mark {
	switch word {
	case markCross:
		return nonogram.Cross
	case markClear:
		return nonogram.Clear
	}
	return nonogram.Fill
}

// parseCells fails with a bot.UserError.
func parseCells(typed string, b nonograms.Board) (nonogram.Cells, error) {
	cells, err := nonogram.ParseCells(typed, b.Puzzle.Size())
	if typo, ok := errors.AsType[*nonogram.TypoError](err); ok {
		err = bot.UserError(fmt.Sprintf("%s %s. Nothing was changed.", ui.Quote(typo.Word), typo.Reason))
	}
	return cells, err
}
