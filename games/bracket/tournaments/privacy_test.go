package tournaments

import (
	"context"
	"database/sql"
	"fmt"
	"runtime"
	"testing"

	"recess/internal/privacy"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

const server, creator = "1", "2"

// storeFinishedTournaments stores finished tournaments that one member created and played in against another.
// An old database may have more of them than MaxKept.
func storeFinishedTournaments(t testing.TB, tournaments int) (*store.DB, *privacy.Data) {
	t.Helper()
	db := storetest.Open(t, storetest.URL(t))
	numbers := fmt.Sprintf(
		`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d) `, tournaments)
	for _, statement := range []string{
		`INSERT INTO tournaments (id, guild_id, creator_user_id, creator_name, name,
			third_place, stage, changed_at, progress)
		SELECT CAST(n AS TEXT), '1', '2', 'ada', 'Cup ' || n, 
			FALSE, 'finished', n, '{"steps":[{"match":1,"seed":1}]}' FROM numbers`,
		`INSERT INTO tournament_entrants (tournament_id, seed, name, user_id, added_by_user_id)
		SELECT CAST(n AS TEXT), 1, 'Ada', '2', '2' FROM numbers
		UNION ALL SELECT CAST(n AS TEXT), 2, 'Bob', '3', '3' FROM numbers`,
	} {
		if _, err := db.ExecContext(t.Context(), numbers+statement); err != nil {
			t.Fatal(err)
		}
	}
	feature := new(Store).Tables(func(context.Context, Heading) {})
	data := privacy.New(db, func(context.Context, *sql.Tx) error { return nil })
	data.Add(feature)
	return db, data
}

type cleanUp struct {
	name string
	run  func(context.Context, *store.DB, *privacy.Data) error
	// plainNames is how many names like "Tournament 7" the clean-up leaves for each tournament.
	plainNames int
}

func cleanUps() []cleanUp {
	return []cleanUp{
		{"export", func(ctx context.Context, _ *store.DB, data *privacy.Data) error {
			_, err := data.Export(ctx, creator)
			return err
		}, 0},
		{"delete", func(ctx context.Context, _ *store.DB, data *privacy.Data) error {
			return data.Delete(ctx, creator)
		}, 1},
		{"clear-names", func(ctx context.Context, db *store.DB, data *privacy.Data) error {
			return store.InTx(ctx, db, func(tx *sql.Tx) error {
				_, err := data.ClearNames(ctx, tx, server, creator)
				return err
			})
		}, 1},
		{"reset-term", func(ctx context.Context, db *store.DB, data *privacy.Data) error {
			return store.InTx(ctx, db, func(tx *sql.Tx) error { return data.ResetTerm(ctx, tx, server) })
		}, 0},
	}
}

// countAllocations counts work without timing it: every row that is read and every name that is tried allocates.
func countAllocations(t *testing.T, work func() error) uint64 {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if err := work(); err != nil {
		t.Fatal(err)
	}
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs
}

func TestFourTimesTheTournamentsTakeFourTimesTheWork(t *testing.T) {
	for _, c := range cleanUps() {
		work := func(tournaments int) uint64 {
			db, data := storeFinishedTournaments(t, tournaments)
			allocated := countAllocations(t, func() error { return c.run(t.Context(), db, data) })
			plain, err := store.Strings(t.Context(), db,
				`SELECT DISTINCT name FROM tournaments WHERE name LIKE 'Tournament %'`)
			if err != nil {
				t.Fatal(err)
			}
			if len(plain) != c.plainNames*tournaments {
				t.Errorf("%s left %d plain names for %d tournaments", c.name, len(plain), tournaments)
			}
			return allocated
		}
		if few, many := work(60), work(240); many > 5*few {
			t.Errorf("%s took %d allocations for 60 tournaments, and %d for 240", c.name, few, many)
		}
	}
}

func BenchmarkThousandsOfTournaments(b *testing.B) {
	for _, c := range cleanUps() {
		for _, tournaments := range []int{825, 3300} {
			b.Run(fmt.Sprint(c.name, "/", tournaments), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					db, data := storeFinishedTournaments(b, tournaments)
					b.StartTimer()
					if err := c.run(b.Context(), db, data); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
