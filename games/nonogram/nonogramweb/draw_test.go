package nonogramweb_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/nonogram/nonogramtest"
)

const (
	drawPath = nonogramPath + "/draw"

	// diagonal has two cells that could swap columns, and still meet the clues.
	diagonal = "10000.01000.00000.00000.00000"
	blank    = "00000.00000.00000.00000.00000"
)

// drawAnswer is the answer to a check or a fix.
type drawAnswer struct {
	Clues              [][]string
	Unsettled, Changed []int
	IsPuzzle           bool
	Picture, Status    string
}

func answerIn(c bottest.WebClass, page bottest.Page) (answer drawAnswer) {
	c.T.Helper()
	if err := json.Unmarshal(page.Shows().Body.Bytes(), &answer); err != nil {
		c.T.Fatal(err)
	}
	return answer
}

func check(c bottest.WebClass, picture string) drawAnswer {
	c.T.Helper()
	return answerIn(c, c.Web.Get(drawPath+"/check?picture="+picture))
}

func TestDrawIsLinkedFromBothDoors(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Get(c.LinkIn(c.Ada.Type("/nonogram draw").IsPrivate())).Shows("Draw a nonogram", "Fix it for me", "Share")
		for _, path := range []string{"/", nonogramPath} {
			if !strings.Contains(c.Web.Get(path).Body.String(), `href="`+drawPath+`"`) {
				c.T.Errorf("%s has no link to Draw", path)
			}
		}
	})
	bottest.New(t, bottest.Options{}).Student(1).Type("/nonogram draw").Shows("needs the website")
}

func TestADrawingGetsItsCluesAndItsUnsettledCells(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		arch := check(c, nonogramtest.Drawing)
		if !arch.IsPuzzle || len(arch.Unsettled) > 0 || !slices.Equal(arch.Clues[1], []string{"1", "1"}) {
			c.T.Errorf("got %+v", arch)
		}
		if got := check(c, diagonal); got.IsPuzzle || !slices.Equal(got.Unsettled, []int{0, 1, 5, 6}) {
			c.T.Errorf("got %+v", got)
		}
		if got := check(c, blank); got.IsPuzzle || len(got.Unsettled) > 0 {
			c.T.Errorf("got %+v", got)
		}
	})
}

func TestFixItForMeSaysWhatItChanged(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		fixed := answerIn(c, c.Web.Post(drawPath+"/fix", "picture", diagonal))
		before, after := strings.ReplaceAll(diagonal, ".", ""), strings.ReplaceAll(fixed.Picture, ".", "")
		var differences []int
		for cell := range len(before) {
			if before[cell] != after[cell] {
				differences = append(differences, cell)
			}
		}
		if !slices.Equal(fixed.Changed, differences) || !strings.HasPrefix(fixed.Status, "Changed 1 cell.") {
			c.T.Errorf("got %+v, which differs in %v", fixed, differences)
		}
		if !check(c, fixed.Picture).IsPuzzle {
			c.T.Errorf("%s is no puzzle", fixed.Picture)
		}
	})
}

func TestABadDrawingIsRefused(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for picture, want := range map[string]string{
			"":                                      "rows of 0 and 1",
			"11111.1":                               "rows of 0 and 1",
			strings.Replace(blank, "00.", "x0.", 1): "rows of 0 and 1",
			"11.11":                                 "5 to 30",
			strings.Repeat("11111.", 30) + "11111":  "5 to 30",
		} {
			c.Web.Get(drawPath+"/check?picture="+picture).Is(http.StatusBadRequest, want)
			c.Web.Post(drawPath+"/fix", "picture", picture).Is(http.StatusBadRequest, want)
			c.Web.Post(drawPath+"/share", "picture", picture).Is(http.StatusBadRequest, want)
		}
	})
}
