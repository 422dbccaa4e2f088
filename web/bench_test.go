package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"recess/bot/bottest"
)

// BenchmarkRefusedLogin takes a new name and address each time, to stay clear of the throttle.
func BenchmarkRefusedLogin(b *testing.B) {
	for _, kind := range []string{"wrong password", "unknown name"} {
		b.Run(kind, func(b *testing.B) {
			c := bottest.NewWebClass(b, bottest.Options{})
			for i := 0; b.Loop(); i++ {
				b.StopTimer()
				name := fmt.Sprint("name", i)
				c.Ada.SignUp(name, password)
				if kind == "unknown name" {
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
	c := bottest.NewWebClass(b, bottest.Options{Students: students})
	for n := 1; n <= students; n++ {
		c.Student(n).SignUp(fmt.Sprint("student", n), password)
	}
	card := c.Ada.Type("/pet adopt owl Hoot")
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
			c.Ada.Press(card, "Feed")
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
