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
	errNoCells  = bot.UserError("Nothing was changed, because that names no cell. " +
		"Type some cells, such as `" + exampleMove + "`.")
)

func askHint(_ *bot.Request, b nonograms.Board) (nonograms.Board, error) { return b.AskHint() }

func undo(_ *bot.Request, b nonograms.Board) (nonograms.Board, error) { return b.Undo() }

func playAgain(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	req.StartedGame()
	return b.Again()
}

// cycleCell gives the pressed cell its next mark: filled, then crossed, then clear.
func cycleCell(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	cells, err := nonogram.ParseCells(controlTarget(req), b.Puzzle.Size())
	if err != nil {
		return b, fmt.Errorf("read the cell in the button's id %q: %w", req.Argument, err)
	}
	if len(cells) != 1 {
		return b, fmt.Errorf("the button's id %q does not name one cell", req.Argument)
	}
	nextMark := b.At(cells[0]).Next()
	return b.Play(nonogram.Move{}.Add(nextMark, cells[0]))
}

func pickRow(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	row, err := parseRow(strings.Join(req.Values, " "), b)
	if err != nil {
		return b, err
	}
	b.Row = row
	return b, nil
}

// parseRow turns a row's label, which counts from 1, into its index.
func parseRow(label string, b nonograms.Board) (int, error) {
	const errNoRow = bot.UserError("This puzzle has no such row. Please pick one from the list.")
	number, err := strconv.Atoi(label)
	if err != nil {
		return 0, errNoRow
	}
	if number < 1 || number > b.Black.Height {
		return 0, errNoRow
	}
	return number - 1, nil
}

// pickCells marks the cells that the player has just ticked, and clears the cells that they have just unticked.
// It leaves the rest alone, because the menu may be on an old message that does not show their later moves.
func pickCells(mark nonogram.Mark) turns.Move[nonograms.Board] {
	return func(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
		label, shownTicks, _ := strings.Cut(controlTarget(req), ":")
		row, err := parseRow(label, b)
		if err != nil {
			return b, err
		}
		b.Row = row
		var move nonogram.Move
		for x, tick := range shownTicks {
			cell := nonogram.Cell{X: x, Y: row}
			wasTicked := tick == ticked
			isTicked := slices.Contains(req.Values, cell.String())
			switch {
			case isTicked && !wasTicked:
				move = move.Add(mark, cell)
			case wasTicked && !isTicked && b.At(cell) == mark:
				move = move.Add(nonogram.Clear, cell)
			}
		}
		return b.Play(move)
	}
}

// typedMove makes the move of /nonogram move.
func typedMove(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
	cells, err := parseCells(req.Text(cellsOption), b)
	if err != nil {
		return b, err
	}
	if len(cells) == 0 {
		return b, errNoCells
	}
	return b.Play(nonogram.Move{}.Add(parseMark(req.Text(markOption)), cells...))
}

// parseMark reads the name of a mark. The default is Fill.
func parseMark(word string) nonogram.Mark {
	switch word {
	case markCross:
		return nonogram.Cross
	case markClear:
		return nonogram.Clear
	}
	return nonogram.Fill
}

// parseCells reads the cells that a player typed. A typo gives a bot.UserError.
func parseCells(typed string, b nonograms.Board) (nonogram.Cells, error) {
	cells, err := nonogram.ParseCells(typed, b.Puzzle.Size())
	if typo, ok := errors.AsType[*nonogram.TypoError](err); ok {
		return nil, bot.UserError(fmt.Sprintf("%s %s. Nothing was changed.", ui.Quote(typo.Word), typo.Reason))
	}
	return cells, err
}
