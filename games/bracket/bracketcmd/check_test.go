package bracketcmd_test

import (
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/bracket"
	"recess/internal/quiz"
)

// newLab returns a function that submits an output to the form on a classmate's bracket of 2.
func newLab(t *testing.T) func(output string) bottest.View {
	t.Helper()
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	form := student.Press(room.Student(2).Type("/bracket 2"), "Check mine")
	return func(output string) bottest.View { return student.Submit(form, output).IsPrivate() }
}

func wantStart(t *testing.T, verdict bottest.View, start string) {
	t.Helper()
	if !strings.HasPrefix(verdict.Content, start) {
		t.Errorf("want a start of %q, got:\n%s", start, verdict.Content)
	}
}

func TestARightOutputIsCorrectWhateverBracketWasPressed(t *testing.T) {
	check := newLab(t)
	for reading, output := range map[string]string{
		"I read 8 seeds: 1, 8, 5, 4, 3, 6, 7 and 2.": "[[1, 8], [5, 4], [3, 6], [7, 2]]",

		"I skipped 5 numbers": "Enter the number of players: 8\n" +
			"Match 1: 1 vs 8\nMatch 2: 5 vs 4\nMatch 3: 3 vs 6\nMatch 4: 7 vs 2",
		"only the largest": "Round 1\n1-8 5-4 3-6 7-2\nRound 2\n1-4 3-2\nRound 3\n1-2",
	} {
		wantStart(t, check(output).Shows(reading).Offers("Check another"), "Correct: that is the bracket of 8.")
	}
}

func TestAWrongOutputGetsItsFirstWrongPlaceAndTheLikelyCause(t *testing.T) {
	check := newLab(t)
	for output, want := range map[string][]string{
		"1 8 5 4 3 6 7 7":   {"place 8 (in match 4) has 7", "of 8 has 2", "2 is missing. Seed 7 is repeated"},
		"1 9 5 4 3 6 7 2":   {"place 2 ", "Seed 8 is missing. Seed 9 is outside 1 to 8"},
		"0 7 4 3 2 5 6 1":   {"place 1 ", "counting from 0", "Add 1 to each"},
		"1 8 4 5 2 7 3 6":   {"place 3 ", "pairs are right, but in another order", "sides", "odd seed first"},
		"1 8 2 7 3 6 4 5":   {"place 3 ", "another order", "1 meets 2 in round 2, where it should meet 4"},
		"1 8 5 3 4 6 7 2":   {"place 4 ", "5 should play 4, not 3"},
		"1 2 3 4 5 6 7 8":   {"place 2 ", "only sorted"},
		"1 8 4 3 6 7 2":     {"place 3 ", "7 seeds", "power of two", "Seed 5 is missing"},
		"1 8 5 4 3 6 7 2 2": {"ends at place 8, but you go on with 2", "Seed 2 is repeated"},
		"[1, 8, 5, 4]":      {"place 5 is empty", "stops early", "Seeds 2, 3, 6 and 7 are missing"},
		"2 1":               {"place 1 ", "swapped"},
		"8":                 {"You have 1 seed"},
		"1 4 2.5 2":         {"place 3 has 2.5", "not a whole number"},
		"1 99999999999":     {"far too large"},
	} {
		wantStart(t, check(output).Shows(want...).Offers("Try again"), "Not quite: ")
	}
}

func TestTextWithoutSeedsGetsAClearMessageAndAnotherTry(t *testing.T) {
	student := newStudent(t)
	form := student.Press(student.Type("/bracket 8"), "Check mine")
	student.Submit(form, "Round 1").IsPrivate().Shows("no seeds")
	refusal := student.Submit(form, "@everyone ```[x](y)").IsPrivate().Shows("no numbers").Lacks("everyone")
	wantStart(t, student.Submit(student.Press(refusal, "Try again"), "@everyone 1 2").Lacks("everyone"), "Correct")
}

func TestTheLargestBracketFitsAndTheNextIsSeenToBeCutOff(t *testing.T) {
	check := newLab(t)
	seeds, _ := bracket.Order(512)
	wantStart(t, check("["+quiz.Numbers(seeds, ", ")+"]"), "Correct: that is the bracket of 512.")

	seeds, _ = bracket.Order(1024)
	for _, separator := range []string{"\n", ", "} {
		pasted := strings.TrimSpace(quiz.Numbers(seeds, separator)[:4000])
		wantStart(t, check(pasted).Shows("cut off", "4,000 characters", "fits is 512"), "Not quite")
	}
}

func TestAWrongOutputThatHoldsARightBracketIsNotCorrect(t *testing.T) {
	check := newLab(t)
	for output, want := range map[string]string{
		"1 4 3 2 0 0 0":                         "Seed 0 is outside",
		"[1, 4, 3, 2, 2, 2]":                    "Seed 2 is repeated",
		"1 4 3 2 -1 -1":                         "Seed -1 is outside",
		"Round 1: 1 v 4, 3 v 2\nRound 2: 1 v 1": "Seed 1 is repeated",
		"1 vs 1\n2 vs 2":                        "repeated",
		"(1, 1)\n(2, 2)":                        "repeated",
		"0 vs 1\n1 vs 2":                        "repeated",
		"[1, 2, None, None]":                    "2 empty places",
		"1\n2\nnull\nnull":                      "2 empty places",
		"Enter number of players: 8\n1 vs 2":    "speaks of 8 players, but that is the bracket of 2",
		"Bracket of 16: 1 8 5 4 3 6 7 2":        "speaks of 16 players",
		"1 vs 2\nIndexError: out of range":      "stopped with an error",
	} {
		wantStart(t, check(output).Shows(want), "Not quite: ")
	}
}

func TestALimitOrARemarkDoesNotMakeARightOutputWrong(t *testing.T) {
	check := newLab(t)
	for _, remark := range []string{
		"Brackets for up to 64 players", "Max players: 64", "Works for 2 to 64 players", "2-64 teams", "Errors: none",
	} {
		wantStart(t, check(remark+"\n1 vs 4\n3 vs 2"), "Correct: that is the bracket of 4.")
	}
	wantStart(t, check("1 Max vs 4 Bob\n3 Ada vs 2 Tim"), "Correct: that is the bracket of 4.")
	wantStart(t, check("Match: 1 vs 2\nMatch: None vs None"), "Not quite")
}
