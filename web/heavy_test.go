package web_test

import (
	"net/http"
	"testing"
	"time"

	"recess/bot/bottest"
)

func TestHeavyPagesWaitForTheMembersOtherHeavyWork(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		picture := "/servers/100/gardens/" + c.idIn(c.ada.Type("/garden new Yard 5 5"))
		c.ada.Type("/nonogram play 5 seed:1")
		var solved game
		for _, run := range solution(c.t) {
			solved = c.mark(c.state(nonogramPath), "fill", run[0].String()+"-"+run[1].String())
		}
		bob := c.Student(2).SignUp("bob", password)

		waitOf := func(busyFor time.Duration, visit func()) time.Duration {
			done, err := c.Bot().WaitForHeavyTurn(c.t.Context(), c.ada.ID())
			if err != nil {
				c.t.Fatal(err)
			}
			start, over := time.Now(), make(chan struct{})
			time.AfterFunc(busyFor, func() { done(); close(over) })
			defer func() { <-over }()
			visit()
			return time.Since(start)
		}
		for i, heavy := range []func(){
			func() { c.web.Get(picture).Shows() },
			func() { c.web.Post(racePath+"/start", "vehicle", "kart", "track", "random").LeadsTo(racePath) },
			func() { c.web.Post(nonogramPath+"/again", solved.with()...).LeadsTo(nonogramPath) },
			func() { c.web.Post(nonogramPath+"/start", "size", "30").LeadsTo(nonogramPath) },
		} {
			if wait := waitOf(time.Second, heavy); wait != time.Second {
				c.t.Errorf("heavy visit %d waited %v", i, wait)
			}
		}
		if wait := waitOf(time.Second, func() {
			c.steer(c.state(racePath), 5)
			bob.Post(nonogramPath+"/start", "size", "30").LeadsTo(nonogramPath)
		}); wait != 0 {
			c.t.Errorf("a quick move, or another member, waited %v", wait)
		}
		waitOf(time.Minute, func() { c.web.Get(picture).Is(http.StatusServiceUnavailable, "too busy") })
	})
}
