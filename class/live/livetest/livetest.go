// Package livetest runs a lecture, for the tests of live rounds.
package livetest

import (
	"cmp"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot/bottest"
	"recess/internal/quiz"
	"recess/internal/store"
)

// Lecture is a room with a website, on the clock of testing/synctest.
type Lecture struct {
	*bottest.Room
	T *testing.T
}

// Run runs a test in a Lecture, in parallel with other tests.
func Run(t *testing.T, options bottest.Options, test func(l Lecture)) {
	t.Helper()
	t.Parallel()
	options.PublicURL = cmp.Or(options.PublicURL, bottest.Origin)
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, options)
		synctest.Wait() // or the clock's first look could find the test's round, and redraw it as after a restart
		test(Lecture{Room: room, T: t})
	})
}

// Pass lets some time pass, and waits for whatever the bot does by then.
func Pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// Vote has student 1 press the first button on the message as it is now, student 2 the second, and so on.
// A student whose label is empty presses nothing.
func (l Lecture) Vote(message bottest.View, labels ...string) {
	l.T.Helper()
	message = message.Now()
	for i, label := range labels {
		if label != "" {
			l.Student(i+1).Press(message, label).IsPrivate().Shows("Recorded")
		}
	}
}

// Move has the TA press some buttons in turn, and returns the message as it is then.
func (l Lecture) Move(message bottest.View, labels ...string) bottest.View {
	l.T.Helper()
	for _, label := range labels {
		l.TA().Press(message.Now(), label)
	}
	return message.Now()
}

// Question is a question of a live quiz, with its key.
type Question struct {
	quiz.Question
	// Right is the letter of the answer, and Wrongs has the other letters.
	Right  string
	Wrongs []string
}

// Question reads the question that the one running quiz is on from the database, which no student could do.
func (l Lecture) Question() Question {
	l.T.Helper()
	var state struct {
		Questions []quiz.Question
		Current   int
	}
	row := l.DB().QueryRowContext(l.T.Context(), `SELECT state FROM live_rounds WHERE ended_at IS NULL`)
	if err := row.Scan(store.AsJSON(&state)); err != nil {
		l.T.Fatal(err)
	}
	q := Question{Question: state.Questions[state.Current]}
	q.Right = quiz.Letter(q.Answer)
	for option := range q.Options {
		if option != q.Answer {
			q.Wrongs = append(q.Wrongs, quiz.Letter(option))
		}
	}
	return q
}

// WantRows fails the test unless a table has a number of rows.
func (l Lecture) WantRows(table string, want int) {
	l.T.Helper()
	if got := l.Rows(table); got != want {
		l.T.Errorf("%s has %d rows, want %d", table, got, want)
	}
}
