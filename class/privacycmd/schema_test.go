package privacycmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/class/moderation"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

// These tests read the schema, so they fail for a new table until playEachGame fills it and a privacy.Tables covers it.

type column struct{ table, name string }

func (c column) String() string { return c.table + "." + c.name }

// playedRoom is a room in which playEverything has run, with the columns of its database.
type playedRoom struct {
	*bottest.Room
	t       *testing.T
	columns []column
}

func afterPlayingEverything(t *testing.T, run func(playedRoom)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		options := bottest.Options{PetTick: time.Second, IDPrefix: "7654321", PublicURL: "https://recess.example"}
		room := bottest.New(t, options)
		columns := readColumns(t, room)
		playEverything(room)
		run(playedRoom{Room: room, t: t, columns: columns})
	})
}

func readColumns(t *testing.T, room *bottest.Room) []column {
	t.Helper()
	query := `
		SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT IN ('goose_db_version', 'sqlite_sequence') ORDER BY 1, 2`
	if storetest.OnPostgres() {
		query = `
			SELECT table_name, column_name FROM information_schema.columns
			WHERE table_schema = current_schema() AND table_name <> 'goose_db_version' ORDER BY 1, 2`
	}
	rows, err := room.DB().QueryContext(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	columns, err := store.Collect(rows, func(c *column) []any { return []any{&c.table, &c.name} })
	if err != nil {
		t.Fatal(err)
	}
	return columns
}

// columnsWith lists the columns in which some value, of whatever type, contains text.
// Each value is put in quotes first, so that a quoted text finds both a whole value and a string inside JSON.
func (r playedRoom) columnsWith(text string) (found []column) {
	r.t.Helper()
	const queryFormat = `SELECT count(*) > 0 FROM %s WHERE '"' || CAST(%s AS TEXT) || '"' LIKE $1`
	for _, c := range r.columns {
		var hasText bool
		query := fmt.Sprintf(queryFormat, c.table, c.name)
		if err := r.DB().QueryRowContext(r.t.Context(), query, "%"+text+"%").Scan(&hasText); err != nil {
			r.t.Fatal(err)
		}
		if hasText {
			found = append(found, c)
		}
	}
	return found
}

// wantOnlyIn checks that the columns found belong to exactly the given tables. The problem says what to do if not.
func (r playedRoom) wantOnlyIn(found []column, problem string, tables ...string) {
	r.t.Helper()
	var got []string
	for _, c := range found {
		got = append(got, c.table)
	}
	got = slices.Compact(got)
	if !slices.Equal(got, tables) {
		r.t.Errorf("%s\nfound in the tables %q, want only %q", problem, got, tables)
	}
}

func (r playedRoom) people() []bottest.Member {
	return []bottest.Member{r.Student(1), r.Student(2), r.TA()}
}

func quoted(id string) string { return `"` + id + `"` }

func TestPlayEverythingReachesEveryTableAndEveryUsersID(t *testing.T) {
	const addALine = "At the end of playEachGame, in class/privacycmd/play_test.go, add a line that stores one, " +
		`such as student.Type("/yourgame"). The game must also be listed in app/features.go.`
	mayBeEmpty := []string{"pet_shards", "removed_servers"}
	afterPlayingEverything(t, func(r playedRoom) {
		var withUserIDs []column
		for _, person := range r.people() {
			withUserIDs = append(withUserIDs, r.columnsWith(person.ID())...)
		}
		for _, c := range r.columns {
			isForUserIDs := strings.HasSuffix(c.name, "user_id")
			switch {
			case r.Rows(c.table) == 0 && !slices.Contains(mayBeEmpty, c.table):
				r.t.Fatalf("The table %s has no row after the test's play.\n%s", c.table, addALine)
			case isForUserIDs && !slices.Contains(withUserIDs, c):
				r.t.Fatalf("The column %v has no player's id after the test's play.\n%s", c, addALine)
			case !isForUserIDs && strings.HasSuffix(c.name, "_id") && !slices.Contains(nonUserIDColumns(), c.name):
				r.t.Errorf("If the column %v holds a user's id, end its name with user_id.\n"+
					"If not, add %q to nonUserIDColumns, in class/privacycmd/play_test.go.", c, c.name)
			}
		}
	})
}

func TestExportCoversEveryTableThatHoldsAUsersID(t *testing.T) {
	afterPlayingEverything(t, func(r playedRoom) {
		for _, person := range r.people() {
			tables := exportOf(t, person).Tables
			for _, withID := range r.columnsWith(person.ID()) {
				section := tables[withID.table]
				if len(section.Rows) == 0 || section.About == "" {
					r.t.Fatalf("/privacy export lacks the table %s.\n"+
						"Add a privacy.Export, with Table, About and Query, to its game's Tables.Exports.",
						withID.table)
				}
				for _, c := range r.columns {
					_, isExported := section.Rows[0][c.name]
					if c.table == withID.table && !isExported {
						r.t.Errorf("/privacy export lacks the column %v. Select it in the Export's Query.", c)
					}
				}
			}
		}
	})
}

func TestDeleteCoversEveryTableThatHoldsAUsersID(t *testing.T) {
	const fix = " Delete the rows in the game's Tables.Delete."
	isModeration := func(c column) bool { return c.table == "mod_log" || c.table == "mod_mutes" }
	afterPlayingEverything(t, func(r playedRoom) {
		for _, person := range r.people() {
			deleteData(person)
			left := slices.DeleteFunc(r.columnsWith(person.ID()), isModeration)
			r.wantOnlyIn(left, "/privacy delete left a user's id."+fix)
		}
		r.wantOnlyIn(r.columnsWith(typedName), "/privacy delete left a typed name."+fix)

		r.RestartAfter(moderation.ForgetAfter)
		synctest.Wait()
		r.wantOnlyIn(r.columnsWith(r.Student(1).ID()), "After 90 days, only a mute may hold the student's id.",
			"mod_mutes")
		for _, gone := range []string{r.TA().ID(), "student1", quoted("ta")} {
			r.wantOnlyIn(r.columnsWith(gone), "After 90 days, "+gone+" should be forgotten.")
		}
	})
}

func TestClearNamesCoversEveryTable(t *testing.T) {
	afterPlayingEverything(t, func(r playedRoom) {
		r.TA().Type("/mod clear-names @student1").Shows("Replaced")
		r.TA().InOtherServer().Type("/mod clear-names @student1").Shows("Replaced")
		const problem = "/mod clear-names left a typed name. Replace it in the game's Tables.ClearNames."
		r.wantOnlyIn(r.columnsWith(typedName), problem)
	})
}

func TestResetTermAndRemovalCoverEveryTable(t *testing.T) {
	const fix = " List the table in its game's Tables.GameData."
	afterPlayingEverything(t, func(r playedRoom) {
		inOtherServer := func() []column { // an interaction's id can equal the server's
			isOtherID := func(c column) bool { return c.name != "guild_id" }
			return slices.DeleteFunc(r.columnsWith(quoted(bottest.OtherServer)), isOtherID)
		}
		other := inOtherServer()
		r.TA().Submit(r.TA().Type("/mod reset-term"), "CS 101").Shows("Deleted")
		r.wantOnlyIn(r.columnsWith(quoted(bottest.Server)), "/mod reset-term left a server's rows."+fix,
			"mod_channels", "mod_log", "mod_mutes", "mod_servers", "pet_servers", "session_pauses")
		if left := inOtherServer(); !slices.Equal(left, other) {
			r.t.Errorf("the other server was in %v, and is now in %v", other, left)
		}

		r.SetRemoved(bottest.Server, true)
		r.SetRemoved(bottest.OtherServer, true)
		for _, down := range []time.Duration{0, 30 * day} {
			r.RestartAfter(down)
			synctest.Wait()
		}
		r.wantOnlyIn(r.columnsWith(""), "Rows outlast the bot's removal from both servers."+fix,
			"accounts", "health_checks", "last_deletion", "pet_clock")
		r.RestartAfter(335 * day)
		synctest.Wait()
		r.wantOnlyIn(r.columnsWith(""), "Rows outlast a year with no login.",
			"health_checks", "last_deletion", "pet_clock")
	})
}
