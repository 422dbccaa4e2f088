package practicecmd_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/bot/ui"
	"recess/class/live/livetest"
	"recess/internal/quiz"
)

// wantCounts checks the votes for each letter, in each chart of a message.
func wantCounts(t *testing.T, message bottest.View, charts ...map[string]int) {
	t.Helper()
	var want []string
	for _, chart := range charts {
		for option := range quiz.MaxOptions {
			want = append(want, fmt.Sprint(quiz.Letter(option), chart[quiz.Letter(option)]))
		}
	}
	var got []string
	for _, bar := range regexp.MustCompile(`(?m)^([A-D]) .*% \((\d+)\)$`).FindAllStringSubmatch(message.Text(), -1) {
		got = append(got, bar[1]+bar[2])
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q in:\n%s", got, want, message.Text())
	}
}

func feedbackOn(q livetest.Question, letter string) string { return q.Options[letter[0]-'A'].Feedback }

func TestALiveQuestionHidesItsSplitUntilTheReveal(t *testing.T) {
	livetest.Run(t, bottest.Options{Students: 4}, func(l livetest.Lecture) {
		message := l.TA().Type("/live quiz binary seed:1").IsPublic().Shows("Question 1 of 5", "0 answered")
		message.Offers("A", "B", "C", "D", "Reveal", "Vote again", "End").Lacks("seed")
		q := l.Question()
		l.Student(1).Press(message, q.Wrongs[0]).IsPrivate().Shows("**" + q.Wrongs[0] + "** for question 1")
		l.Vote(message, q.Right, q.Wrongs[2], q.Wrongs[2], q.Wrongs[1])
		if got := message.Now().Text(); got != strings.Replace(message.Text(), "0 answered", "4 answered", 1) {
			t.Errorf("more than the count has changed:\n%s", got)
		}

		revealed := l.Move(message, "Reveal").Offers("Next", "End").Lacks("answered", "tudent")
		revealed.Shows("The answer is "+q.Right, q.Right+" ✓", q.Working.Text,
			"commonest mistake was "+q.Wrongs[2], feedbackOn(q, q.Wrongs[2]))
		wantCounts(t, revealed, map[string]int{q.Right: 1, q.Wrongs[1]: 1, q.Wrongs[2]: 2})

		l.Student(2).Press(message, q.Right).IsPrivate().Shows("has closed")
		if message.Now().Text() != revealed.Text() {
			t.Error("a press on a closed question changed the chart")
		}
		l.Move(message, "Next").Shows("Question 2 of 5", "0 answered")
		l.Student(2).Press(message, q.Right).Shows("has closed")
		l.TA().Press(message, "Reveal").IsPrivate().Shows("already moved on")
		message.Now().Shows("Question 2 of 5", "0 answered")
	})
}

func TestVoteAgainShowsTheSplitButNotTheAnswer(t *testing.T) {
	livetest.Run(t, bottest.Options{Students: 4}, func(l livetest.Lecture) {
		message := l.TA().Type("/live quiz binary count:1 seed:1")
		q := l.Question()
		l.Vote(message, q.Wrongs[0], q.Wrongs[0], q.Right)
		firstVote := map[string]int{q.Right: 1, q.Wrongs[0]: 2}
		l.Move(message, "Vote again").Shows("0 answered").Offers("A", "B", "C", "D", "Reveal", "End")

		l.Vote(message, q.Right, "", "", q.Wrongs[1])
		wantCounts(t, message.Now().Shows("2 answered").Lacks("✓", "answer is", q.Working.Text), firstVote)
		revealed := l.Move(message, "Reveal").Shows("First vote", "Second vote", "mistakes was "+q.Wrongs[0])
		wantCounts(t, revealed, firstVote, map[string]int{q.Right: 2, q.Wrongs[0]: 1, q.Wrongs[1]: 1})

		results := l.Move(message, "Next").Shows("4 students", "50% 2/4")
		l.Student(3).Press(results, "My score").Shows("You got 1 of 1")
	})
}

