package guesscmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/guess"
)

func TestTheFirstReplyAsksQuestionOne(t *testing.T) {
	question := newStudent(t).Type("/guess seed:2026").IsPublic()
	question.Shows("0 to 31", "Question 1 of 5", "seed 2026").Offers("Yes", "No", "Quit")
	const want = "16  17  18  19\n20  21  22  23\n24  25  26  27\n28  29  30  31"
	if question.Code() != want {
		t.Errorf("got\n%s\nwant\n%s", question.Code(), want)
	}
}

// seedForEachPattern finds a seed for each of the 32 ways in which five sets can be plain or complements.
func seedForEachPattern(t *testing.T) map[string]uint64 {
	t.Helper()
	seeds := map[string]uint64{}
	for seed := range uint64(1000) {
		g, err := guess.New(guess.DefaultBits, guess.Classic, seed)
		if err != nil {
			t.Fatal(err)
		}
		seeds[fmt.Sprint(g.Complements)] = seed
	}
	if len(seeds) != 32 {
		t.Fatalf("1000 seeds gave %d patterns, want 32", len(seeds))
	}
	return seeds
}

func TestEveryNumberIsFoundUnderEveryComplementPattern(t *testing.T) {
	t.Parallel()
	student := newStudent(t)
	for pattern, seed := range seedForEachPattern(t) {
		for secret := range 32 {
			questions, end := play(student, student.Type(fmt.Sprintf("/guess seed:%d", seed)), secret)
			end.Shows(resultTitle(secret))
			if got := complementPattern(questions); len(questions) != 5 || got != pattern {
				t.Fatalf("seed %d asked with the pattern %s, want %s", seed, got, pattern)
			}
		}
	}
}

func TestEverySingleLieIsFound(t *testing.T) {
	t.Parallel()
	student := newStudent(t)
	for secret := range 32 {
		for lie := range 10 {
			first := student.Type(fmt.Sprintf("/guess mode:liar seed:%d", secret*10+lie))
			questions, end := play(student, first, secret, lie)
			verdict := fmt.Sprintf("You lied on question %d.", lie)
			if lie == 0 {
				verdict = "You told the truth"
			}
			end.Shows(resultTitle(secret), verdict, "only if you lied at most once")
			if len(questions) != 9 {
				t.Fatalf("%d questions, want 9", len(questions))
			}
		}
	}
}

func TestAnswersThatNoSingleLieExplainsGetAnHonestMessage(t *testing.T) {
	student := newStudent(t)
	end := finish(student, student.Type("/guess mode:liar"), 22, 4, 8).Shows("No single lie explains")
	if strings.Contains(end.Text(), "Your number is") {
		t.Errorf("the bot named a number:\n%s", end.Text())
	}
	student.Press(end, "Explain").Shows("1100 = 8 + 4 = 12", "there is no question 12")
}

func TestBitsSetTheRangeAndEverythingFitsAPhone(t *testing.T) {
	student := newStudent(t)
	for mode, questionCounts := range map[string][]int{"classic": {3, 4, 5, 6, 7}, "liar": {6, 7, 9, 10, 11}} {
		for i, questionCount := range questionCounts {
			bits := 3 + i
			largest := 1<<bits - 1
			first := student.Type(fmt.Sprintf("/guess %d %s", bits, mode))
			first.Shows(fmt.Sprintf("0 to %d.", largest), fmt.Sprintf("1 of %d\n", questionCount))

			var lies []int
			if mode == "liar" {
				lies = []int{questionCount}
			}
			questions, end := play(student, first, largest, lies...)
			end.Shows(resultTitle(largest))
			for _, view := range append(questions, student.Press(end, "Explain")) {
				for line := range strings.SplitSeq(view.Code(), "\n") {
					if len(line) > 32 {
						t.Errorf("over 32 columns: %q", line)
					}
				}
			}
		}
	}
}

