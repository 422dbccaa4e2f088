package livecmd_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/class/live/livetest"
	"recess/internal/store/storetest"
)

const redrawGap = 2 * time.Second

func slowDiscord(students int) bottest.Options {
	latency := bottest.Latency{Least: 100 * time.Millisecond, Most: 250 * time.Millisecond}
	return bottest.Options{Students: students, Latency: latency, RedrawGap: redrawGap}
}

// pressWithin has each student press one of the letters, at even intervals, and returns when the last has pressed.
func pressWithin(l livetest.Lecture, message bottest.View, students int, spread time.Duration) (wait func()) {
	var all sync.WaitGroup
	for n := range students {
		all.Go(func() { l.Student(n+1).Press(message, []string{"A", "A", "B", "C"}[n%4]).Shows("Recorded") })
		<-time.After(spread / time.Duration(students))
	}
	return all.Wait
}

// watchEdits notes the time of each change to a message's text, until stop is called.
func watchEdits(message bottest.View) (stop func() []time.Time) {
	var times []time.Time
	var isStopped atomic.Bool
	var watching sync.WaitGroup
	watching.Go(func() {
		for seen := message.Text(); !isStopped.Load(); <-time.After(10 * time.Millisecond) {
			if now := message.Now().Text(); now != seen {
				seen, times = now, append(times, time.Now())
			}
		}
	})
	return func() []time.Time {
		isStopped.Store(true)
		watching.Wait()
		return times
	}
}

func TestACrowdIsCountedExactlyInEditsTwoSecondsApart(t *testing.T) {
	const students = 200
	livetest.Run(t, slowDiscord(students), func(l livetest.Lecture) {
		message := l.TA().Type(startQuiz)
		stop := watchEdits(message)
		wait := pressWithin(l, message, students, 5*time.Second)
		livetest.Pass(3 * time.Second)
		message.Now().Shows("200 answered").Lacks("%")
		wait()
		l.Move(message, "Reveal").Shows("200 votes", "50% (100)", "25% (50)", "0% (0)")

		edits := stop()
		for i := 1; i < len(edits); i++ {
			if gap := edits[i].Sub(edits[i-1]); gap < redrawGap {
				l.T.Errorf("edit %d came %v after the one before", i, gap)
			}
		}
		if len(edits) < 3 {
			l.T.Errorf("the count did not follow the presses: %d edits", len(edits))
		}
	})
}

func TestAnEditThatFailsDelaysNoStudent(t *testing.T) {
	for name, fault := range map[string]bottest.Fault{
		"a rate limit": {Err: &bot.APIError{Status: 429, RetryAfter: 8 * time.Second}},
		"a refusal":    {Err: &bot.APIError{Status: 404, Code: 10015}},
		"a long wait":  {Delay: 9 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			const students = 40
			livetest.Run(t, slowDiscord(students), func(l livetest.Lecture) {
				message := l.TA().Type(startQuiz)
				l.Fail(bottest.EditResponse, fault)
				wait := pressWithin(l, message, students, time.Second)
				livetest.Pass(time.Second)
				for n := range students {
					l.Student(n + 1).Newest().IsPrivate().Shows("Recorded")
				}
				wait()
				message.Now().Shows("40 answered")
			})
		})
	}
}

func TestTwoTAsWhoPressTogetherMoveOnce(t *testing.T) {
	t.Parallel()
	room := bottest.New(t, bottest.Options{})
	message := room.TA().Type("/live guess")
	var replies [2]string
	press := func(i int) func() { return func() { replies[i] = room.TA().Press(message, "Next").Text() } }
	storetest.Overlap(t, room.DB(), "live_votes", press(0), press(1))

	message.Now().Shows("Question 2 of 5")
	if !slices.Contains(replies[:], "Nothing changed, because the round has already moved on.") {
		t.Errorf("neither TA was told: %q", replies)
	}
}

func TestAVoteThatRacesATurnIsEitherPlayedOrRefused(t *testing.T) {
	for _, voteComesFirst := range []bool{true, false} {
		t.Run(fmt.Sprint(voteComesFirst), func(t *testing.T) {
			t.Parallel()
			room := bottest.New(t, bottest.Options{})
			message := room.TA().Type("/live race seconds:600")
			room.Student(1).Press(message, "➡️")
			var receipt string
			presses := []func(){
				func() { receipt = room.Student(2).Press(message, "➡️").Text() },
				func() { room.TA().Press(message, "Next") },
			}
			if !voteComesFirst {
				slices.Reverse(presses)
			}
			storetest.Overlap(t, room.DB(), "live_answers", presses...)

			votes := "[→ 1]"
			if strings.HasPrefix(receipt, "Recorded") {
				votes = "[→ 2]"
			}
			message.Now().Shows("Turn 2", votes)
			if left := room.Rows("live_answers"); left != 0 {
				t.Errorf("%d votes of a turn that was played are still stored", left)
			}
		})
	}
}
