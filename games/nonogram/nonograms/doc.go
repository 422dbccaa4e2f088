// Package nonograms keeps the nonograms in play: each player's board, the daily puzzles, and imports.
// The rules are in package nonogram.
//
// A [Board] is a session, saved as JSON. Later versions must still read it, which TestTheSavedFormat checks.
//
// Each server has its own daily puzzle, which changes at midnight in its time zone: see [Day].
// It is dealt from the server's deck of pictures when the day's first player opens it, and is then stored.
// A move on a daily puzzle is saved twice in one transaction, through [session.Game.WithRecord]: in the session, and
// in the table nonogram_attempts. So a player can start another puzzle, and come back to the daily one later.
//
// An imported puzzle may need guessing, which can take exponential time. It gets a quick search
// first. If that is not enough, it waits for a full search of at most 2 seconds. At most half
// of the cores, or one, run full searches at a time.
//
// Players' images wait in the queue of a [Tracer].
package nonograms
