package nonograms

import "recess/games/nonogram"

// Verb says what a move of one kind of mark does, as a hint's is.
func Verb(move nonogram.Move) string {
	switch {
	case len(move.Cross) > 0:
		return "Cross"
	case len(move.Clear) > 0:
		return "Clear"
	}
	return "Fill"
}