func TestARepeatedQuestionSaysThatItIsOnPurpose(t *testing.T) {
	student := newStudent(t)
	notes := map[string]bool{}
	for seed := range 20 {
		first := student.Type(fmt.Sprintf("/guess bits:%d mode:liar seed:%d", 3+seed%5, seed))
		questions, _ := play(student, first, 1)
		for i, question := range questions[1:] {
			previous, set := numbersShown(questions[i]), numbersShown(question)
			switch {
			case slices.Equal(previous, set):
				notes["same"] = true
				question.Shows("the same set as the last one, on purpose")
			case !slices.ContainsFunc(set, func(n int) bool { return slices.Contains(previous, n) }):
				notes["opposite"] = true
				question.Shows("the opposite of the last set, on purpose")
			case strings.Contains(question.Text(), "on purpose"):
				t.Errorf("a new question claims to be a repeat:\n%s", question.Text())
			}
		}
	}
	if len(notes) != 2 {
		t.Errorf("these seeds gave only %v", notes)
	}
}

func TestExplainWorksThroughThePlayersOwnAnswers(t *testing.T) {
	student := newStudent(t)
	end := finish(student, student.Type("/guess seed:2026"), 22).Offers("Undo", "Quit", "Play again", "Explain")
	student.Press(end, "Explain").IsPrivate().Shows("10110 = 16 + 4 + 2 = 22", `
Q  Worth  Set         You  Bit
1     16  plain       Yes    1
2      8  complement  Yes    0
3      4  complement  No     1
4      2  plain       Yes    1
5      1  plain       No     0
`)
	end.Now().Shows(resultTitle(22))

	for secret, sum := range map[int]string{0: "**00000 = 0**", 4: "**00100 = 4**"} {
		student.Press(finish(student, student.Type("/guess"), secret), "Explain").Shows(sum)
	}
}

func TestExplainShowsTheSyndrome(t *testing.T) {
	student := newStudent(t)
	explain := func(lie int) bottest.View {
		end := finish(student, student.Type("/guess mode:liar seed:2026"), 22, lie)
		return student.Press(end, "Explain").IsPrivate().Shows("10110 = 16 + 4 + 2")
	}
	explain(0).Shows("**syndrome** is 0")
	explain(4).Shows("0100 = 4", "digits are unharmed")
	explain(6).Shows("0110 = 4 + 2 = 6", "flipped its bit back", `
Q    1 2 3 4 5 6 7 8 9
You  N N N N N Y Y N Y
Flip . x x . . x . . x
Bit  0 1 1 0 0 0 1 0 0
C1   0 . 1 . 0 . 1 . 0 ok
C2   . 1 1 . . 0 1 . . odd
C4   . . . 0 0 0 1 . . odd
C8   . . . . . . . 0 0 ok
`)
}

func TestUndoTakesBackAMisTapEvenOnTheLastQuestion(t *testing.T) {
	student := newStudent(t)
	questions, view := play(student, student.Type("/guess"), 13, 5)
	view.Shows(resultTitle(12))
	for _, question := range slices.Backward(questions) {
		view = student.Press(view, "Undo").Shows(question.Text())
	}
	finish(student, view.Offers("Yes", "No", "Quit"), 13).Shows(resultTitle(13))
}

func TestQuitWorksAtEveryQuestionAndKeepsAResult(t *testing.T) {
	student := newStudent(t)
	for answered := range 6 {
		view := student.Type("/guess")
		for range answered {
			view = student.Press(view, trueAnswer(view, 9))
		}
		want := "You quit this game"
		if answered == 5 {
			want = resultTitle(9)
		}
		student.Press(view, "Quit")
		view.Now().Shows(want, "</guess:").Offers()
		student.Press(view, "Quit").Shows("has ended").Offers()
	}
}

func TestPlayAgainKeepsTheSettingsAndDrawsANewSeed(t *testing.T) {
	student := newStudent(t)
	end := finish(student, student.Type("/guess bits:3 mode:liar seed:123456789 private:true"), 5)
	again := student.Press(end, "Play again").IsPrivate().Shows("Question 1 of 6", "liar · 3 bits")
	if strings.Contains(again.Text(), "123456789") || len(student.Sees()) != 1 {
		t.Errorf("want a new seed on the same message, got %d messages and:\n%s", len(student.Sees()), again.Text())
	}
	finish(student, again, 2, 1).Shows(resultTitle(2), "question 1.")
}
