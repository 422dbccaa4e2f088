package nonograms

import (
	"fmt"

	"recess/games/nonogram"
	"recess/internal/words"
)

// Verb returns Fill, Cross or Clear for a move that has only one kind of mark, such as a hint's move.
func Verb(move nonogram.Move) string {
	switch {
	case len(move.Cross) > 0:
		return "Cross"
	case len(move.Clear) > 0:
		return "Clear"
	}
	return "Fill"
}

// Status says how far the player has got. The function strong emphasises the parts that matter most.
func (b Board) Status(strong func(string) string) string {
	moves, hints := words.Count(b.Moves, "move", "moves"), words.Count(b.Hints, "hint", "hints")
	if b.Solved() {
		took := words.Duration(b.Took)
		result := fmt.Sprintf("Solved in %s, with %s and %s.", strong(took), strong(moves), strong(hints))
		if b.Picture != 0 {
			result = "It's " + strong(b.Subject) + "! " + result
		}
		return "🎉 " + result
	}
	filled := words.Commas(b.Black.Count()) + " of " + words.Commas(b.Puzzle.Goal.Count())
	text := fmt.Sprintf("%s filled · %s · %s", strong(filled), moves, hints)
	if b.Black.Count() >= b.Puzzle.Goal.Count() {
		text += "\nSome of those are wrong. Look at the clues that have not faded."
	}
	if b.Puzzle.Grade() == nonogram.Guessing {
		text += "\nThis puzzle " + strong("needs guessing") +
			": it has one solution, but line logic alone does not reach it."
	}
	return text
}
