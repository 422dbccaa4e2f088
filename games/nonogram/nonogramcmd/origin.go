package nonogramcmd

import (
	"fmt"

	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
)

// generatorMethod is true of every puzzle of blobs, so it serves when a puzzle's own numbers are not known.
const generatorMethod = "I drew random black blobs, and counted their runs to get the clues. " +
	"I mend a grid, or throw it away, until it is about half black and needs no guess."

// explainOrigin says how a puzzle was made. A board does not store that, so the generator runs again on its seed.
func explainOrigin(b nonograms.Board) string {
	switch {
	case b.SharedID != "":
		return "A member drew this puzzle on the website. I counted its runs, and checked that it needs no guess."
	case b.FromImage:
		return fmt.Sprintf("I told the ink of your image from its background, and cut off the margins. "+
			"I laid a %v grid over the rest, and blackened the cells with enough ink. %s",
			b.Puzzle.Size(), changedText(b.Changed))
	case b.Picture != 0:
		return iconOrigin(b)
	case b.Day != "":
		return generatorMethod + " I don't keep a daily's seed, so I can't say how many tries this one took."
	case b.Seed == nil:
		return "This puzzle came from a file, so I didn't make it. " +
			"I only checked that exactly one picture fits its clues."
	}
	again, history, err := nonogram.GenerateWithHistory(b.Puzzle.Size(), uint64(*b.Seed))
	if err != nil {
		return generatorMethod
	}
	if !again.Goal.Equal(b.Puzzle.Goal) {
		return generatorMethod // the history is of another puzzle
	}
	return fmt.Sprintf("From seed %d, I drew random black blobs, counted their runs to get the clues, "+
		"and tried to solve them. %s %s", *b.Seed, thrownAwayText(history), repairsText(history))
}

// iconOrigin says how a picture was made, and not what it shows.
func iconOrigin(b nonograms.Board) string {
	method := fmt.Sprintf("one of Google's Material Design icons (Apache License 2.0). I laid a %v grid over it, "+
		"and blackened the cells that it covers about half of, or more. ", b.Puzzle.Size())
	if b.Seed == nil {
		return "The picture is " + method + "If that leaves a guess, I change a few cells until it doesn't."
	}
	return fmt.Sprintf("Seed %d picked ", *b.Seed) + method + changedText(b.Changed)
}

// changedText says what it took to make a picture solvable line by line.
func changedText(cells int) string {
	if cells == 0 {
		return "It needs no guess as it stands, so I changed **0 cells**."
	}
	return "I changed **" + words.Count(cells, "cell", "cells") + "**, so that it needs no guess."
}

func thrownAwayText(h nonogram.History) string {
	if h.ThrownAway() == 0 {
		return "I kept the **first grid**, and threw none away."
	}
	text := "I threw away **" + words.Count(h.ThrownAway(), "grid", "grids") + "**"
	var counted []string
	for _, reason := range []struct {
		grids int
		why   string
	}{
		{h.Unbalanced, "for too much or too little black"},
		{h.Speckled, "for being too speckled"},
		{h.Unrepaired, "for needing too much mending"},
	} {
		if reason.grids == h.ThrownAway() {
			return text + " " + reason.why + "."
		}
		if reason.grids > 0 {
			counted = append(counted, fmt.Sprint(reason.grids, " ", reason.why))
		}
	}
	return text + ": " + words.List(counted) + "."
}

func repairsText(h nonogram.History) string {
	var repairs []string
	if h.Flipped > 0 {
		repairs = append(repairs,
			"flipped "+words.Count(h.Flipped, "cell", "cells")+" so that no line is all one colour")
	}
	if h.Blackened > 0 {
		repairs = append(repairs,
			"blackened "+words.Count(h.Blackened, "cell", "cells")+" where I would have had to guess")
	}
	if len(repairs) == 0 {
		return "Yours needed no mending."
	}
	return "In yours, I " + words.List(repairs) + "."
}
