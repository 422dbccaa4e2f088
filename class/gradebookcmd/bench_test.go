package gradebookcmd_test

import (
	"net/http"
	"strconv"
	"testing"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
)

// BenchmarkGradebook times each report on a term of 30 assignments, from the request to its reply.
func BenchmarkGradebook(b *testing.B) {
	for _, students := range []int{300, 3000} {
		b.Run(strconv.Itoa(students), func(b *testing.B) {
			room := bottest.New(b, bottest.Options{PublicURL: bottest.Origin})
			homeworktest.Term{Students: students, Assignments: 30}.Fill(b, room)
			benchmarkReports(b, room.TA())
		})
	}
}

func benchmarkReports(b *testing.B, ta bottest.Member) {
	for _, report := range []struct{ name, command, wanted string }{
		{"show", "/gradebook show", "Homework 30"},
		{"show-section", "/gradebook show section:Lab 2", "Homework 30"},
		{"show-practice", "/gradebook show Homework 1", "Hardest questions"},
		{"export-plain", "/gradebook export", "in 30 assignments"},
		{"export-canvas", "/gradebook export canvas", "for Canvas"},
		{"export-moodle", "/gradebook export moodle", "for Moodle"},
	} {
		b.Run(report.name, func(b *testing.B) {
			for b.Loop() {
				ta.Type(report.command).Shows(report.wanted)
			}
		})
	}
	browser := ta.SignUp("lecturer", bottest.Password)
	b.Run("website", func(b *testing.B) {
		for b.Loop() {
			if page := browser.Get("/servers/" + bottest.Server + "/gradebook"); page.Code != http.StatusOK {
				b.Fatalf("status %d: %s", page.Code, page.Text())
			}
		}
	})
}
