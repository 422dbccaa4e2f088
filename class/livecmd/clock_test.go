package livecmd_test

import (
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/class/live/livetest"
)

const startTimedQuiz = startQuiz + " seconds:30"

func TestTheTimerRevealsEachQuestionAndThenWaits(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type(startTimedQuiz).Shows("closes <t:946684830:R>")
		livetest.Pass(30*time.Second - time.Millisecond)
		l.Vote(message, "A")
		livetest.Pass(time.Millisecond)
		message.Now().Shows("The answer is", "1 vote")
		l.Student(2).Press(message, "A").IsPrivate().Shows("has closed")

		livetest.Pass(time.Hour)
		l.Move(message.Now().Shows("Question 1 of 2"), "Next")
		livetest.Pass(20 * time.Second)
		l.Move(message, "Vote again")
		livetest.Pass(29 * time.Second)
		message.Now().Lacks("The answer is")
		livetest.Pass(time.Second)
		message.Now().Shows("Question 2 of 2", "The answer is")
	})
}

func TestARestartKeepsTheAnswersAndTheTimer(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type(startTimedQuiz)
		gone := bottest.Fault{Err: &bot.APIError{Status: 403, Code: 50001}}
		l.Fail(bottest.EditResponse, gone)
		l.Fail(bottest.EditMessage, gone)
		l.Vote(message, "A")
		message.Now().Shows("0 answered")
		l.TakeProblems()

		l.RestartAfter(10 * time.Second)
		livetest.Pass(0)
		message.Now().Shows("1 answered")
		l.Vote(message, "", "B")
		livetest.Pass(20 * time.Second)
		message.Now().Shows("The answer is", "2 votes")
	})
}

func goOffline(d time.Duration) func(livetest.Lecture) {
	return func(l livetest.Lecture) {
		l.SetOnline(false)
		livetest.Pass(d)
		l.SetOnline(true)
	}
}

func TestARoomHasHalfTheTimerOnceTheBotIsBack(t *testing.T) {
	for name, goAway := range map[string]func(livetest.Lecture){
		"stopped until near the close": func(l livetest.Lecture) { l.RestartAfter(29 * time.Second) },
		"stopped past the close":       func(l livetest.Lecture) { l.RestartAfter(time.Minute) },
		"offline":                      goOffline(time.Minute),
		"offline until near the close": goOffline(29 * time.Second),
		"offline just past the close":  goOffline(32 * time.Second),
	} {
		t.Run(name, func(t *testing.T) {
			livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
				message := l.TA().Type(startTimedQuiz)
				goAway(l)
				livetest.Pass(14 * time.Second)
				l.Vote(message, "A")
				livetest.Pass(3 * time.Second)
				message.Now().Shows("The answer is", "1 vote")
			})
		})
	}
}

func TestATimerClosesNothingThatTheRoomMayNotAnswer(t *testing.T) {
	for rule, lift := range map[string]string{
		"/mod pause":               "/mod resume",
		"/mod channel deny #games": "/mod channel reset",
	} {
		t.Run(rule, func(t *testing.T) {
			livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
				message := l.TA().InThread().Type(startTimedQuiz)
				l.TA().Type(rule)
				livetest.Pass(time.Minute)
				l.TA().Type(lift)
				livetest.Pass(time.Minute)
				l.Vote(message.Now().Shows("the timer has stopped, so a TA presses **Reveal**"), "A")
				l.Move(message, "Reveal", "Next").Shows("closes")
			})
		})
	}
}

func TestAPressTellsTheTimerWhereTheMessageIs(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		l.Fail(bottest.ResponseID, bottest.Fault{Err: &bot.APIError{Status: 404}})
		message := l.TA().Type(startTimedQuiz)
		l.Vote(message, "A")
		livetest.Pass(30 * time.Second)
		message.Now().Shows("The answer is")
	})
}

func TestATimerIsOnTimeWithShards(t *testing.T) {
	livetest.Run(t, bottest.Options{ShardCount: 2}, func(l livetest.Lecture) {
		message := l.TA().Type(startTimedQuiz)
		livetest.Pass(500 * time.Millisecond)
		l.TA().InThread().Type("/live guess") // this wakes the clock between two whole seconds
		livetest.Pass(29500 * time.Millisecond)
		message.Now().Shows("The answer is")
	})
}

func TestOnlyTheShardOfAServerKeepsItsTime(t *testing.T) {
	livetest.Run(t, bottest.Options{ShardID: 1, ShardCount: 2}, func(l livetest.Lecture) {
		message := l.TA().Type(startTimedQuiz)
		livetest.Pass(time.Minute)
		message.Now().Lacks("The answer is")
	})
}
