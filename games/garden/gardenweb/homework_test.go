package gardenweb_test

import (
	"net/http"
	"strconv"
	"testing"

	"recess/class/homework/homeworktest"
	"recess/games/garden"
	"recess/games/garden/gardens"
)

func planOf(c homeworktest.Class) garden.Garden {
	return homeworktest.StateOf[gardens.Brief](c, c.Ada).Plan
}

func moveItem(e *editor, number int, to garden.Point) {
	e.t.Helper()
	e.edit("move", "item", strconv.Itoa(number), "x", to.X.String(), "y", to.Y.String())
}

// clearPlot lines up the plants along the south edge, where they all overhang, and puts the shed at (0, 0).
func clearPlot(e *editor, plan garden.Garden) {
	e.t.Helper()
	for _, plant := range plan.Items[1:] {
		moveItem(e, plant.Number, garden.Point{X: garden.Length(plant.Number), Y: plan.Width})
	}
	moveItem(e, 1, garden.Point{})
}

func TestABriefIsSolvedOnTheWebsiteAndThenFrozen(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign garden due:3d")
		site := c.StartOnWebsite(c.Ada, card)
		e, brief := openEditor(c.T, site.Browser, site.Path, 1), planOf(c)
		solved, found := brief.Solve(0)
		for seed := int64(1); !found; seed++ { // the solver can miss
			solved, found = brief.Solve(seed)
		}
		clearPlot(e, brief)
		for _, item := range solved.Items {
			c.TA().Type("/gradebook show").Shows("0 done")
			moveItem(e, item.Number, item.At)
		}
		c.TA().Type("/gradebook show").Shows("1 done")
		c.Ada.Press(card, "Start").Shows("All 5 plants thrive")
		site.Get(site.Path).Shows("Done: 10/10", "5 of 5 plants")
		if !e.send(e.form("undo")) || !e.IsFrozen || !planOf(c).Thrives() {
			c.T.Errorf("a solved garden was not frozen: %+v", e.state)
		}
	})
}

func TestABriefAllowsOnlyDiscordsMovesAndSharesThem(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign garden due:3d")
		site := c.StartOnWebsite(c.Ada, card)
		site.Get(site.Path).Lacks(`id="palette"`)
		e := openEditor(c.T, site.Browser, site.Path, 1)
		for _, action := range []string{"add", "resize", "rename", "remove", "suit"} {
			e.post(action, "item", "2", "kind", "Shed", "across", "1", "name", "X").Is(http.StatusBadRequest)
		}
		e.askForNews().Is(http.StatusNoContent)
		site.Get(site.Path + "/sun-map?season=equinox&without=2").Shows("part shade")

		clearPlot(e, planOf(c))
		nudge := e.form("nudge", "item", "1", "towards", "south", "step", "1")
		c.Ada.Press(c.Ada.Select(c.Ada.Press(card, "Start"), "Pick an item", "1"), "➡️")
		if !e.send(e.form("undo")) {
			c.T.Error("Undo took back a move that the page had not shown")
		}
		e.sendTwice(nudge)
		e.edit("rotate", "item", "1", "rotated", "true")
		c.Ada.Press(card, "Start").Shows("rotated, at (0.5, 1)")
	})
}
