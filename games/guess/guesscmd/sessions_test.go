package guesscmd_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"pgregory.net/rapid"

	"recess/bot/bottest"
	"recess/internal/proptest"
)

func TestStartingAgainReplacesTheOldGameWhoseButtonsSaySo(t *testing.T) {
	student := newStudent(t)
	unfinished := student.Press(student.Type("/guess"), "Yes")
	ended := finish(student, student.Type("/guess"), 3)
	newest := student.InOtherChannel().Type("/guess")
	for _, old := range []bottest.View{unfinished, ended} {
		for _, label := range old.Buttons() {
			student.Press(old, label)
			old.Now().Shows("replaced by a newer one").Offers()
		}
	}
	finish(student, newest, 17).Shows(resultTitle(17))
}

func TestEachServerAndTheDirectMessageHaveAGameOfTheirOwn(t *testing.T) {
	student := newStudent(t)
	games := []bottest.View{
		student.Type("/guess"),
		student.InOtherServer().Type("/guess"),
		student.InDM().Type("/guess"),
	}
	for secret, game := range games {
		finish(student, game, secret).Shows(resultTitle(secret))
	}
}

func TestSomeoneElsesPressGetsAPrivateNote(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	owner, other := room.Student(1), room.Student(2)
	othersGame := other.Type("/guess")
	view := owner.Press(owner.Type("/guess seed:1"), "No")
	for range 2 { // at a question, and at the end
		for _, label := range view.Buttons() {
			other.Press(view, label).IsPrivate().Shows("<@"+owner.ID()+">", "</guess:")
			view.Now().Shows(view.Text())
		}
		view = finish(owner, view, 0)
	}
	finish(other, othersGame, 30).Shows(resultTitle(30))
}

func TestADoubleClickMakesOneMove(t *testing.T) {
	student := newStudent(t)
	doubleClick := func(view bottest.View, label string) bottest.View {
		var clicks sync.WaitGroup
		shown := make([]string, 2)
		for i := range shown {
			clicks.Go(func() { shown[i] = student.Press(view, label).Text() })
		}
		clicks.Wait()
		return view.Now().Shows(shown...)
	}
	view := student.Type("/guess")
	for question := 1; question <= 5; question++ {
		view = doubleClick(view.Shows(fmt.Sprintf("Question %d of", question)), trueAnswer(view, 19))
	}
	view = doubleClick(view.Shows(resultTitle(19)), "Undo").Shows("Question 5 of")
	nextGame := doubleClick(finish(student, view, 19), "Play again")
	finish(student, nextGame, 7).Shows(resultTitle(7))
}

func TestARepeatedEventChangesNothing(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	first := student.Type("/guess")
	room.RepeatLastEvent()
	second := student.Press(first, trueAnswer(first, 8))
	room.RepeatLastEvent()
	if calls := room.TakeCalls(); len(calls) != 2 {
		t.Errorf("two actions cost the calls %v", calls)
	}
	finish(student, second.Now().Shows("Question 2 of"), 8).Shows(resultTitle(8))
}

func TestAfterALostReplyTheNextPressRedrawsTheTrueState(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	pressAndLoseReply := func(view bottest.View, label string) {
		room.LoseNextReply()
		student.Press(view, label)
		view.Now().Shows(view.Text())
		if problems := room.TakeProblems(); !strings.Contains(problems, "could not answer") {
			t.Errorf("the loss was not logged: %s", problems)
		}
	}
	first := student.Type("/guess")
	pressAndLoseReply(first, trueAnswer(first, 27))
	second := student.Press(first, "No").Shows("Question 2 of")
	end := finish(student, second, 27).Shows(resultTitle(27))
	pressAndLoseReply(end, "Play again")
	student.Press(end, "Explain").IsPublic().Shows("Question 1 of")
}

func TestAGameEndsAfterSessionIdleWithNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		student := bottest.New(t, bottest.Options{SessionIdle: 10 * time.Minute}).Student(1)
		view := student.Type("/guess")
		for range 2 {
			<-time.After(9 * time.Minute)
			view = student.Press(view, "Yes").Shows("Question")
		}
		<-time.After(10 * time.Minute)
		student.Press(view, "Yes").Shows("has ended", "</guess:").Offers()
		student.Type("/guess").Shows("Question 1 of")
	})
}

func TestAnIdleGameIsDeletedInTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{SessionIdle: 10 * time.Minute})
		room.Student(1).Type("/guess")
		<-time.After(5 * time.Minute)
		room.Student(2).Type("/guess")
		<-time.After(7 * time.Minute)
		if rows := room.Rows("sessions"); rows != 1 {
			t.Errorf("%d games are stored, want only the later game", rows)
		}
	})
}

func TestASlowPrivateGameStaysPrivate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		student := room.Student(1)
		room.StallDatabase(10 * time.Second)
		end := finish(student, student.Type("/guess private:true").IsPrivate(), 4)
		room.StallDatabase(10 * time.Second)
		student.Press(end, "Explain").IsPrivate().Shows("00100")
		if seen := room.Student(2).Sees(); len(seen) != 0 {
			t.Errorf("a classmate sees %q", seen[0].Text())
		}
	})
}

// Old messages keep their buttons, so this format must never stop working.
func TestTheFormatOfButtonIDs(t *testing.T) {
	student := newStudent(t)
	second := student.Press(student.Type("/guess"), "No")
	end := finish(student, second, 0)
	var got []string
	for _, component := range slices.Concat(second.Rows[0], end.Rows[0][2:], end.Rows[1]) {
		parts := strings.Split(component.(discordgo.Button).CustomID, ":")
		got = append(got, strings.Join(slices.Delete(parts, 3, 4), ":")) // without the session's id
	}
	want := []string{
		"guess:yes:21:1", "guess:no:21:1", "guess:undo:21:1", "guess:quit:21:1",
		"guess:undo:21:5", "guess:quit:21:5", "guess:again:21:5", "guess:explain:21:5",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoMixOfStalePressesUndosAndRestartsSpoilsAGame(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	proptest.Check(t, func(t *rapid.T) {
		secret := rapid.IntRange(0, 31).Draw(t, "secret")
		view := student.Type(fmt.Sprintf("/guess seed:%d", rapid.Uint32().Draw(t, "seed")))
		var stale []bottest.View
		for answered := 0; answered < 5; {
			switch step := rapid.IntRange(0, 19).Draw(t, "step"); {
			case step == 19:
				room.Restart()
			case step > 14 && len(stale) > 0:
				view = student.Press(rapid.SampledFrom(stale).Draw(t, "stale"), "Yes")
			case step > 11 && answered > 0:
				stale = append(stale, view)
				view = student.Press(view, "Undo")
				answered--
			default:
				stale = append(stale, view)
				view = student.Press(view, trueAnswer(view, secret))
				answered++
			}
			want := fmt.Sprintf("Question %d of", answered+1)
			if answered == 5 {
				want = resultTitle(secret)
			}
			if !strings.Contains(view.Text(), want) {
				t.Fatalf("want %q in:\n%s", want, view.Text())
			}
		}
	})
}

func TestOnePressTooManyOnYesOrNoDoesNothing(t *testing.T) {
	student := newStudent(t)
	end := finish(student, student.Type("/guess"), 0)
	for i, label := range []string{"Yes", "No"} {
		if button := end.Rows[0][i].(discordgo.Button); button.Label != label || !button.Disabled {
			t.Errorf("where %s was, there is %+v", label, button)
		}
	}
}

func TestAStalePressSaysThatItChangedNothing(t *testing.T) {
	student := newStudent(t)
	second := student.Press(student.Type("/guess"), "Yes")
	student.Press(second, "No").Lacks("changed nothing")
	for _, label := range []string{"Yes", "No", "Undo"} {
		student.Press(second, label).Shows("That press changed nothing", "Question 3")
	}
}

// BenchmarkPress times one saved move from event to reply, without the network.
func BenchmarkPress(b *testing.B) {
	room := bottest.New(b, bottest.Options{})
	student := room.Student(1)
	view := student.Type("/guess")
	for i := 0; b.Loop(); i++ {
		view = student.Press(view, []string{"Yes", "Undo"}[i%2])
		room.TakeCalls()
	}
}
