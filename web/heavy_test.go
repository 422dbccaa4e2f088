package web_test

import (
	"net/http"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/nonogram/nonogramtest"
	"recess/games/race/racetest"
)

func TestHeavyPagesWaitForTheMembersOtherHeavyWork(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		picture := "/servers/100/gardens/" + c.IDIn(c.Ada.Type("/garden new Yard 5 5"))
		c.Ada.Type("/nonogram play 5 seed:1")
		solved := nonogramtest.Solve(c)
		bob := c.Student(2).SignUp("bob", password)

		// timeWhileBusy times a visit that begins while Ada has other heavy work under way.
		timeWhileBusy := func(busyFor time.Duration, visit func()) time.Duration {
			done, err := c.Bot().WaitForHeavyTurn(c.T.Context(), c.Ada.ID())
			if err != nil {
				c.T.Fatal(err)
			}
			start, over := time.Now(), make(chan struct{})
			time.AfterFunc(busyFor, func() { done(); close(over) })
			defer func() { <-over }()
			visit()
			return time.Since(start)
		}
		for i, heavy := range []func(){
			func() { c.Web.Get(picture).Shows() },
			func() { c.Web.Post(racePath+"/start", "vehicle", "kart", "track", "random").LeadsTo(racePath) },
			func() { c.Web.Post(nonogramPath+"/again", solved.Form()...).LeadsTo(nonogramPath) },
			func() { c.Web.Post(nonogramPath+"/start", "size", "30").LeadsTo(nonogramPath) },
		} {
			if wait := timeWhileBusy(time.Second, heavy); wait != time.Second {
				c.T.Errorf("heavy visit %d waited %v", i, wait)
			}
		}
		wait := timeWhileBusy(time.Second, func() {
			racetest.Steer(c, c.State(racePath), 5)
			bob.Post(nonogramPath+"/start", "size", "30").LeadsTo(nonogramPath)
		})
		if wait != 0 {
			c.T.Errorf("a quick move, or another member, waited %v", wait)
		}
		timeWhileBusy(time.Minute, func() { c.Web.Get(picture).Is(http.StatusServiceUnavailable, "too busy") })
	})
}
