package nonogramweb

import (
	"slices"

	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/web"
)

// playStroke makes the move in a form: "mark" goes on "cells". If the form has "over", only the cells that have that
// mark change, so a drag of crosses spares the filled cells, even those that the page has not heard of yet.
func playStroke(v *web.Visit, b nonograms.Board) (nonograms.Board, error) {
	const offTheBoard = "Nothing was changed, because those cells are not on this board."
	mark, err := readMark(v.Field("mark"))
	if err != nil {
		return b, err
	}
	cells, err := nonogram.ParseCells(v.Field("cells"), b.Puzzle.Size())
	if err != nil {
		return b, web.BadRequest(offTheBoard)
	}
	if len(cells) == 0 {
		return b, web.BadRequest(offTheBoard)
	}
	if v.Field("over") != "" {
		over, err := readMark(v.Field("over"))
		if err != nil {
			return b, err
		}
		cells = slices.DeleteFunc(cells, func(c nonogram.Cell) bool { return b.At(c) != over })
	}
	return b.Play(nonogram.Move{}.Add(mark, cells...))
}

func readMark(name string) (nonogram.Mark, error) {
	marks := map[string]nonogram.Mark{"fill": nonogram.Fill, "cross": nonogram.Cross, "clear": nonogram.Clear}
	mark, isKnown := marks[name]
	if !isKnown {
		return mark, web.BadRequest("A mark is fill, cross or clear.")
	}
	return mark, nil
}
