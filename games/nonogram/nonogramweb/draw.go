package nonogramweb

import (
	"fmt"
	"strings"

	"recess/games/nonogram"
	"recess/internal/words"
	"recess/web"
)

// The sides of a drawing, in cells.
const (
	minDrawn = 5
	maxDrawn = 30
)

// rowSeparator parts the rows of a drawing in a form or an address. A row is as nonogram.ReadGrid reads it.
const rowSeparator = "."

type drawPage struct {
	Server string
	// UserID keeps apart the drawings of people who share a browser.
	UserID string
	Sides  []int
	// Grid is the largest grid, which the script cuts down to the drawing's size.
	Grid gridView
}

func showDrawPage(v *web.Visit) error {
	page := drawPage{Server: v.ServerName(), UserID: v.UserID}
	for side := minDrawn; side <= maxDrawn; side++ {
		page.Sides = append(page.Sides, side)
	}
	largest := nonogram.Size{Width: maxDrawn, Height: maxDrawn}
	page.Grid = viewOfGrid(nonogram.DrawGrid(largest, func(nonogram.Cell) bool { return false }).Clues())
	return v.Render("draw", page)
}

func readDrawing(text string) (nonogram.Grid, error) {
	picture, err := nonogram.ReadGrid(strings.Split(text, rowSeparator)...)
	if err != nil || strings.Trim(text, "01"+rowSeparator) != "" {
		return picture, web.BadRequest(
			"A drawing is rows of 0 and 1, all of one length, with a full stop between them.")
	}
	if min(picture.Width, picture.Height) < minDrawn || max(picture.Width, picture.Height) > maxDrawn {
		return picture, web.BadRequest(fmt.Sprintf("A drawing has %d to %d rows and columns.", minDrawn, maxDrawn))
	}
	return picture, nil
}

// verdict is what the rules make of a drawing. assets/draw.js has the same type in JSDoc.
type verdict struct {
	// Clues has the runs of each row, and then of each column.
	Clues     [][]string `json:"clues"`
	Unsettled []int      `json:"unsettled"`
	IsPuzzle  bool       `json:"isPuzzle"`
	Status    string     `json:"status"`
}

// checkDrawing costs about as much as loading a saved puzzle, so it needs no limit of its own.
func checkDrawing(v *web.Visit) error {
	picture, err := readDrawing(v.Query("picture"))
	if err != nil {
		return err
	}
	clues := picture.Clues()
	answer := verdict{Unsettled: indexesOf(nonogram.Unsettled(picture), picture.Size)}
	for _, clue := range clues.All() {
		answer.Clues = append(answer.Clues, clue.Numbers())
	}
	switch unsettled := len(answer.Unsettled); {
	case picture.Count() == 0:
		answer.Status = "Paint a picture, and its clues appear."
	case unsettled > 0:
		answer.Status = "Logic cannot settle the " + words.Count(unsettled, "cell", "cells") + " marked “?”."
	default:
		puzzle, err := nonogram.Solve(clues, nil)
		if err != nil {
			return err
		}
		answer.IsPuzzle = true
		answer.Status = fmt.Sprintf("✓ One solution, with no guessing (%s).", puzzle.Grade())
	}
	return web.SendJSON(v, answer)
}

// repair is the answer to Fix it for me.
type repair struct {
	Picture string `json:"picture"`
	Changed []int  `json:"changed"`
	Status  string `json:"status"`
}

func fixDrawing(v *web.Visit) error {
	picture, err := readDrawing(v.Field("picture"))
	if err != nil {
		return err
	}
	answer, err := web.RunHeavy(v, func() (repair, error) {
		repaired, changed := nonogram.Repair(picture)
		return repair{
			Picture: strings.Join(repaired.Rows(), rowSeparator),
			Changed: indexesOf(changed, picture.Size),
			Status:  "Changed " + words.Count(len(changed), "cell", "cells") + ". Undo takes that back.",
		}, nil
	})
	if err != nil {
		return err
	}
	return web.SendJSON(v, answer)
}
