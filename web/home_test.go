package web_test

import (
	"image/png"
	"net/http"
	"testing"
	"time"

	"recess/bot/bottest"
)

func TestTheHomePageHasEachServerWhereTheBotWasUsed(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		if c.web.Get("/").Shows("CS 101", "/pet adopt").Lacks("CS 202", "Direct messages"); c.Rows("pet_owners") != 0 {
			c.t.Error("looking stored an owner")
		}
		c.ada.InOtherServer().Type("/bracket 4")
		c.web.Get("/").Shows("CS 101", "CS 202")

		c.ada.InOtherServer().Type("/guess")
		yard := c.idIn(c.ada.InOtherServer().Type("/garden new Yard 12 8"))
		c.ada.InOtherServer().Type("/garden add shed")
		c.web.Get(c.linkIn(c.ada.InDM().Type(bottest.OvalRace))).Shows("Direct messages · kart")
		c.web.Get("/").Shows("Your number trick", "Yard 12 × 8 m", "Shed", "Direct messages")

		c.RestartAfter(10 * 24 * time.Hour)
		c.web.Get("/").Shows("CS 101", "CS 202", "Yard").Lacks("number trick", "Direct messages")
		if _, err := png.Decode(c.web.Get("/servers/101/gardens/" + yard).Shows().Body); err != nil {
			c.t.Error(err)
		}
	})
}

func TestCaringForAPet(t *testing.T) {
	inClass(t, bottest.Options{PetTick: time.Second}, func(c class) {
		id := c.idIn(c.ada.Type("/pet adopt tiger Springy"))
		care := func(how string) bottest.Page { return c.web.Post("/servers/100/pets/" + id + "/" + how) }
		c.web.Get("/").Shows("Springy", "Hunger 50%", "Boredom 10%", "Intelligence 10.00")
		for how, want := range map[string]string{"feed": "Hunger 0%", "play": "Boredom 0%", "read": "Intelligence 10.06"} {
			care(how).LeadsTo("/#pet-" + id)
			c.web.Get("/").Shows(want)
			c.ada.Type("/pet status").Shows(want)
		}
		care("release").Is(http.StatusNotFound)
		<-time.After(95 * time.Second)
		c.web.Get("/").Shows("needs care now")
		c.linkIn(c.ada.InDM().Posts()[0])
		<-time.After(2 * time.Minute)
		care("feed").Is(http.StatusConflict, "too late")
		c.web.Get("/").Shows("died of hunger").Lacks("Feed")
	})
}

func TestAPrivateGardenIsOnNobodyElsesPages(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		id := c.idIn(c.ada.Type("/garden new Hideout 5 5 private:true"))
		c.web.Get("/").Shows("Hideout")
		for _, other := range []*bottest.Browser{c.Student(2).SignUp("bob", password), c.TA().SignUp("grace", password)} {
			other.Get("/").Lacks("Hideout", "garden-"+id)
			missing := other.Get("/servers/100/gardens/1").Is(http.StatusNotFound)
			if refused := other.Get("/servers/100/gardens/" + id); refused.Body.String() != missing.Body.String() {
				c.t.Errorf("it shows that the garden exists:\n%s", refused.Text())
			}
		}
	})
}
