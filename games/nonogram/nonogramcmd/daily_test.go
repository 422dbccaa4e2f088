package nonogramcmd_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
)

func TestTheDailyIsOnePrivatePuzzleForEachServerAndDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{SessionIdle: 72 * time.Hour})
		var starts sync.WaitGroup
		for n := range 8 {
			starts.Go(func() {
				room.Student(n+1).Type("/nonogram daily").IsPrivate().
					Shows("Daily nonogram", "15×15", "2000-01-01", "Nobody yet").Lacks("seed")
			})
		}
		starts.Wait()
		student := room.Student(1)
		today := solution(t, student).String()
		for n := range 8 {
			want(t, solution(t, room.Student(n+1)).String(), today)
		}
		student.Type("/nonogram move A1").IsPrivate()
		want(t, len(room.TA().Sees()), 0)
		saved := string(student.Type("/privacy export").Files[0].Data)
		givesPuzzleAway := strings.Contains(saved, "goal") || strings.Contains(saved, "seed")
		if givesPuzzleAway || !strings.Contains(saved, "nonogram_attempts") {
			t.Errorf("the export gives the puzzle away, or lacks the attempt:\n%s", saved)
		}
		file := student.Type("/nonogram export").Files[0]
		student.InDM().Type("/nonogram import", file).Shows("it is today's daily")
		student.InDM().Type("/nonogram daily").Shows("in your server")
		student.InOtherServer().Type("/nonogram daily")

		room.RestartAfter(24*time.Hour - time.Second)
		solve(t, room.Student(2)).Shows("23 h 59 min", "Today's solvers (1)")
		<-time.After(time.Second)
		synctest.Wait()
		want(t, room.Rows("nonogram_attempts")+room.Rows("nonogram_dailies"), 0)
		room.Student(2).Type("/nonogram daily").Shows("2000-01-02", "Nobody yet", "0 moves")
		if tomorrow := solution(t, room.Student(2)).String(); tomorrow == today {
			t.Error("the next day has the same puzzle")
		}
		student.InDM().Type("/nonogram import", file).Shows("imported")
		student.Type("/nonogram quit").Lacks("takes it up again")
		room.Student(3).Type("/nonogram move A1 mark:cross")
		room.Student(3).Type("/nonogram daily").Offers("Replace", "Keep")
		solve(t, room.Student(3)).Shows("no longer ranked")
		room.Student(3).Type("/nonogram daily").Shows("Nobody yet")
	})
}

func TestSolversRankByHintsAndThenTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		finish := func(n int, hinted bool, took time.Duration) bottest.View {
			student := room.Student(n)
			if board := student.Type("/nonogram daily"); hinted {
				student.Press(board, "Hint")
			}
			<-time.After(took)
			return solve(t, student)
		}
		finish(1, true, 10*time.Second)
		finish(2, false, 90*time.Second)
		finish(3, false, 59*time.Second).Shows("**#1** <@23> · 0 hints · 59 s\n" +
			"**#2** <@22> · 0 hints · 1 min 30 s\n" +
			"**#3** <@21> · 1 hint · 10 s")
		for n := 4; n <= 12; n++ {
			finish(n, false, time.Duration(n)*time.Minute)
		}
		room.Student(1).Type("/nonogram daily").Shows("(12)", "**#10** <@211>", "**#12** <@21>").Lacks("#11")
		room.Student(13).Type("/nonogram daily").Shows("**#3**").Lacks("#4")
		room.Student(1).InOtherServer().Type("/nonogram daily").Shows("Nobody yet")
		room.TA().Type("/mod status").Shows("13 games")
	})
}

func TestStartingTheDailyAgainResetsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{SessionIdle: time.Hour})
		student := room.Student(1)
		first := student.Type("/nonogram daily")
		student.Type("/nonogram move " + solution(t, student)[0].String())
		_, progress, _ := strings.Cut(student.Press(first, "Hint").Shows("1 move ", "1 hint").Text(), "\n\n")
		for _, leave := range []func(){
			func() {},
			func() {
				student.Press(first, "Quit").Shows("its clock runs on")
				student.Press(first, "Hint").Shows("is kept", "</nonogram daily:")
			},
			func() {
				student.Press(student.Type("/nonogram play seed:2 private:true").Shows("stays saved"), "Replace")
				solve(t, student)
			},
			func() { room.TA().Type("/mod end @student1") },
			func() { room.RestartAfter(2 * time.Hour) },
		} {
			<-time.After(time.Minute)
			leave()
			student.Type("/nonogram daily").Shows(progress)
		}
		end := solve(t, student).Shows("**2 h 5 min**, with **2 moves** and **1 hint**")

		student.Press(end, "Play again").Shows("Picture nonogram", "15×15", "seed").Lacks("solvers")
		student.Type("/nonogram move A1")
		student.Type("/nonogram daily").Shows("Solved", "**#1** <@21> · 1 hint · 2 h 5 min").Offers()
		student.Type("/nonogram show").Shows("seed", "1 move ")
	})
}

func TestTheDailyAsksBeforeItReplacesAPuzzleThatHasAMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room, student := newRoom(t)
		student.Type("/nonogram play 15 seed:7")
		student.Type("/nonogram move A1")
		question := student.Type("/nonogram daily").IsPrivate().
			Shows("unfinished 15×15", "1 move.", "starts only when you open it")
		student.Press(question, "Keep").Shows("seed 7", "1 move ")

		student.Type("/nonogram move A2")
		question = student.Press(question, "Replace").Shows("Nothing was replaced", "2 moves.")
		want(t, room.Rows("nonogram_attempts"), 0)
		<-time.After(time.Hour)
		for range 2 { // a double click
			student.Press(question, "Replace").IsPrivate().
				Shows("Daily nonogram", fmt.Sprintf("<t:%d:R>", time.Now().Unix()))
		}
		student.Type("/nonogram play seed:2")
		student.Type("/nonogram daily").Shows("Daily nonogram")
		student.Type("/nonogram play seed:2")
		student.Type("/nonogram move A1")
		student.Type("/nonogram daily").Shows("its clock has run since")
	})
}

func TestAnOldBoardIsKeptIfTheDailyCannotBeRead(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	daily := ada.Type("/nonogram daily")
	ada.Type("/nonogram quit")
	rename := func(from, to string) {
		if _, err := room.DB().ExecContext(t.Context(), "ALTER TABLE "+from+" RENAME TO "+to); err != nil {
			t.Fatal(err)
		}
	}

	rename("nonogram_attempts", "away")
	ada.Press(daily, "Hint").IsPrivate().Shows("Sorry")
	if room.TakeProblems() == "" {
		t.Error("the failure was not logged")
	}

	rename("away", "nonogram_attempts")
	ada.Press(daily.Now(), "Hint").Shows("Your work on the daily is kept")
}
