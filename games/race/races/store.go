package races

import (
	"recess/games/race"
	"recess/internal/cache"
	"recess/internal/draw"
	"recess/internal/privacy"
	"recess/internal/store"
	"recess/session"
)

// The sizes of the caches. A track is slow to make and small, so there is room for a whole
// class with a random track each. A background is quick to draw and large.
const (
	tracksKept      = 320
	backgroundsKept = 16
)

// Session is a saved entry.
type Session = session.Session[Entry]

// Store holds one entry for each player in a server. Moves go through its
// session.Game, which also saves a finished lap among the player's bests.
type Store struct {
	session.Game[Entry]
	db          *store.DB
	pool        *draw.Pool
	tracks      *cache.Cache[*race.Track]
	backgrounds *cache.Cache[*draw.Canvas]
}

// NewStore keeps races in a migrated database.
func NewStore(db *store.DB, sessions *session.Store, pool *draw.Pool) *Store {
	return &Store{
		Game:        session.NewGame[Entry](sessions, "race").WithRecord(saveBest),
		db:          db,
		pool:        pool,
		tracks:      cache.New(tracksKept, cache.One[*race.Track]),
		backgrounds: cache.New(backgroundsKept, cache.One[*draw.Canvas]),
	}
}

// Track returns an entry's track, with the searches that have been made on it.
func (s *Store) Track(e Entry) (*race.Track, error) {
	return s.tracks.Get(e.TrackID(), func() (*race.Track, error) { return race.NewTrack(e.Track, e.Seed) })
}

// Tables describes the table of best laps, and the name in an entry.
func (s *Store) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "race_bests",
			About: "Your best lap for each track and vehicle, with its turns, its trail, and when you drove it.",
			Query: `SELECT * FROM race_bests WHERE user_id = $1`,
			Times: []string{"set_at"},
			JSON:  []string{"trail"},
		}},
		Delete: privacy.DeleteWithSQL(`DELETE FROM race_bests WHERE user_id = $1`),
		ClearNames: s.ClearNames(func(e *Entry) int {
			if e.Name == neutralName {
				return 0
			}
			e.Name = neutralName
			return 1
		}),
		GameData: []string{"race_bests"},
	}
}
