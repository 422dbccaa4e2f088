package liveweb_test

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/class/live/livetest"
)

const path = "/servers/100/live/301"

// projector is the TA's browser.
type projector struct {
	*bottest.Browser
}

func logInTA(l livetest.Lecture) projector {
	return projector{l.TA().SignUp("theta", bottest.Password)}
}

// move sends a move from a page as it was shown.
func (p projector) move(shown bottest.Page, move string) bottest.Page {
	found := regexp.MustCompile(`data-round="(\d+)" data-step="(\d+)"`).FindStringSubmatch(shown.Body.String())
	return p.Post(path, "round", found[1], "step", found[2], "move", move)
}

func TestTheProjectorIsForTheServersTAs(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		ta := logInTA(l)
		ta.Get(path).Is(http.StatusNotFound)
		l.TA().Type("/live race").Shows("](" + bottest.Origin + path + ")")
		shown := ta.Get(path).Shows("Turn 1")
		if picture := ta.Get(path + "/picture").Shows(); picture.Header().Get("Content-Type") != "image/png" {
			t.Errorf("the picture is %v", picture.Header())
		}

		student := projector{l.Student(1).SignUp("ada", bottest.Password)}
		student.Get(path).Is(http.StatusForbidden, "only for the server's TAs")
		student.Get(path + "/picture").Is(http.StatusForbidden)
		student.move(shown, "end").Is(http.StatusForbidden)
		l.Browser().Get(path).Lacks("Turn 1")
		ta.Get("/servers/101/live/301").Is(http.StatusNotFound)
		ta.Get(path).Lacks("has ended")
	})
}

func TestTheProjectorShowsNoSplitOrKeyBeforeItsTime(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		ta, message := logInTA(l), l.TA().Type("/live quiz binary seed:1 seconds:60")
		q := l.Question()
		l.Vote(message, q.Right, q.Wrongs[0])
		livetest.Pass(15 * time.Second)
		open := ta.Get(path).Shows("Question 1 of 5", "2 answered").Lacks("%", "✓", "answer is", "tudent")
		if !regexp.MustCompile(`data-millis-left="45000"`).Match(open.Body.Bytes()) {
			t.Errorf("want 45 s left in:\n%s", open.Body)
		}

		again := ta.move(open, "again").Shows("vote again", "0 answered", "50% (1)").Lacks("✓", "answer is")
		livetest.Pass(0)
		l.Vote(message.Now().Shows("First vote"), q.Right, q.Right)
		ta.Get(path).Shows("2 answered").Lacks("<b>100%")

		l.Restart()
		ta.move(again, "reveal").Shows("The answer is "+q.Right, "50% (1)", "100% (2)", "commonest mistake")
		livetest.Pass(0)
		message.Now().Shows("The answer is")
	})
}

func TestAStaleOrForbiddenMoveOnTheProjectorChangesNothing(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		ta, message := logInTA(l), l.TA().Type("/live guess")
		first := ta.Get(path)
		second := ta.move(first, "next").Shows("Question 2 of 5")
		ta.move(first, "next").Shows("Question 2 of 5")
		ta.move(second, "reveal").Shows("Question 2 of 5")
		ta.move(second, "<b>").Shows("Question 2 of 5")

		for rule, refusal := range map[string]string{
			"/mod pause 1m": "paused", "/mod mute @ta 1m": "muted", "/mod channel deny #games": "off in that channel",
		} {
			l.TA().Type(rule)
			ta.move(second, "next").Is(http.StatusForbidden, refusal)
			ta.Get(path).Shows("Question 2 of 5")
			l.TA().Type("/mod channel reset")
			livetest.Pass(time.Minute)
		}

		l.Move(message, "End")
		ta.Get(path).Shows("This round has ended")
		l.TA().Type("/live quiz loops")
		ta.move(second, "end").Shows("Question 1 of 5 · Loops")
	})
}
