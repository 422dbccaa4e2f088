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

// storeWithRules returns a Store with some servers, each with 5 allowed channels and 100 mutes.
func storeWithRules(t testing.TB, source string, servers int) *Store {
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
	fill(servers*100, `
		INSERT INTO mod_mutes (guild_id, user_id, ends_at, reason) SELECT n / 100, n % 100, 9000000000000, ''`)
	return NewStore(db, Deps{Data: privacy.New(nil, nil)})
}

func attemptInAllowedChannel(guildID, userID string) Attempt {
	return Attempt{GuildID: guildID, UserID: userID, Channel: func() string { return "3" }}
}

func TestTheGuardsQueryScansNothing(t *testing.T) {
	plan := storetest.Plan(t, storeWithRules(t, storetest.MigratedFile(t), 2).db, rulesQuery, "1", "2")
	if strings.Contains(plan, "SCAN") || strings.Count(plan, "SEARCH") != 4 {
		t.Errorf("the plan is:\n%s", plan)
	}
}

// queryRecorder is a database connection that lists the queries that it is asked.
type queryRecorder struct {
	driver.Connector
	driver.Conn
	queries []string
}

func (recorder *queryRecorder) Connect(ctx context.Context) (_ driver.Conn, err error) {
	recorder.Conn, err = recorder.Connector.Connect(ctx)
	return recorder, err
}

func (recorder *queryRecorder) Prepare(query string) (driver.Stmt, error) {
	recorder.queries = append(recorder.queries, query)
	return recorder.Conn.Prepare(query)
}

func TestTheGuardUsesTheDatabaseForThatQueryAlone(t *testing.T) {
	path := storetest.MigratedFile(t)
	s := storeWithRules(t, path, 2)
	connector, err := sqlite.NewConnector(path)
	if err != nil {
		t.Fatal(err)
	}
	recorder := &queryRecorder{Connector: connector}
	s.db = &store.DB{DB: sql.OpenDB(recorder)}
	defer s.db.DB.Close()
	for user, admitted := range map[string]bool{"student": true, "7": false} {
		_, err := s.Admit(t.Context(), attemptInAllowedChannel("1", user))
		if (err == nil) != admitted {
			t.Errorf("user %s: %v", user, err)
		}
	}
	if !slices.Equal(recorder.queries, []string{rulesQuery, rulesQuery}) {
		t.Errorf("two attempts asked %q", recorder.queries)
	}
}

// BenchmarkAdmit is what the guard adds to a press.
func BenchmarkAdmit(b *testing.B) {
	s := storeWithRules(b, storetest.URL(b), 1000)
	for name, guildID := range map[string]string{"no rules": "elsewhere", "rules": "500"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := s.Admit(b.Context(), attemptInAllowedChannel(guildID, "student")); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
