package gardencmd_test

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
	"recess/games/garden"
)

const typePosition = "Type x, y"

// startBrief sets a garden as homework, and returns its card and Ada's brief.
func startBrief(c homeworktest.Class) (card, view bottest.View) {
	c.T.Helper()
	card = c.TA().Type("/assign garden due:3d").IsPublic().Shows("Garden", "every plant thrives")
	return card, c.Ada.Press(card, "Start").IsPrivate()
}

func planOf(c homeworktest.Class, member bottest.Member) garden.Garden {
	c.T.Helper()
	return homeworktest.StateOf[struct{ Plan garden.Garden }](c, member).Plan
}

func pick(member bottest.Member, view bottest.View, number int) bottest.View {
	return member.Select(view, itemMenu, strconv.Itoa(number))
}

// moveItem picks one of Ada's items, and types its position.
func moveItem(c homeworktest.Class, view bottest.View, number int, to garden.Point) bottest.View {
	c.T.Helper()
	form := c.Ada.Press(pick(c.Ada, view, number), typePosition)
	return c.Ada.Submit(form, to.X.String(), to.Y.String())
}

// clearPlot lines up Ada's plants along the south edge, where they all overhang, and puts her shed at (0, 0).
func clearPlot(c homeworktest.Class, view bottest.View) bottest.View {
	c.T.Helper()
	plan := planOf(c, c.Ada)
	for _, plant := range plan.Items[1:] {
		view = moveItem(c, view, plant.Number, garden.Point{X: garden.Length(plant.Number), Y: plan.Width})
	}
	return moveItem(c, view, 1, garden.Point{})
}

// solution solves Ada's brief. The test does not know its seed, and the solver can miss, so it tries many.
func solution(c homeworktest.Class) garden.Garden {
	c.T.Helper()
	plan := planOf(c, c.Ada)
	for seed := range int64(100_000) {
		if solved, found := plan.Solve(seed); found {
			return solved
		}
	}
	c.T.Fatalf("no solution for %+v", plan)
	return plan
}

func layOut(c homeworktest.Class, view bottest.View, items []garden.Item) bottest.View {
	c.T.Helper()
	for _, it := range items {
		view = moveItem(c, view.Lacks("Done"), it.Number, it.At)
	}
	return view
}

func TestBriefIsSolvedAcrossARestartAndThenFrozen(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card, view := startBrief(c)
		solved := solution(c)
		view = layOut(c, clearPlot(c, view), solved.Items[:3])
		c.Restart()
		earlier := pick(c.Ada, view, 2)
		c.TA().Type("/gradebook show").Shows("0 done")

		view = layOut(c, earlier, solved.Items[3:]).Shows("Done: 10/10", "All 5 plants thrive").Lacks("⚠️", "🚧")
		view.Offers("Explain")
		c.TA().Type("/gradebook show").Shows("1 done")
		c.Ada.Study(c.Ada.Press(view, "Explain").IsPrivate().Shows("Caching"))

		c.Ada.Press(earlier, "➡️").Shows("Done: 10/10")
		c.Ada.Press(card, "Start").Shows("Done: 10/10")
		if got := planOf(c, c.Ada); !slices.Equal(got.Items, solved.Items) {
			c.T.Errorf("a solved garden changed to %+v", got.Items)
		}
	})
}

func TestBriefStatesNeedsAndGivesNoAdvice(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card, view := startBrief(c)
		view.Shows("Shed", "of 5 plants", "⚠️ Too", "needs 2 h or more", "needs 2 h to under 6 h", "needs under 6 h")
		sunMap := c.Ada.Press(pick(c.Ada, view, 4), "Sun map").Shows("leaves out this plant's shadow")
		plan := c.Ada.Press(sunMap, "Plan").Lacks("leaves out")
		if bytes.Equal(sunMap.Files[0].Data, plan.Files[0].Data) {
			c.T.Error("the sun map has the plan's picture")
		}
		for _, shown := range []bottest.View{view, sunMap, plan} {
			shown.Lacks("spot", "seed")
			for _, label := range []string{"Remove", "Copy", "Explain"} {
				if slices.Contains(shown.Buttons(), label) {
					c.T.Errorf("an unsolved brief offers %s", label)
				}
			}
		}
		c.Alan.Press(card, "Start")
		if slices.Equal(planOf(c, c.Ada).Items, planOf(c, c.Alan).Items) {
			c.T.Error("two students have the same brief")
		}
	})
}

func TestQuickPressesOnABriefAllCount(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card, view := startBrief(c)
		view = moveItem(c, clearPlot(c, view), 2, garden.Point{X: 60, Y: 40})
		for range 3 {
			c.Ada.Press(view, "➡️")
		}
		view = c.Ada.Press(view, "Step: 0.5 m").Shows("at (7.5, 4)")

		// An arrow moves the item that its own message points at.
		pick(c.Ada, c.Ada.Press(card, "Start"), 3)
		view = c.Ada.Press(view, "⬆️").Shows("at (7.5, 3)")

		c.Ada.Press(view, "Undo")
		c.Ada.Press(view, "Undo").Shows("as it stands", "at (7.5, 4)")
	})
}

func TestBriefsShedRotatesOnceForADoubleClick(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		_, view := startBrief(c)
		view = clearPlot(c, view)
		c.Ada.Press(view, "⬅️").Shows("Shed", "west edge")
		c.Ada.Press(view, "Rotate").Shows("rotated")
		c.Ada.Press(view, "Rotate").Shows("rotated", "as it stands")
	})
}

func TestBadTypedPositionsMoveNothing(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		_, view := startBrief(c)
		view = pick(c.Ada, clearPlot(c, view), 2)
		before := planOf(c, c.Ada)
		badX := fmt.Sprintf("x must be a number from 0 to %v", before.Length)
		badY := fmt.Sprintf("y must be a number from 0 to %v", before.Width)
		for _, typed := range []struct{ x, y, want string }{
			{"left", "3", badX},
			{"-1", "3", badX},
			{"NaN", "3", badX},
			{"3", "1e300", badY},
			{"3", (before.Width + 1).String(), badY},
			{"1", "1", "Shed** is in the way"},
		} {
			c.Ada.Submit(c.Ada.Press(view, typePosition), typed.x, typed.y).IsPrivate().Shows(typed.want)
		}
		if got := planOf(c, c.Ada); !slices.Equal(got.Items, before.Items) {
			c.T.Errorf("a refused position changed the garden to %+v", got.Items)
		}
		c.Ada.Submit(c.Ada.Press(view, typePosition), "6,5 m", " 4 ").Shows("at (6.5, 4)")
	})
}

func TestBriefAndOwnGardensLeaveEachOtherAlone(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.Ada.Type("/garden new Yard 12 8")
		c.Ada.Type("/garden add item:Shed x:4 y:4").Shows("Added")
		own := c.Ada.Type("/garden show").Text()
		_, view := startBrief(c)
		clearPlot(c, view)
		if got := c.Ada.Type("/garden show").Text(); got != own {
			c.T.Errorf("homework changed the student's own garden to:\n%s", got)
		}
		if rows := c.Rows("gardens"); rows != 1 {
			c.T.Errorf("%d gardens are stored, want 1", rows)
		}

		before := planOf(c, c.Ada)
		c.Ada.Type("/garden remove shed").Shows("Removed")
		if got := planOf(c, c.Ada); !slices.Equal(got.Items, before.Items) {
			c.T.Errorf("free play changed the homework to %+v", got.Items)
		}
	})
}
