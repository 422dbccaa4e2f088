package petweb_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/pet"
	"recess/games/pet/petart"
)

func TestThePortraitFollowsTheMood(t *testing.T) {
	c := bottest.NewWebClass(t, bottest.Options{})
	card := c.Ada.Type("/pet adopt tiger Springy")
	showsMood := func(mood pet.Mood) bool {
		figure := petart.Portrait("tiger", mood)
		return strings.Contains(c.Web.Get("/").Body.String(), figure[len(figure)-1].PathData())
	}
	if showsMood(pet.Happy) {
		t.Error("a hungry tiger looks happy")
	}
	c.Ada.Press(card, "Feed")
	if !showsMood(pet.Happy) {
		t.Error("a fed tiger does not look happy")
	}
}

func TestCaringForAPet(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{PetTick: time.Second}, func(c bottest.WebClass) {
		id := c.IDIn(c.Ada.Type("/pet adopt tiger Springy"))
		care := func(how string) bottest.Page { return c.Web.Post("/servers/100/pets/" + id + "/" + how) }
		c.Web.Get("/").Shows("Springy", "Hunger 50%", "Boredom 10%", "Intelligence 10.00")
		effects := map[string]string{"feed": "Hunger 0%", "play": "Boredom 0%", "read": "Intelligence 10.06"}
		for how, want := range effects {
			care(how).LeadsTo("/#pet-" + id)
			c.Web.Get("/").Shows(want)
			c.Ada.Type("/pet status").Shows(want)
		}
		care("release").Is(http.StatusNotFound)
		<-time.After(95 * time.Second)
		c.Web.Get("/").Shows("needs care now")
		c.LinkIn(c.Ada.InDM().Posts()[0])
		<-time.After(2 * time.Minute)
		care("feed").Is(http.StatusConflict, "too late")
		c.Web.Get("/").Shows("died of hunger").Lacks("Feed")
	})
}

// BenchmarkRefresh is what an open home page asks for to keep its cards fresh.
func BenchmarkRefresh(b *testing.B) {
	c := bottest.NewWebClass(b, bottest.Options{})
	for _, kind := range []string{"tiger", "owl", "cat"} {
		c.Ada.Type("/pet adopt " + kind + " " + kind)
		c.Ada.Type("/garden new " + kind + " 20 12")
	}
	for b.Loop() {
		b.ReportMetric(float64(c.Web.Get("/").Body.Len()), "page-bytes")
	}
}
