package nonogramcmd_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/class/moderation"
	"recess/class/timezone"
)

// inRoom runs a test whose clock starts at midnight UTC on 1 January 2000, and whose boards do not go idle.
func inRoom(t *testing.T, test func(t *testing.T, room *bottest.Room)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, bottest.New(t, bottest.Options{SessionIdle: 72 * time.Hour})) })
}

func setZone(t *testing.T, room *bottest.Room, city string) {
	t.Helper()
	zone, err := timezone.Find(city)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := timezone.Set(t.Context(), room.DB(), moderation.Actor{GuildID: "100"}, zone); err != nil {
		t.Fatal(err)
	}
}

// wait lets time pass, and the chores run.
func wait(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func newPuzzleIn(d time.Duration) string {
	return fmt.Sprintf("A new puzzle comes <t:%d:R>", time.Now().Add(d).Unix())
}

func TestTheDailyTurnsOverAtMidnightInTheServersZone(t *testing.T) {
	inRoom(t, func(t *testing.T, room *bottest.Room) {
		const untilMidnight = 18*time.Hour + 15*time.Minute
		ada := room.Student(1)
		setZone(t, room, "Kathmandu")
		ada.Type("/nonogram daily").Shows("2000-01-01")
		solve(t, ada).Shows(newPuzzleIn(untilMidnight))
		ada.InOtherServer().Type("/nonogram daily")

		room.RestartAfter(untilMidnight - time.Second)
		ada.Type("/nonogram daily").Shows("Today's solvers (1)")
		wait(time.Second)
		want(t, room.Rows("nonogram_attempts"), 1) // the other server's day goes on
		ada.Type("/nonogram daily").Shows("2000-01-02", "Nobody yet")
		ada.InOtherServer().Type("/nonogram daily").Shows("2000-01-01", "Today's solvers")
	})
}

func TestMidnightUTCEndsNothingInAnotherZone(t *testing.T) {
	inRoom(t, func(t *testing.T, room *bottest.Room) {
		ada := room.Student(1)
		setZone(t, room, "New York")
		ada.Type("/nonogram daily").Shows("1999-12-31")
		file := ada.Type("/nonogram export").Files[0]

		room.RestartAfter(4 * time.Hour)
		ada.InDM().Type("/nonogram import", file).Shows("it is today's daily")
		ada.Type("/nonogram quit").Shows("takes it up again")
		ada.Type("/nonogram daily")
		solve(t, ada).Shows("**#1** <@21> · 0 hints · 4 h", newPuzzleIn(time.Hour))
		wait(time.Hour)
		ada.InDM().Type("/nonogram import", file).Shows("imported")
	})
}

func TestADayThatChangesTheClocksHas23Hours(t *testing.T) {
	inRoom(t, func(t *testing.T, room *bottest.Room) {
		setZone(t, room, "Berlin")
		room.RestartAfter(time.Until(time.Date(2000, time.March, 25, 23, 0, 0, 0, time.UTC)))
		room.Student(1).Type("/nonogram daily").Shows("2000-03-26")
		solve(t, room.Student(1)).Shows(newPuzzleIn(23 * time.Hour))
	})
}

func TestAChangeOfZoneKeepsTheDaysBoardsAndRanking(t *testing.T) {
	for _, test := range []struct {
		name, city string
		hourUTC    time.Duration
		hoursLeft  time.Duration
		nextDate   string
	}{
		{"to the same date", "Berlin", 12, 11, "2000-01-02"},
		{"to the day before", "New York", 1, 28, "2000-01-02"},
		{"to the day after", "Tokyo", 16, 23, "2000-01-03"},
	} {
		t.Run(test.name, func(t *testing.T) {
			inRoom(t, func(t *testing.T, room *bottest.Room) {
				ada, bob := room.Student(1), room.Student(2)
				ada.Type("/nonogram daily")
				solve(t, ada)
				bob.Press(bob.Type("/nonogram daily"), "Hint")
				bob.Type("/nonogram quit")

				room.RestartAfter(test.hourUTC * time.Hour)
				setZone(t, room, test.city)
				ada.Type("/nonogram daily").Shows("2000-01-01", "Solved", newPuzzleIn(test.hoursLeft*time.Hour))

				room.RestartAfter(test.hoursLeft*time.Hour - time.Second)
				bob.Type("/nonogram daily").Shows("2000-01-01", "1 hint")
				solve(t, bob).Shows("Today's solvers (2)", "**#1** <@21>", "**#2** <@22>")
				wait(time.Second)
				want(t, room.Rows("nonogram_dailies"), 0)
				ada.Type("/nonogram daily").Shows(test.nextDate, "Nobody yet", "0 moves")
			})
		})
	}
}

func TestADateThatComesAgainHasANewPuzzle(t *testing.T) {
	inRoom(t, func(t *testing.T, room *bottest.Room) {
		ada, bob := room.Student(1), room.Student(2)
		ada.Type("/nonogram daily").Shows("2000-01-01")
		ada.Type("/nonogram move A1 mark:cross")
		room.RestartAfter(25 * time.Hour)
		synctest.Wait()
		setZone(t, room, "New York")

		bob.Type("/nonogram daily").Shows("2000-01-01", "Nobody yet")
		ada.Type("/nonogram daily").Shows("daily puzzle of 2000-01-01").Offers("Replace", "Keep")
		solve(t, ada).Shows("no longer ranked")
		ada.Type("/nonogram daily").Shows("Nobody yet", "0 moves")
		want(t, solution(t, ada).String(), solution(t, bob).String())
	})
}
