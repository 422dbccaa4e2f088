package gradebookcmd_test

import (
	"net/http"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
)

// lecturer is the TA of a class that has done 30 assignments.
type lecturer struct {
	bottest.Member
	browser *bottest.Browser
}

func newLecturer(b *testing.B, students int) lecturer {
	room := bottest.New(b, bottest.Options{PublicURL: bottest.Origin})
	homeworktest.Term{Students: students, Assignments: 30}.Fill(b, room)
	return lecturer{Member: room.TA(), browser: room.TA().SignUp("lecturer", bottest.Password)}
}

// BenchmarkGradebook times each report, from the request to its reply, with 300 students and with 3,000.
func BenchmarkGradebook(b *testing.B) {
	small, large := newLecturer(b, 300), newLecturer(b, 3000)
	for _, report := range []struct{ name, command, wanted string }{
		{"show", "/gradebook show", "Homework 30"},
		{"show-practice", "/gradebook show Homework 1", "Hardest questions"},
		{"export-plain", "/gradebook export", "in 30 assignments"},
		{"export-canvas", "/gradebook export canvas", "for Canvas"},
		{"export-moodle", "/gradebook export moodle", "for Moodle"},
	} {
		b.Run(report.name, func(b *testing.B) {
			compareClasses(b, small, large, func(l lecturer) { l.Type(report.command).Shows(report.wanted) })
		})
	}
	b.Run("website", func(b *testing.B) {
		compareClasses(b, small, large, func(l lecturer) {
			if page := l.browser.Get("/servers/" + bottest.Server + "/gradebook"); page.Code != http.StatusOK {
				b.Fatalf("status %d: %s", page.Code, page.Text())
			}
		})
	})
}

// compareClasses has the two classes take turns, so that a change in the machine's speed affects both alike.
func compareClasses(b *testing.B, small, large lecturer, report func(lecturer)) {
	meanMillis := func(l lecturer, times int) float64 {
		start := time.Now()
		for range times {
			report(l)
		}
		return time.Since(start).Seconds() * 1e3 / float64(times)
	}
	var smallTotal, largeTotal float64
	for b.Loop() {
		smallTotal += meanMillis(small, 10)
		largeTotal += meanMillis(large, 1)
	}
	b.ReportMetric(0, "ns/op") // that would mix the two classes
	b.ReportMetric(smallTotal/float64(b.N), "ms/300")
	b.ReportMetric(largeTotal/float64(b.N), "ms/3000")
	b.ReportMetric(largeTotal/smallTotal, "ratio")
}
