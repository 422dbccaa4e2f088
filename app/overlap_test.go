package app_test

import (
	"fmt"
	"testing"
	"testing/synctest"

	"recess/bot/bottest"
	"recess/internal/store/storetest"
)

// class is a room whose clock stands still, so that no chore uses the database unasked.
type class struct {
	*bottest.Room
	t           *testing.T
	ada, bo, ta bottest.Member
}

func join(t *testing.T, options bottest.Options) class {
	t.Helper()
	room := bottest.New(t, options)
	synctest.Wait()
	return class{Room: room, t: t, ada: room.Student(1), bo: room.Student(2), ta: room.TA()}
}

func inClass(t *testing.T, test func(class)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(join(t, bottest.Options{})) })
}

// holds takes a table, with any WHERE after it.
func (c class) holds(rows int, table string) {
	c.t.Helper()
	if got := c.Rows(table); got != rows {
		c.t.Errorf("%d rows in %s, want %d", got, table, rows)
	}
}

func (c class) overlap(table string, actions ...func()) {
	c.t.Helper()
	storetest.Overlap(c.t, c.DB(), table, actions...)
}

func types(member bottest.Member, line string) func() { return func() { member.Type(line) } }

func TestTwoAtOnceCannotShareANameOrPassALimit(t *testing.T) {
	for table, kind := range map[string]struct {
		create string
		most   int
	}{"pets": {"/pet adopt cat %s", 10}, "gardens": {"/garden new %s 9 9", 10}} {
		t.Run(table, func(t *testing.T) {
			inClass(t, func(c class) {
				create := func(name string) func() { return types(c.ada, fmt.Sprintf(kind.create, name)) }
				c.overlap(table, create("Same"), create("SAME"))
				c.holds(1, table)
				for n := c.Rows(table); n < kind.most-1; n++ {
					create(fmt.Sprint("N", n))()
				}
				c.overlap(table, create("Last"), create("Extra"))
				c.holds(kind.most, table)
			})
		})
	}
}

func TestCareAtOnceAllCounts(t *testing.T) {
	inClass(t, func(c class) {
		card := c.ada.Type("/pet adopt cat Tom")
		c.overlap("pets", func() { c.ada.Press(card, "Read") }, types(c.ada, "/pet rename Tom Tim"))
		c.bo.Press(c.bo.Type("/pet adopt cat Tim"), "Read")
		c.holds(1, "(SELECT DISTINCT name, intelligence FROM pets) AS alike")
	})
}

func TestChangesToATournamentAtOnceAllCount(t *testing.T) {
	inClass(t, func(c class) {
		lobby, again := c.ada.Type("/tournament create Cup"), c.ada.Type("/tournament show")
		c.overlap("tournaments", func() { c.ada.Press(lobby, "Join") }, func() { c.bo.Press(again, "Join") })
		c.holds(2, "tournament_entrants")
	})
}

func TestEntriesInTheLogAtOnceGetANumberEach(t *testing.T) {
	inClass(t, func(c class) {
		c.ta.Type("/mod quiet true")
		lobby := c.ada.Type("/tournament create Cup")
		form := c.ta.Press(lobby, "Add names")
		c.overlap("mod_log", types(c.ta, "/mod mute @student1 1h"), func() { c.ta.Submit(form, "Cy") }, types(c.ta, "/mod mute @student2 1h"))
		c.holds(4, "mod_log WHERE number <= 4")
	})
}

func TestABanStopsAPetThatIsBeingAdopted(t *testing.T) {
	for _, ban := range []string{"/mod pause", "/mod mute @student1 1h"} {
		inClass(t, func(c class) {
			c.bo.Type("/pet adopt cat Tom")
			c.overlap("pet_owners", types(c.ada, "/pet adopt cat Tim"), types(c.ta, ban))
			c.holds(0, "pets WHERE name = 'Tim' AND due IS NOT NULL")
		})
	}
}

func TestCareDuringADeletionIsRefusedAndLeavesNothing(t *testing.T) {
	for name, ask := range map[string]func(class) (confirm func()){
		"/privacy delete": func(c class) func() {
			question := c.ada.Type("/privacy delete")
			return func() { c.ada.Press(question, question.Buttons()[0]) }
		},
		"/mod reset-term": func(c class) func() {
			form := c.ta.Type("/mod reset-term")
			return func() { c.ta.Submit(form, "CS 101") }
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, func(c class) {
				card := c.ada.Type("/pet adopt cat Tom")
				c.overlap("gardens", ask(c), func() { c.ada.Press(card, "Feed") }) // pets are deleted before gardens
				c.holds(0, "pets")
			})
		})
	}
}

func TestAGardenIsEditedWhileItsNamesAreCleared(t *testing.T) {
	inClass(t, func(c class) {
		c.ada.Type("/garden new Rude 9 9")
		c.overlap("gardens", types(c.ada, "/garden add shed"), func() { c.ta.Type("/mod clear-names @student1").Shows("Replaced") })
		c.holds(1, "gardens WHERE name = 'Garden 1' AND revision = 2")
	})
}

func TestTheFirstTwoAtADailyPuzzleGetTheSameOne(t *testing.T) {
	inClass(t, func(c class) {
		c.overlap("nonogram_dailies", types(c.ada, "/nonogram daily"), types(c.bo, "/nonogram daily"))
		c.holds(2, "nonogram_attempts")
		c.holds(1, "(SELECT DISTINCT board FROM nonogram_attempts) AS alike")
	})
}

// /privacy delete waits for the lap before it reaches the database, unless it runs in another process. Then it meets the lap as a reset does.
func TestALapThatEndsDuringAResetLeavesNoRecord(t *testing.T) {
	inClass(t, func(c class) {
		lap := bottest.OvalLap()
		nearly, form := c.ada.PressAll(c.ada.Type(bottest.OvalRace), lap[:len(lap)-1]...), c.ta.Type("/mod reset-term")
		c.overlap("race_bests", func() { c.ada.Press(nearly, lap[len(lap)-1]) }, func() { c.ta.Submit(form, "CS 101") })
		c.holds(0, "race_bests")
	})
}
