package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

func benchClass(b *testing.B, students int) class {
	b.Helper()
	room := bottest.New(b, bottest.Options{PublicURL: origin, Students: students})
	return class{Room: room, t: b, ada: room.Student(1), web: room.Student(1).SignUp("student1", password)}
}

// BenchmarkRefusedLogin takes a new name and address each time, to stay clear of the throttle.
func BenchmarkRefusedLogin(b *testing.B) {
	for _, kind := range []string{"wrong password", "unknown name"} {
		b.Run(kind, func(b *testing.B) {
			c := benchClass(b, 1)
			for i := 0; b.Loop(); i++ {
				b.StopTimer()
				name := fmt.Sprint("name", i)
				if c.ada.SignUp(name, password); kind == "unknown name" {
					name += "?"
				}
				guesser := c.Browser()
				guesser.Address = fmt.Sprintf("10.0.%d.%d:1", i>>8&255, i&255)
				b.StartTimer()
				logIn(guesser, name, "wrong").Is(http.StatusUnauthorized)
			}
		})
	}
}

// BenchmarkClassLogsIn has 300 students log in at once, and times the presses that are made in Discord meanwhile.
func BenchmarkClassLogsIn(b *testing.B) {
	const students = 300
	c := benchClass(b, students)
	for n := 2; n <= students; n++ {
		c.Student(n).SignUp(fmt.Sprint("student", n), password)
	}
	card := c.ada.Type("/pet adopt owl Hoot")
	var presses []time.Duration
	for b.Loop() {
		var logins sync.WaitGroup
		for n := 1; n <= students; n++ {
			logins.Go(func() { logIn(c.Browser(), fmt.Sprint("student", n), password).LeadsTo("/") })
		}
		done := make(chan struct{})
		go func() { logins.Wait(); close(done) }()
		for pressing := true; pressing; {
			start := time.Now()
			c.ada.Press(card, "Feed")
			presses = append(presses, time.Since(start))
			select {
			case <-done:
				pressing = false
			case <-time.After(10 * time.Millisecond):
			}
		}
	}
	slices.Sort(presses)
	b.ReportMetric(presses[len(presses)/2].Seconds()*1000, "median-press-ms")
	b.ReportMetric(presses[len(presses)-1].Seconds()*1000, "slowest-press-ms")
}

func BenchmarkLap(b *testing.B) {
	c := benchClass(b, 1)
	for b.Loop() {
		b.StopTimer()
		c.ada.Type(bottest.OvalRace)
		race := c.state(racePath)
		b.StartTimer()
		c.steer(race, ovalLap()...)
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(ovalLap())), "ms/turn")
}

func BenchmarkFollowing1024Entrants(b *testing.B) {
	c := benchClass(b, 1)
	var roster strings.Builder
	for n := range 1024 {
		fmt.Fprintln(&roster, "Student number", n)
	}
	lobby := c.ada.Type("/tournament create Cup", bot.File{Name: "class.txt", Data: []byte(roster.String())})
	c.ada.Press(lobby, "Start")
	path := c.linkIn(lobby)
	for _, look := range []struct {
		name, query string
		status      int
	}{{"no change", "?shown=1", http.StatusNoContent}, {"whole page", "", http.StatusOK}} {
		b.Run(look.name, func(b *testing.B) {
			for b.Loop() {
				page := c.web.Get(path + look.query)
				if b.SetBytes(int64(page.Body.Len())); page.Code != look.status {
					b.Fatal(page.Code)
				}
			}
		})
	}
}
