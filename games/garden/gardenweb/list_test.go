package gardenweb_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/garden/gardens"
)

const listPath = "/servers/100/garden"

func TestAPrivateGardenIsOnNobodyElsesPages(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		id := c.IDIn(c.Ada.Type("/garden new Hideout 5 5 private:true"))
		c.Web.Get("/").Shows("Hideout")
		student, ta := c.Student(2).SignUp("bob", bottest.Password), c.TA().SignUp("grace", bottest.Password)
		for _, other := range []*bottest.Browser{student, ta} {
			other.Get("/").Lacks("Hideout", "garden-"+id)
			missing := other.Get("/servers/100/gardens/1").Is(http.StatusNotFound)
			if refused := other.Get("/servers/100/gardens/" + id); refused.Body.String() != missing.Body.String() {
				c.T.Errorf("the page shows that the garden exists:\n%s", refused.Text())
			}
		}
	})
}

func TestOnlyTheOwnerReachesAPublicGardensEditor(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		e := openYard(c, "add shed")
		plan := c.Ada.Type("/garden show")
		if got := c.LinkIn(c.Student(2).Press(plan, "Sun map")); got != listPath {
			c.T.Errorf("a visitor's view leads to %s", got)
		}
		bob := c.Student(2).SignUp("bob", bottest.Password)
		bob.Get(listPath).Lacks("Yard")
		for _, part := range []string{"", "/state", "/sun-map?season=summer"} {
			bob.Get(e.path + part).Is(http.StatusNotFound)
		}
		for _, part := range []string{"/edit", "/rename", "/delete"} {
			bob.Post(e.path+part, e.form("remove", "item", "1", "name", "Mine")...).Is(http.StatusNotFound)
		}
		e.askForNews().Is(http.StatusNoContent)
	})
}

func create(c bottest.WebClass, name string, more ...string) bottest.Page {
	usual := []string{"name", name, "length", "10.5", "width", "6", "latitude", "-33.9"}
	return c.Web.Post(listPath, append(usual, more...)...)
}

func TestAGardenMadeOnTheWebsiteIsOpenInDiscord(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		made := create(c, "Nook", "private", "on")
		made.LeadsTo(c.LinkIn(c.Ada.Type("/garden show").IsPrivate().Shows("Nook", "10.5 × 6 m · latitude 33.9° S")))
		c.Web.Follow(create(c, "<i>Park</i>")).Shows("Flowerbed", "Tree Fern").Lacks("<i>Park")
		c.Ada.Type("/garden show").IsPublic().Shows("Park")
		create(c, "Hof", "length", "12,5 m", "latitude", "−33,9°")
		c.Ada.Type("/garden show").Shows("12.5 × 6 m · latitude 33.9° S")
	})
}

func TestARefusedGardenKeepsWhatWasTyped(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		refused := create(c, "Nook", "length", "201").Is(http.StatusBadRequest, "length must be from 1 to 200 m")
		if body := refused.Body.String(); !strings.Contains(body, `value="Nook"`) || !strings.Contains(body, `"201"`) {
			c.T.Errorf("the form was emptied:\n%s", body)
		}
		create(c, "Nook", "width", "wide").Is(http.StatusBadRequest, "width must be a number")
		create(c, "Nook", "latitude", "NaN").Is(http.StatusBadRequest, "latitude must be a number")
		create(c, " ").Is(http.StatusBadRequest, "name")
		for n := range gardens.MaxGardens {
			create(c, "Plot "+strconv.Itoa(n)).Is(http.StatusSeeOther)
		}
		create(c, "plot 3").Is(http.StatusConflict, "already have a garden called “Plot 3”")
		create(c, "Nook").Is(http.StatusConflict, "the limit")
	})
}

func TestRenamingAndDeletingAGarden(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		create(c, "Nook")
		e := openYard(c)
		c.Web.Post(e.path+"/rename", "name", "nook").Is(http.StatusConflict, "already have")
		c.Web.Post(e.path+"/rename", "name", "YARD").Is(http.StatusNoContent)
		c.Ada.Type("/garden add shed").Shows("YARD")

		c.Web.Post(e.path+"/delete", "revision", "1").Is(http.StatusBadRequest, "Nothing was deleted", "YARD")
		c.Web.Post(e.path+"/delete", "revision", "2").LeadsTo(listPath)
		c.Ada.Type("/garden list").Shows("Nook").Lacks("YARD")
		e.post("add", "kind", "Shed").Is(http.StatusNotFound, "deleted")
	})
}
