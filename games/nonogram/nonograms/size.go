package nonograms

import "recess/games/nonogram"

// SizeError means that no puzzle can be made in the size that a player typed.
type SizeError struct {
	Typed string
	// Reason is nil if the text is no size at all.
	Reason error
}

func (e SizeError) Error() string { return "no puzzle has the size " + e.Typed }

// GenerateOfTypedSize makes a board in a size such as "10" or "10x15". It fails with a SizeError.
func GenerateOfTypedSize(typed string, seed int64) (Board, error) {
	size, ok := nonogram.ParseSize(typed)
	if !ok {
		return Board{}, SizeError{Typed: typed}
	}
	board, err := GenerateBoard(size, seed)
	if err != nil {
		return Board{}, SizeError{Typed: typed, Reason: err}
	}
	return board, nil
}
