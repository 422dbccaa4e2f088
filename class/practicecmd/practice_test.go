package practicecmd_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/class/practice"
	"recess/internal/quiz"
)

// key finds the right letter and a wrong one for a topic's seed, by having a student of another server try it.
func key(room *bottest.Room, line string) (right, wrong string) {
	scout := room.Student(2).InOtherServer()
	right = regexp.MustCompile(`it is ([A-D])`).FindStringSubmatch(scout.Press(scout.Type(line), "A").Content)[1]
	if right == "A" {
		return right, "B"
	}
	return right, "A"
}

// answer has the first student answer one question of a topic, a moment after their last.
func answer(room *bottest.Room, topic quiz.Topic, correctly bool) bottest.View {
	<-time.After(time.Second)
	line := fmt.Sprintf("/practice %s seed:1", topic)
	right, letter := key(room, line)
	if correctly {
		letter = right
	}
	return room.Student(1).Press(room.Student(1).Type(line), letter)
}

func inRoom(t *testing.T, test func(t *testing.T, room *bottest.Room, student bottest.Member)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		test(t, room, room.Student(1))
	})
}

func TestAnAnswerIsMarkedAndWorkedOut(t *testing.T) {
	inRoom(t, func(t *testing.T, room *bottest.Room, student bottest.Member) {
		student.Type("/practice binary seed:1").IsPrivate().Shows("binary · seed 1").
			Offers("A", "B", "C", "D", "My progress")
		for verdict, correctly := range map[string]bool{"Correct": true, "Not quite": false} {
			result := answer(room, quiz.Binary, correctly).IsPrivate().Offers("Another", "My progress", "Guess")
			if !strings.HasPrefix(result.Text(), verdict) {
				t.Errorf("want %q first in:\n%s", verdict, result.Text())
			}
			namesMistake := strings.HasPrefix(result.Embeds[1].Description, "**")
			if namesMistake == correctly {
				t.Errorf("only a wrong answer has a mistake to name:\n%s", result.Text())
			}
		}
		result := answer(room, quiz.Binary, true)
		student.Press(result, "Guess").IsPublic().Shows("Question 1 of 5")
		student.Press(result.Now(), "Another").IsPrivate().Shows("binary · seed").Lacks("Correct")
	})
}

func TestOnlyTheFirstAnswerCountsEvenAfterARestart(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	right, wrong := key(room, "/practice loops seed:3")
	question := student.Type("/practice loops seed:3")
	room.Restart()
	student.Press(question, wrong).Shows("Not quite")
	room.Restart()
	again := student.Press(question, right).Shows("Not quite", "you picked "+wrong, "Only your first answer counts")
	student.Press(again, "My progress").IsPrivate().Shows("loops        0/1", "binary       not tried")
}

func TestAnswersToManyQuestionsAtOnceEachCountOnce(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	right, _ := key(room, "/practice loops seed:3")
	var presses sync.WaitGroup
	for range 5 {
		question := student.Type("/practice loops seed:3")
		for range 2 {
			presses.Go(func() { student.Press(question, right) })
		}
	}
	presses.Wait()
	student.Press(student.Type("/practice"), "My progress").Shows("loops        5/5")
}

func TestNothingButTheTextTellsTheOptionsApart(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	question := student.Type("/practice binary seed:1")
	first := question.Rows[0][0].(discordgo.Button)
	for i, control := range question.Rows[0] {
		want := first
		want.Label, want.CustomID = quiz.Letter(i), strings.TrimSuffix(first.CustomID, "0")+fmt.Sprint(i)
		if control != want {
			t.Errorf("got %+v, want %+v", control, want)
		}
	}
	hasKey := func() bool {
		return strings.Contains(string(student.Type("/privacy export").Files[0].Data), `"answer"`)
	}
	if hasKey() {
		t.Error("the export has the key of an open question")
	}
	student.Press(question, "A")
	if !hasKey() {
		t.Error("the export lacks an answered question")
	}
}

