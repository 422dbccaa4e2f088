package privacycmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/class/moderation"
	"recess/internal/store"
	"recess/internal/store/storetest"
)

// These tests read the schema, so they fail for a new table until playEverything fills
// it and a privacy.Tables covers it. app/games.go has the list of those.

// typed is in every name that playEverything's student types.
const typed = "Xyzzy"

// playEverything leaves a row in every table, in both servers. The names that it types are Student 1's.
func playEverything(room *bottest.Room) {
	room.Student(1).SignUp("ada", "correct horse battery")
	for _, student := range []bottest.Member{room.Student(1), room.Student(1).InOtherServer()} {
		student.Type("/account")
		student.Type("/guess")
		student.Type("/nonogram daily")
		student.Type("/nonogram import", bot.File{Name: "dot.non", Data: []byte("title " + typed + "\nby " + typed + "\nwidth 1\nheight 1\nrows\n1\ncolumns\n1")})
		student.PressAll(student.Type(bottest.OvalRace+" name:"+typed), bottest.OvalLap()...)
		for _, line := range []string{"new " + typed + " 9 9", "custom " + typed + " 1 1", "tree " + typed + " 1 1 true true", "remove 1", "add shed", "rename 3 " + typed} {
			student.Type("/garden " + line).Shows(typed)
		}
		lobby := student.Type("/tournament create " + typed)
		student.Press(lobby, "Join")
		room.Student(2).Press(lobby, "Join")
		room.TA().Submit(room.TA().Press(lobby, "Add names"), "Ada")
		room.TA().Press(lobby, "Start")
		student.Type("/pet adopt tiger " + typed)
		room.Fail(bottest.OpenDM, bottest.Fault{Err: &bot.APIError{Status: 429, RetryAfter: time.Hour}}) // so that its alert stays queued
	}
	room.Student(2).Type("/guess")
	<-time.After(42 * time.Second)
	for _, ta := range []bottest.Member{room.TA(), room.TA().InOtherServer()} {
		ta.Type("/mod channel allow #games")
		ta.Type("/mod mute @student1 365d")
		ta.Type("/mod pause")
	}
}

type column struct{ table, name string }

// schema is a played room, and the columns of its database.
type schema struct {
	*bottest.Room
	t       *testing.T
	columns []column
}

func withSchema(t *testing.T, run func(schema)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := schema{Room: bottest.New(t, bottest.Options{PetTick: time.Second, IDPrefix: "7654321", PublicURL: "https://recess.example"}), t: t}
		columns := `
			SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND t.name NOT IN ('goose_db_version', 'sqlite_sequence') ORDER BY 1, 2`
		if storetest.OnPostgres() {
			columns = `
				SELECT table_name, column_name FROM information_schema.columns
				WHERE table_schema = current_schema() AND table_name <> 'goose_db_version' ORDER BY 1, 2`
		}
		rows, err := s.DB().QueryContext(t.Context(), columns)
		if err != nil {
			t.Fatal(err)
		}
		if s.columns, err = store.Collect(rows, func(c *column) []any { return []any{&c.table, &c.name} }); err != nil {
			t.Fatal(err)
		}
		playEverything(s.Room)
		run(s)
	})
}

// holding lists the columns in which some value, of whatever type, contains text. A value counts as being in quotes, as it would be inside JSON.
func (s schema) holding(text string) (found []column) {
	s.t.Helper()
	for _, c := range s.columns {
		var holds bool
		query := fmt.Sprintf(`SELECT count(*) > 0 FROM %s WHERE '"' || CAST(%s AS TEXT) || '"' LIKE $1`, c.table, c.name)
		if err := s.DB().QueryRowContext(s.t.Context(), query, "%"+text+"%").Scan(&holds); err != nil {
			s.t.Fatal(err)
		}
		if holds {
			found = append(found, c)
		}
	}
	return found
}

func (s schema) wantOnly(found []column, after string, tables ...string) {
	s.t.Helper()
	var got []string
	for _, c := range found {
		got = append(got, c.table)
	}
	if got = slices.Compact(got); !slices.Equal(got, tables) {
		s.t.Errorf("after %s, it is in the tables %q, want %q", after, got, tables)
	}
}

