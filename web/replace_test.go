package web_test

import (
	"html"
	"net/http"
	"regexp"
	"testing"

	"recess/bot/bottest"
)

// hiddenFields are what a page's form sends back.
func hiddenFields(page bottest.Page) (fields []string) {
	for _, input := range regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`).FindAllStringSubmatch(page.Body.String(), -1) {
		fields = append(fields, input[1], html.UnescapeString(input[2]))
	}
	return fields
}

func TestAGameWithAMoveIsReplacedOnlyAfterAsking(t *testing.T) {
	for _, test := range []struct {
		path, command, shows string
		form                 []string
		move                 func(class)
	}{
		{racePath, bottest.OvalRace, "buggy · bends · hard · seed 7", []string{"name", `"Ada"`, "vehicle", "buggy", "track", "bends", "level", "hard", "seed", "7"},
			func(c class) { c.steer(c.state(racePath), 5) }},
		{nonogramPath, "/nonogram play", "6×8", []string{"size", "6x8", "seed", "7"},
			func(c class) { c.mark(c.state(nonogramPath), "cross", "A1") }},
	} {
		t.Run(test.command, func(t *testing.T) {
			inClass(t, bottest.Options{}, func(c class) {
				c.ada.Type(test.command)
				test.move(c)
				old := c.state(test.path).Game
				question := c.web.Post(test.path+"/start", test.form...).Is(http.StatusConflict, "unfinished", "Replace", "Keep")

				test.move(c) // which she has not agreed to lose
				question = c.web.Post(test.path+"/start", hiddenFields(question)...).Is(http.StatusConflict, "Replace")
				if c.state(test.path).Game != old {
					c.t.Fatal("the game was replaced")
				}
				c.web.Post(test.path+"/start", hiddenFields(question)...).LeadsTo(test.path)
				c.web.Get(test.path).Shows(test.shows, "seed 7")

				c.web.Post(test.path+"/start", test.form...).LeadsTo(test.path) // the new one has no move to lose
			})
		})
	}
}
