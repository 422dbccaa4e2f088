package moderation

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"slices"
	"strings"
	"testing"

	"modernc.org/sqlite"

	"recess/internal/privacy"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

// crowded has servers, each with 5 allowed channels and 100 mutes.
func crowded(t testing.TB, source string, servers int) *Store {
	t.Helper()
	db := storetest.Open(t, source)
	const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < $1) `
	fill := func(rows int, insert string) {
		if _, err := db.ExecContext(t.Context(), numbers+insert+` FROM numbers`, rows); err != nil {
			t.Fatal(err)
		}
	}
	fill(servers, `INSERT INTO mod_servers (guild_id, only_allowed) SELECT n, TRUE`)
	fill(servers*5, `INSERT INTO mod_channels SELECT n / 5, n % 5, TRUE`)
	fill(servers*100, `INSERT INTO mod_mutes (guild_id, user_id, ends_at, reason) SELECT n / 100, n % 100, 9000000000000, ''`)
	return NewStore(db, Reach{Data: privacy.New(nil, nil, nil)})
}

func TestTheGuardsQueryScansNothing(t *testing.T) {
	plan := storetest.Plan(t, crowded(t, storetest.File(t), 2).db, rulesQuery, "1", "2")
	if strings.Contains(plan, "SCAN") || strings.Count(plan, "SEARCH") != 4 {
		t.Errorf("the plan is:\n%s", plan)
	}
}

// watched is a database that lists what it is asked.
type watched struct {
	driver.Connector
	driver.Conn
	queries []string
}

func (w *watched) Connect(ctx context.Context) (_ driver.Conn, err error) {
	w.Conn, err = w.Connector.Connect(ctx)
	return w, err
}

func (w *watched) Prepare(query string) (driver.Stmt, error) {
	w.queries = append(w.queries, query)
	return w.Conn.Prepare(query)
}

func TestTheGuardUsesTheDatabaseForThatQueryAlone(t *testing.T) {
	path := storetest.File(t)
	s := crowded(t, path, 2)
	connector, err := sqlite.NewConnector(path)
	if err != nil {
		t.Fatal(err)
	}
	w := &watched{Connector: connector}
	s.db = &store.DB{DB: sql.OpenDB(w)}
	defer s.db.DB.Close()
	for user, admitted := range map[string]bool{"student": true, "7": false} {
		if _, err := s.Admit(t.Context(), Attempt{GuildID: "1", UserID: user, Channel: func() string { return "3" }}); (err == nil) != admitted {
			t.Errorf("user %s: %v", user, err)
		}
	}
	if !slices.Equal(w.queries, []string{rulesQuery, rulesQuery}) {
		t.Errorf("two attempts asked %q", w.queries)
	}
}

// BenchmarkAdmit is what the guard adds to a press.
func BenchmarkAdmit(b *testing.B) {
	s := crowded(b, storetest.URL(b), 1000)
	for name, guildID := range map[string]string{"no rules": "elsewhere", "rules": "500"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Admit(b.Context(), Attempt{GuildID: guildID, UserID: "student", Channel: func() string { return "3" }}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