func TestWithNoTopicItPicksWhatIsWrongThenWhatIsNew(t *testing.T) {
	inRoom(t, func(_ *testing.T, room *bottest.Room, student bottest.Member) {
		picks := func(topic quiz.Topic, reason string) {
			student.Type("/practice").Shows(string(topic)+" · seed", reason)
		}
		picks(quiz.Binary, "haven't tried")
		answer(room, quiz.Binary, true)
		picks(quiz.Loops, "haven't tried")

		answer(room, quiz.Hamming, false)
		answer(room, quiz.Hamming, false)
		answer(room, quiz.Loops, false)
		picks(quiz.Hamming, "tripped you up")
		answer(room, quiz.Loops, false)
		picks(quiz.Loops, "tripped you up") // of two equals, the latest
		answer(room, quiz.Loops, true)
		picks(quiz.Hamming, "tripped you up")

		for _, topic := range slices.Concat([]quiz.Topic{quiz.Hamming}, quiz.Topics()[1:]) {
			answer(room, topic, true)
		}
		picks(quiz.Binary, "waited longest")
		student.InOtherServer().Type("/practice").Shows("haven't tried")
	})
}

func TestAnotherPicksAgainUnlessTheTopicWasNamed(t *testing.T) {
	inRoom(t, func(_ *testing.T, room *bottest.Room, student bottest.Member) {
		right, _ := key(room, "/practice binary seed:1")
		student.PressAll(student.Type("/practice seed:1"), right, "Another").Shows("loops · seed")
		progress := student.Press(student.Type("/practice"), "My progress").Shows("binary       1/1")
		question := student.Select(progress, "Practise a topic", "hamming")
		student.PressAll(question, "A", "Another").Shows("hamming · seed")
	})
}

func TestOnlyTheLatestQuestionsAreKept(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	oldest, next := student.Type("/practice binary"), student.Type("/practice binary")
	for range practice.MaxShowings - 1 {
		student.Type("/practice binary")
	}
	if rows := room.Rows("practice_showings"); rows != practice.MaxShowings {
		t.Errorf("%d questions are stored", rows)
	}
	student.Press(next, "A").Shows("it is ")
	student.Press(student.Press(oldest, "A").Shows("has closed"), "Another").Shows(" · seed")
}

func TestAnOpenQuestionStoresNothingAfterADeletion(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	student.Press(student.Type("/practice"), "A")
	open := student.Type("/practice")
	student.Press(student.Type("/privacy delete"), "Delete")
	student.Press(open, "A").Shows("has closed")
	if rows := room.Rows("practice_progress") + room.Rows("practice_showings"); rows != 0 {
		t.Errorf("%d rows are left", rows)
	}
}

func TestPracticeStopsForAnExamAndWorksInADirectMessage(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	question := student.Type("/practice binary")
	student.InDM().Press(student.InDM().Type("/practice binary"), "A").Shows("it is ")
	room.TA().Type("/mod pause reason:Midterm")
	student.Press(question, "A").Shows("Midterm")
	student.Type("/practice").Shows("Midterm")
}

func TestEveryTopicCanBeAnsweredAndOffersItsGames(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	for topic, games := range map[quiz.Topic][]string{
		quiz.Binary: {"Guess"}, quiz.Loops: {"Guess"}, quiz.Hamming: {"Guess"},
		quiz.Recursion: {"Bracket"}, quiz.Trees: {"Tournament"},
		quiz.Arrays: {"Nonogram"}, quiz.Constraints: {"Nonogram"}, quiz.Search: {"Race"},
		quiz.Growth: {"Pet"}, quiz.BigO: {"Pet"}, quiz.Classes: {"Pet", "Garden"},
		quiz.Caching: {"Garden"}, quiz.Design: {"Race", "Garden"},
	} {
		for seed := range 8 {
			question := student.Type(fmt.Sprintf("/practice %s %d", topic, seed)).FitsPhone().Shows(topic.Title())
			student.Press(question, "A").FitsPhone().Offers(append([]string{"Another", "My progress"}, games...)...)
		}
	}
}
