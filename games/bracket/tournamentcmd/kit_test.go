package tournamentcmd_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"recess/bot"
	"recess/bot/bottest"
)

func want[T any](t testing.TB, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// inRoom runs a test on synctest's clock, where afterRedraws can wait for the edits made in the background.
func inRoom(t *testing.T, options bottest.Options, test func(*testing.T, *bottest.Room)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, bottest.New(t, options)) })
}

// afterRedraws returns a message as it looks once the bot has nothing left to do.
func afterRedraws(view bottest.View) bottest.View {
	synctest.Wait()
	return view.Now()
}

func rosterOf(lines ...string) bot.File {
	return bot.File{Name: "roster.csv", Data: []byte(strings.Join(lines, "\n"))}
}

// numberedRoster returns a roster of P1, P2 and so on.
func numberedRoster(n int) bot.File {
	lines := make([]string, n)
	for i := range lines {
		lines[i] = fmt.Sprint("P", i+1)
	}
	return rosterOf(lines...)
}

// startWithRoster starts the TA's Cup for a roster, and returns its board.
func startWithRoster(room *bottest.Room, roster bot.File, options ...string) bottest.View {
	lobby := room.TA().Type("/tournament create Cup "+strings.Join(options, " "), roster)
	room.TA().Press(lobby, "Start").Shows("has started")
	return lobby.Now()
}

// startWithStudents starts a Cup in which Student n is seed n, and returns the notice of its start.
func startWithStudents(room *bottest.Room, creator bottest.Member, students int, options ...string) bottest.View {
	lobby := creator.Type("/tournament create Cup " + strings.Join(options, " "))
	for n := range students {
		room.Student(n+1).Press(lobby, "Join")
	}
	return creator.Press(lobby, "Start").Shows("has started")
}

// reportWins has the TA report each winner in turn, and returns the last reply.
// The TA picks a suggestion, so the bot never asks whether the report is a repeat.
func reportWins(room *bottest.Room, winners ...string) (last bottest.View) {
	for _, winner := range winners {
		last = room.TA().Type(room.TA().Completed(`/tournament report "` + winner + `"`)).IsPublic().Shows(" beat ")
	}
	return last
}

// exportRows returns the rows of a tournament's results, without its header.
func exportRows(t testing.TB, member bottest.Member, options ...string) [][]string {
	t.Helper()
	return csvRows(t, member.Type("/tournament export " + strings.Join(options, " ")).IsPrivate().Files[0])[1:]
}

func csvRows(t testing.TB, file bot.File) [][]string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file.Data, []byte("\ufeff")))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// runConcurrently makes n calls concurrently, and waits for them all.
func runConcurrently(n int, act func(i int)) {
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { act(i) })
	}
	all.Wait()
}

func userIDs(members ...bottest.Member) (all []string) {
	for _, member := range members {
		all = append(all, member.ID())
	}
	return all
}
