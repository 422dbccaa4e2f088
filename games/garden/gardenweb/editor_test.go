package gardenweb_test

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"recess/bot/bottest"
)

func TestEachEditShowsInDiscordAndCanBeUndoneThere(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c)
		e.edit("add", "kind", "Shed", "x", "1", "y", "1").
			edit("move", "item", "1", "x", "4", "y", "2").
			edit("nudge", "item", "1", "towards", "north", "step", "5").
			edit("rotate", "item", "1", "rotated", "true").
			edit("resize", "item", "1", "x", "3.5", "across", "2.5").
			edit("rename", "item", "1", "name", "  Den ")
		c.Ada.Type("/garden show").Shows("**Den**", "3 × 2.5 m, 2.4 m high, rotated, at (3.5, 0)")
		e.edit("remove", "item", "1")
		plan := c.Ada.Type("/garden show").Shows("Nothing here yet")
		for _, note := range []string{
			"back at (3.5, 0)", "called **Shed** again", "is 3 × 2 m, 2.4 m high, rotated again", "turned back",
			"back at (4, 2)", "back at (1, 1)", "gone again",
		} {
			plan = c.Ada.Press(plan, "Undo").Shows(note)
		}
	})
}

func TestAnEditKeepsWhatDiscordDidMeanwhile(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add shed x:0 y:0")
		e.askForNews().Is(http.StatusNoContent)
		c.Ada.Type("/garden rename shed Den")
		c.Ada.Press(c.Ada.Type("/garden move Den 5 4"), "Rotate")
		c.Ada.Type("/garden add pond x:0 y:0")
		e.askForNews().Shows("Den", "Pond")

		e.edit("resize", "item", "1", "height", "3").edit("rotate", "item", "1", "rotated", "true")
		c.Ada.Type("/garden show").Shows("**Den**", "3 × 2 m, 3 m high, rotated, at (5, 4)", "**Pond**")
		c.Ada.Type("/garden remove pond")
		e.post("move", "item", "2", "x", "9").Is(http.StatusConflict, "has been removed")
	})
}

func TestEditsAtOnceFromBothDoorsAllCount(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		const each = 8
		e := openYard(c, "add shed x:0 y:0")
		plan := c.Ada.Type("/garden move shed 0 0")
		var both sync.WaitGroup
		both.Go(func() {
			for range each {
				e.post("nudge", "item", "1", "towards", "south", "step", "0.5")
			}
		})
		for range each {
			c.Ada.Press(plan, "➡️")
		}
		both.Wait()
		c.Ada.Type("/garden show").Shows("at (4, 4)")
	})
}

func TestUndoTakesBackNoEditThatThePageHasNotShown(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add shed")
		c.Ada.Type("/garden add pond")
		if isStale := e.send(e.form("undo")); !isStale || len(e.Items) != 2 {
			c.T.Fatalf("stale: %t, with %+v", isStale, e.Items)
		}
		e.edit("undo").edit("undo").post("undo").Is(http.StatusConflict, "nothing to undo")
	})
}

func TestARepeatedOrLateEditCountsOnce(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add shed x:0 y:0")
		otherTab := openEditor(c.T, c.Web, e.path, 2)
		var sent [][]string
		for _, edit := range [][]string{
			{"add", "kind", "Bench"}, {"nudge", "item", "1", "towards", "south", "step", "1"},
			{"move", "item", "1", "x", "5", "y", "5"}, {"undo"},
		} {
			form := e.form(edit[0], edit[1:]...)
			e.sendTwice(form)
			sent = append(sent, form)
		}
		otherTab.edit("add", "kind", "Pond")
		c.Restart()
		for _, late := range sent {
			e.send(late)
		}
		if shed := e.Items[0]; len(e.Items) != 3 || shed.X != 0 || shed.Y != 1 {
			c.T.Errorf("got %+v", e.Items)
		}
	})
}

