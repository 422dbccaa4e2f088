package nonograms

import (
	"encoding/json"
	"runtime"

	"golang.org/x/sync/semaphore"

	"recess/games/nonogram/nonfile"
	"recess/internal/privacy"
	"recess/internal/store"
	"recess/session"
)

// Session is a saved board.
type Session = session.Session[Board]

// Store holds one board for each player in a server. Moves go through its
// session.Game, which also saves each move on a daily puzzle with the attempt.
type Store struct {
	session.Game[Board]
	// Images makes boards from the images that players send.
	Images    *Tracer
	undecoded session.Game[undecodedBoard]
	db        *store.DB
	searches  *semaphore.Weighted
	limits    searchLimits
}

// NewStore returns a store of nonograms. The database must be migrated.
func NewStore(db *store.DB, sessions *session.Store) *Store {
	const game = "nonogram"
	maxSearches := max(runtime.GOMAXPROCS(0)/2, 1) // the other cores stay free for presses
	return &Store{
		Game:      session.NewGame[Board](sessions, game).WithRecord(saveAttempt),
		Images:    NewTracer(),
		undecoded: session.NewGame[undecodedBoard](sessions, game),
		db:        db,
		searches:  semaphore.NewWeighted(int64(maxSearches)),
		limits:    defaultLimits(),
	}
}

// Tables describes the tables of the daily puzzles. The credits of an imported puzzle count as typed names.
func (s *Store) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "nonogram_attempts",
			About: "Your work on today's daily nonogram. took is the milliseconds that you needed to solve it.",
			Query: `SELECT * FROM nonogram_attempts WHERE user_id = $1`,
			JSON:  []string{"board"},
		}},
		Delete:     privacy.DeleteWithSQL(`DELETE FROM nonogram_attempts WHERE user_id = $1`),
		ClearNames: s.undecoded.ClearNames(clearCredits),
		GameData:   []string{"nonogram_dailies", "nonogram_decks"},
	}
}

// undecodedBoard is a Board as it is saved. Decoding a Board solves its puzzle, which is too slow for a transaction.
type undecodedBoard map[string]json.RawMessage

// clearCredits deletes a board's credits, and returns how many there were.
func clearCredits(b *undecodedBoard) (cleared int) {
	var credits nonfile.Credits
	if err := json.Unmarshal((*b)["credits"], &credits); err != nil {
		return 0 // the board has no credits
	}
	delete(*b, "credits")
	return credits.Count()
}
