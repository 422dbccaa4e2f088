package racecmd_test

import (
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/class/live/livetest"
)

func TestTheRoomsMostVotedArrowIsPlayedOnTheTimer(t *testing.T) {
	livetest.Run(t, bottest.Options{Students: 4}, func(l livetest.Lecture) {
		message := l.TA().Type("/live race").IsPublic().Shows("Turn 1", "**The room**, kart", "Greedy", "0 answered")
		l.Student(1).Press(message, "⬅️").IsPrivate().Shows("⬅️ **left** for turn 1")
		l.Vote(message, "➡️", "➡️", "⬆️", "⏺️")
		livetest.Pass(10*time.Second - time.Millisecond)
		if want := strings.Replace(message.Text(), "0 answered", "4 answered", 1); message.Now().Text() != want {
			t.Errorf("more than the count has changed:\n%s", message.Now().Text())
		}
		livetest.Pass(time.Millisecond)
		turn := message.Now().Shows("Turn 2", "Velocity (1, 0)", "**Votes in turn 1:** ➡️", "0 answered")
		const pad = "↖ 0 ↑ 1 ↗ 0 ← 0 • 1 [→ 2] ↙ 0 ↓ 0 ↘ 0"
		if got := strings.Join(strings.Fields(turn.Code()), " "); got != pad {
			t.Errorf("the pad is %s", got)
		}
		l.Student(1).Press(message, "➡️").IsPrivate().Shows("has closed")

		l.Vote(message, "➡️", "⬅️")
		l.Move(message, "Next").Shows("Turn 3", "Velocity (0, 0)") // the tie went to the slower
	})
}

func TestALiveRaceStopsWhenNobodyVotes(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type("/live race quarry buggy 5").Shows("buggy · quarry")
		livetest.Pass(5 * time.Second)
		message.Now().Shows("Turn 1", "nobody voted").Offers("Next", "End")
		l.Student(1).Press(message, "➡️").Shows("has closed")
		l.TakeCalls()
		livetest.Pass(time.Hour)
		if calls := l.TakeCalls(); len(calls) > 0 {
			t.Errorf("a race that has stopped made the calls %v", calls)
		}

		l.Vote(l.Move(message, "Next").Shows("Turn 1").Lacks("nobody voted"), "➡️")
		livetest.Pass(5 * time.Second)
		l.Move(message.Now().Shows("Turn 2"), "End").Shows("ended early", "stopped after 1 turn").Offers()
	})
}

func TestTheRoomCanDriveToTheFinish(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type("/live race")
		for isRacing(message.Now()) {
			l.Vote(message, beginnersArrow(t, message.Now()))
			livetest.Pass(10 * time.Second)
		}
		message.Now().Shows("Finished", "**The room** took").Offers()
		l.WantRows("live_answers", 0)
		l.WantRows("race_bests", 0)
		l.TA().Type("/live race track:random").IsPublic()
	})
}
