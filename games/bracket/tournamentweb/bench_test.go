package tournamentweb_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/bracket"
)

func BenchmarkFollowingTheLargestTournament(b *testing.B) {
	for _, format := range bracket.Formats() {
		b.Run(string(format), func(b *testing.B) {
			c := bottest.NewWebClass(b, bottest.Options{})
			var roster strings.Builder
			for n := range format.MaxEntrants() - 1 {
				fmt.Fprintln(&roster, "Student number", n)
			}
			lobby := create(c, string(format), roster.String())
			c.Ada.Press(lobby, "Join")
			c.TA().Press(lobby.Now(), "Start")
			path := c.LinkIn(lobby)
			look := func(b *testing.B, query string, status int) {
				page := c.Web.Get(path + query)
				if page.Code != status {
					b.Fatal(page.Code)
				}
				b.ReportMetric(float64(page.Body.Len())/1000, "kB/page")
			}
			shown := "?shown=" + revisionOf(c.Web.Get(path))
			b.Run("no change", func(b *testing.B) {
				for b.Loop() {
					look(b, shown, http.StatusNoContent)
				}
			})
			b.Run("whole page", func(b *testing.B) {
				for b.Loop() {
					look(b, "", http.StatusOK)
				}
			})
			b.Run("first look at a change", func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					c.Exec(`UPDATE tournaments SET revision = revision + 1`)
					b.StartTimer()
					look(b, "", http.StatusOK)
				}
			})
		})
	}
}