func TestEndShowsTheRoomsScoresAndEachStudentTheirOwn(t *testing.T) {
	livetest.Run(t, bottest.Options{Students: 3}, func(l livetest.Lecture) {
		message := l.TA().Type("/live quiz loops seed:3")
		first := l.Question()
		l.Vote(message, first.Right)
		l.Move(message, "Reveal").Lacks("commonest")
		l.Move(message, "Next", "Reveal", "Next")
		third := l.Question()
		l.Vote(message, third.Wrongs[0], third.Right)

		l.TA().Press(message, "End") // the button of the first question, which still ends the round
		results := message.Now().Shows("2 students", "Q1  ████████████ 100% 1/1", "Q3  ██████        50% 1/2", "seed 3")
		results.Lacks("Q2", "Q4").Offers("My score", "Add to gradebook")
		l.Student(1).Press(results, "My score").IsPrivate().
			Shows("1 of 2", "✅ Question 1", "it was "+third.Right+", and you picked "+third.Wrongs[0])
		l.Student(2).Press(results, "My score").Shows("1 of 2", "Question 1: you didn't answer", "✅ Question 3")
		l.Student(3).Press(results, "My score").IsPrivate().Shows("no score")
		l.TA().Press(message, "End").IsPrivate().Shows("has ended")

		l.Move(l.TA().Type("/live quiz loops"), "End").Shows("Nobody answered").Offers()
	})
}

func TestTheMistakeOfTheFirstVoteIsShownIfEveryoneMendsIt(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type("/live quiz binary seed:1")
		q := l.Question()
		l.Vote(message, q.Wrongs[1])
		l.Vote(l.Move(message, "Vote again"), q.Right)
		l.Move(message, "Reveal").Shows("The commonest mistake was " + q.Wrongs[1])
	})
}

func TestAQuestionThatEndCutsShortCostsNobody(t *testing.T) {
	for name, c := range map[string]struct {
		answers int
		moves   []string
		score   string
	}{
		"under half have answered": {1, []string{"End"}, "1 of 1"},
		"half have answered":       {2, []string{"End"}, "1 of 2"},
		"it was revealed":          {1, []string{"Reveal", "End"}, "1 of 2"},
	} {
		t.Run(name, func(t *testing.T) {
			livetest.Run(t, bottest.Options{Students: 4}, func(l livetest.Lecture) {
				message := l.TA().Type("/live quiz binary")
				l.Vote(message, slices.Repeat([]string{l.Question().Right}, 4)...)
				l.Move(message, "Reveal", "Next")
				l.Vote(message, slices.Repeat([]string{"A"}, c.answers)...)
				results := l.Move(message, c.moves...)
				l.Student(4).Press(results, "My score").Shows(c.score)
				if strings.Contains(results.Text(), "Question 2 was cut short") != (c.score == "1 of 1") {
					t.Errorf("the results are:\n%s", results.Text())
				}
			})
		})
	}
}

func TestASeedReplaysALiveQuizButNotInPractice(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		first := l.TA().Type("/live quiz recursion seed:7").Embeds[0].Description
		again := l.TA().InOtherChannel().Type("/live quiz recursion seed:7").Embeds[0].Description
		other := l.TA().InThread().Type("/live quiz recursion seed:8").Embeds[0].Description
		question := func(text string) string { return strings.Split(text, "\n\n**0 answered")[0] }
		if question(first) != question(again) || question(first) == question(other) {
			t.Errorf("seeds 7, 7 and 8 gave:\n%s\n%s\n%s", first, again, other)
		}
		l.Student(1).Type("/practice recursion seed:7").Lacks(question(first))
	})
}

func TestTheLongestLiveQuizFitsInEveryTopic(t *testing.T) {
	livetest.Run(t, bottest.Options{PublicURL: bottest.LongestURL}, func(l livetest.Lecture) {
		for _, topic := range quiz.Topics() {
			message := l.TA().Type("/live quiz count:25 seed:1 topic:" + string(topic))
			for range 25 {
				l.Vote(message, l.Question().Wrongs[0])
				l.Move(message, "Vote again", "Reveal").Shows("commonest mistake")
				l.Move(message, "Next")
			}
			l.Student(1).Press(message.Now(), "My score").Shows("0 of 25")
			for line := range strings.Lines(message.Now().Code()) {
				if len([]rune(line)) > ui.PhoneColumns {
					t.Errorf("too wide for a phone: %s", line)
				}
			}
		}
	})
}
