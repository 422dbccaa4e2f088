package gardenweb_test

import (
	"net/http"
	"testing"

	"recess/bot/bottest"
)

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
