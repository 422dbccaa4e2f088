package privacy

import (
	"slices"
	"strings"
	"testing"

	"recess/internal/store"
	"recess/internal/store/storetest"
)

func TestServersListsEachOnceAndNoDirectMessages(t *testing.T) {
	db := storetest.Open(t, storetest.URL(t))
	data := New(db, nil)
	data.Add(Tables{GameData: []string{"sessions"}, Settings: []string{"session_pauses"}})
	got, err := data.storedServers(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if len(got) != 0 {
		t.Fatalf("an empty database has the servers %q", got)
	}
	for _, statement := range []string{
		`INSERT INTO sessions (guild_id, user_id, game, id, revision, state, touched_at) VALUES
			('', '1', 'guess', 'a', 0, '{}', 0),
			('9', '1', 'guess', 'b', 0, '{}', 0),
			('9', '2', 'guess', 'c', 0, '{}', 0),
			('10', '1', 'guess', 'd', 0, '{}', 0),
			('100', '1', 'guess', 'e', 0, '{}', 0)`,
		`INSERT INTO session_pauses (guild_id, paused_at) VALUES ('9', 0), ('5', 0)`,
		`INSERT INTO removed_servers (guild_id, noticed_at) VALUES ('7', 0)`,
	} {
		if _, err := db.ExecContext(t.Context(), statement); err != nil {
			t.Fatal(err)
		}
	}
	got, err = data.storedServers(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"10", "100", "5", "7", "9"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestListingServersReadsNoWholeTable(t *testing.T) {
	db := storetest.Open(t, storetest.MigratedFile(t))
	tables, err := store.Strings(t.Context(), db, `
		SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND c.name = 'guild_id'`)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(tables, "sessions") {
		t.Fatalf("the tables are %q", tables)
	}
	for _, table := range tables {
		if plan := storetest.Plan(t, db, listServersQuery(table)); strings.Count(plan, "(guild_id>?)") != 2 {
			t.Errorf("%s needs an index that starts with guild_id. The plan is:\n%s", table, plan)
		}
	}
}
