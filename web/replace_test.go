package web_test

import (
	"html"
	"net/http"
	"regexp"
	"testing"

	"recess/bot/bottest"
	"recess/games/nonogram/nonogramtest"
	"recess/games/race/racetest"
)

// hiddenFields returns the names and values that a page's form sends back.
func hiddenFields(page bottest.Page) (fields []string) {
	hiddenInput := regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`)
	for _, input := range hiddenInput.FindAllStringSubmatch(page.Body.String(), -1) {
		fields = append(fields, input[1], html.UnescapeString(input[2]))
	}
	return fields
}

func TestAGameWithAMoveIsReplacedOnlyAfterAsking(t *testing.T) {
	for _, test := range []struct {
		path, command, shows string
		form                 []string
		move                 func(bottest.WebClass)
	}{
		{
			path: racePath, command: racetest.OvalRace, shows: "buggy · bends · hard · seed 7",
			form: []string{"name", `"Ada"`, "vehicle", "buggy", "track", "bends", "level", "hard", "seed", "7"},
			move: func(c bottest.WebClass) { racetest.Steer(c, c.State(racePath), 5) },
		},
		{
			path: nonogramPath, command: "/nonogram play", shows: "6×8",
			form: []string{"size", "6x8", "seed", "7"},
			move: func(c bottest.WebClass) { nonogramtest.Mark(c, c.State(nonogramPath), "cross", "A1") },
		},
	} {
		t.Run(test.command, func(t *testing.T) {
			bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
				c.Ada.Type(test.command)
				test.move(c)
				old := c.State(test.path).Game
				question := c.Web.Post(test.path+"/start", test.form...).
					Is(http.StatusConflict, "unfinished", "Replace", "Keep")

				test.move(c) // which she has not agreed to lose
				question = c.Web.Post(test.path+"/start", hiddenFields(question)...).Is(http.StatusConflict, "Replace")
				if c.State(test.path).Game != old {
					c.T.Fatal("the game was replaced")
				}
				c.Web.Post(test.path+"/start", hiddenFields(question)...).LeadsTo(test.path)
				c.Web.Get(test.path).Shows(test.shows, "seed 7")

				c.Web.Post(test.path+"/start", test.form...).LeadsTo(test.path) // the new game has no move to lose
			})
		})
	}
}