func (s schema) people() []bottest.Member {
	return []bottest.Member{s.Student(1), s.Student(2), s.TA()}
}

func quoted(id string) string { return `"` + id + `"` }

func TestPlayEverythingReachesEveryTableAndEveryUsersID(t *testing.T) {
	others := strings.Fields("guild_id channel_id parent_channel_id log_channel_id message_id role_id shard_id subject_id tournament_id")
	withSchema(t, func(s schema) {
		var holders []column
		for _, person := range s.people() {
			holders = append(holders, s.holding(person.ID())...)
		}
		for _, c := range s.columns {
			switch isUsers := strings.HasSuffix(c.name, "user_id"); {
			case s.Rows(c.table) == 0 && c.table != "removed_servers" && c.table != "pet_shards", isUsers && !slices.Contains(holders, c):
				t.Fatalf("%v is empty: add its game to playEverything", c)
			case !isUsers && strings.HasSuffix(c.name, "_id") && !slices.Contains(others, c.name):
				t.Errorf("%v: if it holds a user's id, end its name with user_id; if not, list it above", c)
			}
		}
	})
}

func TestExportCoversEveryTableThatHoldsAUsersID(t *testing.T) {
	withSchema(t, func(s schema) {
		for _, person := range s.people() {
			tables := exportOf(t, person).Tables
			for _, holder := range s.holding(person.ID()) {
				section := tables[holder.table]
				if len(section.Rows) == 0 || section.About == "" {
					t.Fatalf("the export lacks %s", holder.table)
				}
				for _, c := range s.columns {
					if _, exported := section.Rows[0][c.name]; c.table == holder.table && !exported {
						t.Errorf("the export lacks %v", c)
					}
				}
			}
		}
	})
}

func TestDeleteCoversEveryTableThatHoldsAUsersID(t *testing.T) {
	withSchema(t, func(s schema) {
		for _, person := range s.people() {
			deleteData(person)
			kept := slices.DeleteFunc(s.holding(person.ID()), func(c column) bool { return c.table == "mod_log" || c.table == "mod_mutes" })
			s.wantOnly(kept, "/privacy delete")
		}
		s.wantOnly(s.holding(typed), "/privacy delete")

		s.RestartAfter(moderation.ForgetAfter)
		synctest.Wait()
		s.wantOnly(s.holding(s.Student(1).ID()), "90 days", "mod_mutes")
		for _, gone := range []string{s.TA().ID(), "student1", quoted("ta")} {
			s.wantOnly(s.holding(gone), "90 days")
		}
	})
}

func TestClearNamesCoversEveryTable(t *testing.T) {
	withSchema(t, func(s schema) {
		s.TA().Type("/mod clear-names @student1").Shows("Replaced")
		s.TA().InOtherServer().Type("/mod clear-names @student1").Shows("Replaced")
		s.wantOnly(s.holding(typed), "/mod clear-names")
	})
}

func TestResetTermAndRemovalCoverEveryTable(t *testing.T) {
	withSchema(t, func(s schema) {
		other := s.holding(quoted(bottest.OtherServer))
		s.TA().Submit(s.TA().Type("/mod reset-term"), "CS 101").Shows("Deleted")
		s.wantOnly(s.holding(quoted(bottest.Server)), "/mod reset-term", "mod_channels", "mod_log", "mod_mutes", "mod_servers", "pet_servers", "session_pauses")
		if left := s.holding(quoted(bottest.OtherServer)); !slices.Equal(left, other) {
			t.Errorf("the other server was in %v, and is now in %v", other, left)
		}

		s.SetRemoved(bottest.Server, true)
		s.SetRemoved(bottest.OtherServer, true)
		for _, down := range []time.Duration{0, 30 * 24 * time.Hour} {
			s.RestartAfter(down)
			synctest.Wait()
		}
		s.wantOnly(s.holding(""), "the removal from both servers", "accounts", "health_checks", "last_deletion", "pet_clock")
		s.RestartAfter(335 * 24 * time.Hour)
		synctest.Wait()
		s.wantOnly(s.holding(""), "a year with no login", "health_checks", "last_deletion", "pet_clock")
	})
}
