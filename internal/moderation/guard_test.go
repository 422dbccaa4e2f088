package moderation

import (
	"strings"
	"testing"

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
	fill(servers, `INSERT INTO mod_servers (guild_id) SELECT n`)
	fill(servers*5, `INSERT INTO mod_channels SELECT n / 5, n % 5, TRUE`)
	fill(servers*100, `INSERT INTO mod_mutes SELECT n / 100, n % 100, 9000000000000, ''`)
	s := NewStore(db, Reach{Data: privacy.New(nil, nil, nil)})
	return s
}

func TestTheGuardsQueryScansNothing(t *testing.T) {
	rows, err := crowded(t, storetest.File(t), 2).db.QueryContext(t.Context(), "EXPLAIN QUERY PLAN "+rulesQuery, "1", "2")
	if err != nil {
		t.Fatal(err)
	}
	steps, err := store.Collect(rows, func(detail *string) []any { return []any{new(int), new(int), new(int), detail} })
	if plan := strings.Join(steps, "\n"); err != nil || strings.Contains(plan, "SCAN") || strings.Count(plan, "SEARCH") != 4 {
		t.Errorf("%v; the plan is:\n%s", err, plan)
	}
}

func TestTheGuardUsesTheDatabaseForThatQueryAlone(t *testing.T) {
	s := crowded(t, storetest.URL(t), 2)
	s.db = nil // any other use would panic
	for user, admitted := range map[string]bool{"student": true, "7": false} {
		if _, err := s.Admit(t.Context(), Attempt{GuildID: "1", UserID: user, Channel: func() string { return "3" }}); (err == nil) != admitted {
			t.Errorf("user %s: %v", user, err)
		}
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