func TestARefusedEditSaysWhyAndChangesNothing(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add shed x:0 y:0", "add pond x:5 y:5")
		for want, edit := range map[string][]string{
			"“Pond” is in the way": {"move", "item", "1", "x", "4", "y", "4"},
			"east edge by 1 m":     {"resize", "item", "1", "across", "13"},
			"west edge by 0.5 m":   {"add", "kind", "Apple", "x", "-0.5", "y", "4"},
			"no free place":        {"add", "kind", "House"},
		} {
			e.post(edit[0], edit[1:]...).Is(http.StatusConflict, want)
		}
		for want, edit := range map[string][]string{
			"from 0.1 to 200 m":     {"resize", "item", "1", "down", "0"},
			"from 0 to 120 m":       {"resize", "item", "1", "height", "1e300"},
			"x must be a number":    {"move", "item", "1", "x", "Inf"},
			"must be a whole":       {"remove", "item", "shed"},
			"at most 32 characters": {"rename", "item", "1", "name", strings.Repeat("x", 33)},
			"no such item":          {"add", "kind", "Moat"},
			"north, east, south":    {"nudge", "item", "1", "towards", "up", "step", "1"},
			"can't be made here":    {"dig"},
		} {
			e.post(edit[0], edit[1:]...).Is(http.StatusBadRequest, want)
		}
		e.askForNews().Is(http.StatusNoContent)
	})
}

func TestTheAnswerToAMoveHasDiscordsHoursAndVerdicts(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add wall x:4 y:6", "add fern x:10 y:2")
		check := func(verdict, summary string) {
			c.T.Helper()
			fern := e.Items[1]
			if fern.Verdict != verdict || e.Summary != summary {
				c.T.Errorf("got %q and %+v", e.Summary, fern)
			}
			plan := c.Ada.Press(c.Ada.Type("/garden show"), "Sun map")
			for season, label := range map[string]string{"summer": "Summer", "equinox": "Equinox", "winter": "Winter"} {
				light := fern.Light[season]
				c.Ada.Press(plan, label).Shows("**Tree Fern** · " + light.Hours + ", " + light.Kind)
			}
		}
		check("Too sunny", "Thriving: 0 of 1 plant")
		e.edit("suit", "item", "2")
		check("Right light", "Thriving: 1 of 1 plant")
		e.edit("remove", "item", "1").post("suit", "item", "2").Is(http.StatusConflict, "shady enough")
	})
}

func TestAPageIsSentEachFigureThatItLacks(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add shed x:0 y:0", "add shed x:4 y:0")
		hasFigures := func(count, ofItem int) {
			c.T.Helper()
			if len(e.Figures) != count || count > 0 && e.Figures[e.Items[ofItem].Figure] == nil {
				c.T.Errorf("got %d figures, want %d", len(e.Figures), count)
			}
		}
		hasFigures(1, 1)
		e.edit("move", "item", "1", "y", "3")
		hasFigures(0, 0)
		e.edit("resize", "item", "1", "across", "1")
		hasFigures(1, 0)
		c.Ada.Type("/garden add pond")
		e.edit("move", "item", "1", "y", "4")
		hasFigures(3, 2)
	})
}

func TestShadowsAndTheSunMap(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add shed x:0 y:6", "add apple x:6 y:4")
		shadows := listPath + "/shadows?" + e.Items[0].Shadows
		day := decode[[]string](c.T, c.Web.Get(shadows+"&season=equinox").Shows().Body.String())
		// At latitude 45°, the equinox's noon shadow is as long as the shed is high, and points north.
		if noon := day[len(day)/2]; len(day) != 119 || noon != "M0 0 0 2 3 2 3 -0.4 3 -2.4 0 -2.4 Z" {
			c.T.Errorf("got %d shadows, with %q at noon", len(day), noon)
		}
		c.Web.Get(shadows+"&season=spring").Is(http.StatusBadRequest, "season")
		c.Web.Get(strings.Replace(shadows, "2.4", "121", 1)+"&season=winter").Is(http.StatusBadRequest, "height")

		fullSun := func(without int) string {
			answer := c.Web.Get(e.path + "/sun-map?season=equinox&without=" + strconv.Itoa(without)).Shows()
			label := decode[struct{ Areas []struct{ Label string } }](c.T, answer.Body.String()).Areas[0].Label
			return strings.Split(label, ",")[0]
		}
		withTree, withoutTree := fullSun(0), fullSun(2)
		c.Ada.Press(c.Ada.Type("/garden show"), "Sun map").Shows(withTree)
		c.Ada.Press(c.Ada.Type("/garden remove apple"), "Sun map").Shows(withoutTree).Lacks(withTree)
	})
}
