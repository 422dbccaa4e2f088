package guesscmd_test

import (
	"fmt"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/class/live/livetest"
)

// answerAsRoom has each student answer the open set for their own secret, unless that is negative.
func answerAsRoom(l livetest.Lecture, message bottest.View, secrets ...int) {
	labels := make([]string, len(secrets))
	for i, secret := range secrets {
		if secret >= 0 {
			labels[i] = trueAnswer(message.Now(), secret)
		}
	}
	l.Vote(message, labels...)
}

func TestALiveTrickFindsEveryonesNumber(t *testing.T) {
	for _, bits := range []int{3, 5, 7} {
		t.Run(fmt.Sprint(bits), func(t *testing.T) {
			livetest.Run(t, bottest.Options{Students: 130}, func(l livetest.Lecture) {
				secrets := []int{6, 6}
				for n := range 1 << bits {
					secrets = append(secrets, n)
				}
				message := l.TA().Type(fmt.Sprint("/live guess seed:5 bits:", bits)).Offers("Yes", "No", "Next", "End")
				for range bits {
					answerAsRoom(l, message, secrets...)
					message.Now().Shows(fmt.Sprint(len(secrets), " answered"))
					l.Move(message, "Next")
				}
				finale := message.Now().Offers("My number").Shows("8 → 4", "2 → 1").Lacks("tudent")
				finale.Shows(fmt.Sprintf("I found %d numbers. The commonest: 6 (×3).", len(secrets)))
				if len(finale.Files) != 1 {
					t.Error("there is no histogram")
				}
				for i, secret := range secrets {
					l.Student(i+1).Press(finale, "My number").IsPrivate().Shows(resultTitle(secret))
				}
			})
		})
	}
}

func TestALiveTrickHasTheSetsAndTheExplainOfItsSeed(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		student := l.Student(1)
		questions, result := play(student, student.Type("/guess seed:9"), 22)
		message := l.TA().Type("/live guess seed:9")
		for _, question := range questions {
			answerAsRoom(l, message.Now().Shows(question.Code()), 22)
			l.Move(message, "Next")
		}
		explained := student.PressAll(message.Now(), "My number", "Explain").IsPrivate()
		explained.Shows(student.Press(result, "Explain").Text()).Offers("Try one", "Show the code")
	})
}

func TestAMissedSetIsAskedInPrivateFirst(t *testing.T) {
	livetest.Run(t, bottest.Options{Students: 3}, func(l livetest.Lecture) {
		message := l.TA().Type("/live guess bits:3 seed:2")
		for _, secrets := range [][]int{{5, -1}, {5, 3}, {5, -1}} {
			answerAsRoom(l, message, secrets...)
			l.Move(message, "Next")
		}
		finale := message.Now().Shows("I found 1 number.")
		late := l.Student(2)
		first := late.Press(finale, "My number").IsPrivate().Shows("You missed question 1 of 3")
		third := late.Press(first, trueAnswer(first, 3)).IsPrivate().Shows("You missed question 3 of 3")
		late.Press(first, map[string]string{"Yes": "No", "No": "Yes"}[trueAnswer(first, 3)]).Shows("question 3 of 3")
		late.Press(third, trueAnswer(third, 3)).Shows(resultTitle(3))
		late.Press(finale, "My number").Shows(resultTitle(3))

		absent := l.Student(3)
		if asked, result := play(absent, absent.Press(finale, "My number"), 7); len(asked) != 3 {
			t.Errorf("someone who missed everything was asked %d sets", len(asked))
		} else {
			result.Shows(resultTitle(7))
		}
		livetest.Pass(0)
		message.Now().Shows("I found 3 numbers.")
	})
}

func TestATrickThatEndsEarlyCanBeFinishedInPrivate(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type("/live guess")
		answerAsRoom(l, message, 19)
		ended := l.Move(message, "End").Shows("ended at question 1", "Nobody answered every question")
		ended.Shows("32 → 16").Lacks("16 → 8")
		student := l.Student(1)
		view := student.Press(ended, "My number")
		for strings.HasPrefix(view.Text(), "You missed") {
			view = student.Press(view, trueAnswer(view, 19))
		}
		view.Shows(resultTitle(19))
	})
}
