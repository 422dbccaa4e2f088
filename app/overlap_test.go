package app_test

import (
	"fmt"
	"testing"
	"testing/synctest"

	"recess/bot/bottest"
	"recess/games/race/racetest"
	"recess/internal/store/storetest"
)

// classroom is a room whose clock stands still, so that no chore uses the database unasked.
type classroom struct {
	*bottest.Room
	t           *testing.T
	ada, bo, ta bottest.Member
}

func newClassroom(t *testing.T, options bottest.Options) classroom {
	t.Helper()
	room := bottest.New(t, options)
	synctest.Wait()
	return classroom{Room: room, t: t, ada: room.Student(1), bo: room.Student(2), ta: room.TA()}
}

func inClass(t *testing.T, test func(classroom)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(newClassroom(t, bottest.Options{})) })
}

// wantRows checks the number of rows in a table. A WHERE clause may follow the table's name.
func (c classroom) wantRows(rows int, table string) {
	c.t.Helper()
	if got := c.Rows(table); got != rows {
		c.t.Errorf("%d rows in %s, want %d", got, table, rows)
	}
}

// overlap runs some actions so that their writes to a table coincide.
func (c classroom) overlap(table string, actions ...func()) {
	c.t.Helper()
	storetest.Overlap(c.t, c.DB(), table, actions...)
}

func typeAction(member bottest.Member, line string) func() { return func() { member.Type(line) } }

func TestTwoAtOnceCannotShareANameOrPassALimit(t *testing.T) {
	for table, kind := range map[string]struct {
		create string
		most   int
	}{"pets": {"/pet adopt cat %s", 10}, "gardens": {"/garden new %s 9 9", 10}} {
		t.Run(table, func(t *testing.T) {
			inClass(t, func(c classroom) {
				create := func(name string) func() { return typeAction(c.ada, fmt.Sprintf(kind.create, name)) }
				c.overlap(table, create("Same"), create("SAME"))
				c.wantRows(1, table)
				for n := c.Rows(table); n < kind.most-1; n++ {
					create(fmt.Sprint("N", n))()
				}
				c.overlap(table, create("Last"), create("Extra"))
				c.wantRows(kind.most, table)
			})
		})
	}
}

func TestCareAtOnceAllCounts(t *testing.T) {
	inClass(t, func(c classroom) {
		card := c.ada.Type("/pet adopt cat Tom")
		c.overlap("pets", func() { c.ada.Press(card, "Read") }, typeAction(c.ada, "/pet rename Tom Tim"))
		c.bo.Press(c.bo.Type("/pet adopt cat Tim"), "Read")
		c.wantRows(1, "(SELECT DISTINCT name, intelligence FROM pets) AS alike")
	})
}

func TestChangesToATournamentAtOnceAllCount(t *testing.T) {
	inClass(t, func(c classroom) {
		lobby, again := c.ada.Type("/tournament create Cup"), c.ada.Type("/tournament show")
		c.overlap("tournaments", func() { c.ada.Press(lobby, "Join") }, func() { c.bo.Press(again, "Join") })
		c.wantRows(2, "tournament_entrants")
	})
}

func TestEntriesInTheLogAtOnceGetANumberEach(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod quiet true")
		lobby := c.ada.Type("/tournament create Cup")
		form := c.ta.Press(lobby, "Add names")
		c.overlap("mod_log",
			typeAction(c.ta, "/mod mute @student1 1h"),
			func() { c.ta.Submit(form, "Cy") },
			typeAction(c.ta, "/mod mute @student2 1h"))
		c.wantRows(4, "mod_log WHERE number <= 4")
	})
}

func TestABanStopsAPetThatIsBeingAdopted(t *testing.T) {
	for _, ban := range []string{"/mod pause", "/mod mute @student1 1h"} {
		inClass(t, func(c classroom) {
			c.bo.Type("/pet adopt cat Tom")
			c.overlap("pet_owners", typeAction(c.ada, "/pet adopt cat Tim"), typeAction(c.ta, ban))
			c.wantRows(0, "pets WHERE name = 'Tim' AND due IS NOT NULL")
		})
	}
}

func TestCareDuringADeletionIsRefusedAndLeavesNothing(t *testing.T) {
	for name, ask := range map[string]func(classroom) (confirm func()){
		"/privacy delete": func(c classroom) func() {
			question := c.ada.Type("/privacy delete")
			return func() { c.ada.Press(question, question.Buttons()[0]) }
		},
		"/mod reset-term": func(c classroom) func() {
			form := c.ta.Type("/mod reset-term")
			return func() { c.ta.Submit(form, "CS 101") }
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, func(c classroom) {
				card := c.ada.Type("/pet adopt cat Tom")
				c.overlap("gardens", ask(c), func() { c.ada.Press(card, "Feed") }) // pets are deleted before gardens
				c.wantRows(0, "pets")
			})
		})
	}
}

func TestAGardenIsEditedWhileItsNamesAreCleared(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.Type("/garden new Rude 9 9")
		c.overlap("gardens", typeAction(c.ada, "/garden add shed"),
			func() { c.ta.Type("/mod clear-names @student1").Shows("Replaced") })
		c.wantRows(1, "gardens WHERE name = 'Garden 1' AND revision = 2")
	})
}

func TestTheFirstTwoAtADailyPuzzleGetTheSameOne(t *testing.T) {
	inClass(t, func(c classroom) {
		c.overlap("nonogram_dailies", typeAction(c.ada, "/nonogram daily"), typeAction(c.bo, "/nonogram daily"))
		c.wantRows(2, "nonogram_attempts")
		c.wantRows(1, "(SELECT DISTINCT board FROM nonogram_attempts) AS alike")
	})
}

// This covers /privacy delete in another process too. In the same process, a deletion waits for the lap to end.
func TestALapThatEndsDuringAResetLeavesNoRecord(t *testing.T) {
	inClass(t, func(c classroom) {
		lap := racetest.OvalLap()
		nearlyDone := c.ada.PressAll(c.ada.Type(racetest.OvalRace), lap[:len(lap)-1]...)
		form := c.ta.Type("/mod reset-term")
		c.overlap("race_bests",
			func() { c.ada.Press(nearlyDone, lap[len(lap)-1]) },
			func() { c.ta.Submit(form, "CS 101") })
		c.wantRows(0, "race_bests")
	})
}
