package session

import (
	"errors"

	"recess/internal/refusal"
)

// These sentences say why a game is gone. Each door adds its own way to start another.
const (
	EndedText    = "This game has ended: it was quit, ended by a TA, or left idle for too long."
	ReplacedText = "This game was replaced by a newer one."
)

// Refusal is the refusal.Wording of a session that is gone.
func Refusal(err error, _ refusal.Style) *refusal.Refusal {
	switch {
	case errors.Is(err, ErrEnded):
		return refusal.Conflict.WithText(EndedText)
	case errors.Is(err, ErrReplaced):
		return refusal.Conflict.WithText(ReplacedText)
	}
	return nil
}
