package guesscmd_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/bot/bottest"
)

func newStudent(t *testing.T) bottest.Member {
	t.Helper()
	return bottest.New(t, bottest.Options{}).Student(1)
}

func numbers(question bottest.View) []int {
	var set []int
	for field := range strings.FieldsSeq(question.Code()) {
		n, _ := strconv.Atoi(field)
		set = append(set, n)
	}
	return set
}

// truth is the button that a player who thinks of secret should press.
func truth(question bottest.View, secret int) string {
	if slices.Contains(numbers(question), secret) {
		return "Yes"
	}
	return "No"
}

// play answers from what is shown, falsely on the given questions, and returns the questions and the end.
func play(player bottest.Member, view bottest.View, secret int, lies ...int) (questions []bottest.View, end bottest.View) {
	for slices.Contains(view.Buttons(), "Yes") {
		questions = append(questions, view)
		label := truth(view, secret)
		if slices.Contains(lies, len(questions)) {
			label = map[string]string{"Yes": "No", "No": "Yes"}[label]
		}
		view = player.Press(view, label)
	}
	return questions, view
}

func finish(player bottest.Member, view bottest.View, secret int, lies ...int) bottest.View {
	_, end := play(player, view, secret, lies...)
	return end
}

func announces(secret int) string { return fmt.Sprintf("Your number is %d\n", secret) }

// complements spells out which sets were complements: only those hold 0.
func complements(questions []bottest.View) string {
	var pattern []bool
	for _, question := range questions {
		pattern = append(pattern, slices.Contains(numbers(question), 0))
	}
	return fmt.Sprint(pattern)
}

func TestTheFirstReplyAsksQuestionOne(t *testing.T) {
	question := newStudent(t).Type("/guess seed:2026").IsPublic().Shows("0 to 31", "Question 1 of 5", "seed 2026").Offers("Yes", "No", "Quit")
	const want = "16  17  18  19\n20  21  22  23\n24  25  26  27\n28  29  30  31"
	if question.Code() != want {
		t.Errorf("got\n%s\nwant\n%s", question.Code(), want)
	}
}

func TestEveryNumberIsFoundUnderEveryComplementPattern(t *testing.T) {
	t.Parallel()
	student := newStudent(t)
	seen := map[string]bool{}
	for seed := 0; len(seen) < 32; seed++ {
		if seed == 1000 {
			t.Fatalf("only %d patterns in %d seeds", len(seen), seed)
		}
		line := fmt.Sprintf("/guess seed:%d", seed)
		questions, _ := play(student, student.Type(line), 0)
		if seen[complements(questions)] {
			continue
		}
		seen[complements(questions)] = true
		for secret := range 32 {
			asked, end := play(student, student.Type(line), secret)
			end.Shows(announces(secret))
			if len(asked) != 5 || complements(asked) != complements(questions) {
				t.Fatalf("seed %d: asked %s, and %s before", seed, complements(asked), complements(questions))
			}
		}
	}
}

func TestEverySingleLieIsFound(t *testing.T) {
	t.Parallel()
	student := newStudent(t)
	for secret := range 32 {
		for lie := range 10 {
			questions, end := play(student, student.Type(fmt.Sprintf("/guess mode:liar seed:%d", secret*10+lie)), secret, lie)
			verdict := fmt.Sprintf("You lied on question %d.", lie)
			if lie == 0 {
				verdict = "You told the truth"
			}
			end.Shows(announces(secret), verdict, "only if you lied at most once")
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
		t.Errorf("it named a number:\n%s", end.Text())
	}
	student.Press(end, "Explain").Shows("1100 = 8 + 4 = 12", "there is no question 12")
}

func TestBitsSetTheRangeAndEverythingFitsAPhone(t *testing.T) {
	student := newStudent(t)
	for mode, counts := range map[string][]int{"classic": {3, 4, 5, 6, 7}, "liar": {6, 7, 9, 10, 11}} {
		for i, count := range counts {
			largest := 1<<(3+i) - 1
			first := student.Type(fmt.Sprintf("/guess %d %s", 3+i, mode)).Shows(fmt.Sprintf("0 to %d.", largest), fmt.Sprintf("1 of %d\n", count))
			questions, end := play(student, first, largest, map[string]int{"liar": count}[mode])
			end.Shows(announces(largest))
			for _, view := range append(questions, student.Press(end, "Explain")) {
				for line := range strings.Lines(view.Code()) {
					if len(strings.TrimSuffix(line, "\n")) > 32 {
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
		questions, _ := play(student, student.Type(fmt.Sprintf("/guess bits:%d mode:liar seed:%d", 3+seed%5, seed)), 1)
		for i, question := range questions[1:] {
			last, set := numbers(questions[i]), numbers(question)
			switch {
			case slices.Equal(last, set):
				notes["same"] = true
				question.Shows("the same set as the last one, on purpose")
			case !slices.ContainsFunc(set, func(n int) bool { return slices.Contains(last, n) }):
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
	end.Now().Shows(announces(22))

	for secret, sum := range map[int]string{0: "**00000 = 0**", 4: "**00100 = 4**"} {
		student.Press(finish(student, student.Type("/guess"), secret), "Explain").Shows(sum)
	}
}

func TestExplainShowsTheSyndrome(t *testing.T) {
	student := newStudent(t)
	explain := func(lie int) bottest.View {
		return student.Press(finish(student, student.Type("/guess mode:liar seed:2026"), 22, lie), "Explain").IsPrivate().Shows("10110 = 16 + 4 + 2")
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
	view.Shows(announces(12))
	for _, question := range slices.Backward(questions) {
		view = student.Press(view, "Undo").Shows(question.Text())
	}
	finish(student, view.Offers("Yes", "No", "Quit"), 13).Shows(announces(13))
}

func TestQuitWorksAtEveryQuestionAndKeepsAResult(t *testing.T) {
	student := newStudent(t)
	for answered := range 6 {
		view := student.Type("/guess")
		for range answered {
			view = student.Press(view, truth(view, 9))
		}
		want := "You quit this game"
		if answered == 5 {
			want = announces(9)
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
	finish(student, again, 2, 1).Shows(announces(2), "question 1.")
}
