package guessweb_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"recess/bot/bottest"
)

const path = "/servers/100/guess"

var shownPattern = regexp.MustCompile(`name="game" value="(\w+)">\s*<input type="hidden" name="revision" value="(\d+)"`)

// shown returns the fields that name a page's game, followed by more fields.
func shown(page bottest.Page, more ...string) []string {
	found := shownPattern.FindStringSubmatch(page.Body.String())
	return append([]string{"game", found[1], "revision", found[2]}, more...)
}

func start(c bottest.WebClass, bits, mode string) bottest.Page {
	c.T.Helper()
	c.Web.Post(path+"/start", "bits", bits, "mode", mode, "seed", "3").LeadsTo(path)
	return c.Web.Get(path)
}

// play answers from what each card shows. lies are the cards to answer falsely, counted from 1.
func play(c bottest.WebClass, page bottest.Page, secret int, lies ...int) bottest.Page {
	for card := 1; strings.Contains(page.Text(), "Is your number here?"); card++ {
		isHere := strings.Contains(page.Body.String(), fmt.Sprintf("<span>%d</span>", secret))
		answer := "/no"
		if isHere != slices.Contains(lies, card) {
			answer = "/yes"
		}
		page = c.Web.Post(path+answer, shown(page)...).Shows()
	}
	return page
}

// digitsBesideCards returns the digits that the ending gives a worth.
func digitsBesideCards(page bottest.Page) string {
	var digits strings.Builder
	for _, found := range regexp.MustCompile(`(\d)</b>\s*<small>×`).FindAllStringSubmatch(page.Body.String(), -1) {
		digits.WriteString(found[1])
	}
	return digits.String()
}

func TestTheCardsSpellOutTheNumber(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for secret := range 8 {
			end := play(c, start(c, "3", "classic"), secret).Shows(fmt.Sprintf("Your number is %d ", secret))
			if got, want := digitsBesideCards(end), fmt.Sprintf("%03b", secret); got != want {
				c.T.Errorf("the digits are %s, want %s", got, want)
			}
		}
		play(c, start(c, "5", "classic"), 22).
			Shows("10110 = 16 + 4 + 2 = 22", "all have 0 in the 16s place, so No means 1", "tell 32 numbers apart")
	})
}

func TestEveryLieIsFoundAndPutRight(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for lie := 1; lie <= 11; lie++ {
			end := play(c, start(c, "7", "liar"), 100, lie).Shows(fmt.Sprintf("You lied on card %d.", lie))
			if got := digitsBesideCards(end); got != "1100100" {
				c.T.Errorf("with a lie on card %d, the digits are %s", lie, got)
			}
		}
		play(c, start(c, "5", "liar"), 22, 5).Shows("1 + 4 = 5", "watches cards 4, 5, 6 and 7", "✗ odd")
		play(c, start(c, "5", "liar"), 22).Shows("You told the truth").Lacks("✗ odd", "the lie")
		play(c, start(c, "5", "liar"), 22, 4, 8).Shows("I can't tell", "4 + 8 = 12").Lacks("Your number is")
	})
}

func TestAGameGoesFromDiscordToTheWebsiteAndBack(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		message := c.Ada.Press(c.Ada.Type("/guess bits:3 seed:7"), "Yes")
		c.Web.Get("/").Shows("Go on with your trick")
		second := c.Web.Get(c.LinkIn(message)).Shows("Card 2 of 3", "classic · 3 bits · seed 7")
		c.Web.Post(path+"/no", shown(second)...).Shows("Card 3 of 3")

		repeat := c.Web.Post(path+"/no", shown(second)...).Shows("Card 3 of 3")
		if repeat.Header().Get("Recess-Stale") == "" {
			c.T.Error("a repeated answer is not marked stale")
		}
		message = c.Ada.Press(message, "Yes").Shows("Question 3 of 3") // out of date, so it only redraws
		c.Ada.Press(message, "Yes").Shows("Your number is")

		last := c.Web.Post(path+"/undo", shown(c.Web.Get(path).Shows("Your number is"))...).Shows("Card 3 of 3")
		end := c.Web.Post(path+"/yes", shown(last)...)
		c.Web.Post(path+"/again", shown(end)...).Shows("Card 1 of 3")
		first := c.Web.Post(path+"/again", shown(end)...) // a double click
		c.TA().Type("/mod status").Shows("guess 2")

		c.Web.Post(path+"/undo", shown(first)...).Is(http.StatusConflict, "no answer to take back")
		c.Web.Post(path+"/quit", shown(first)...).LeadsTo(path)
		c.Web.Get(path).Shows("Deal the cards")
		c.Web.Post(path+"/yes", shown(first)...).Is(http.StatusConflict, "has ended")
	})
}

func TestAHalfPlayedGameIsReplacedOnlyAsItWasAskedAbout(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		form := []string{"bits", "4", "mode", "liar", "seed", "9"}
		message := c.Ada.Press(c.Ada.Type("/guess"), "Yes")
		question := c.Web.Post(path+"/start", form...).Is(http.StatusConflict, "Replace your number trick?")
		c.Ada.Press(message, "No")
		question = c.Web.Post(path+"/start", shown(question, form...)...).Is(http.StatusConflict, "Replace")
		c.Web.Get(path).Shows("Card 3 of 5")
		c.Web.Post(path+"/start", shown(question, form...)...).LeadsTo(path)
		c.Web.Get(path).Shows("Card 1 of 7", "liar · 4 bits · seed 9")
	})
}

func TestBadSettingsAreRefusedOnTheForm(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		for want, form := range map[string][]string{
			"from 3 to 7":         {"bits", "8", "mode", "classic"},
			"classic or liar":     {"bits", "5", "mode", "x"},
			"whole number from 0": {"bits", "5", "mode", "liar", "seed", "-1"},
		} {
			c.Web.Post(path+"/start", form...).Is(http.StatusBadRequest, want, "Deal the cards")
		}
		if c.Rows("sessions") != 0 {
			c.T.Error("a refused form started a game")
		}
	})
}
