package bracketquiz_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/games/bracket"
	"recess/games/bracket/bracketquiz"
	"recess/internal/quiz"
	"recess/internal/quiz/quiztest"
)

func allForms() []quiz.Form {
	return slices.Concat(bracketquiz.RecursionForms(), bracketquiz.TreeForms())
}

func markers() map[string]quiztest.Marker {
	run := quiztest.Solver(func(t *testing.T, p quiz.Prompt) string { return quiztest.Output(t, p.Listing) })
	counting := func(pick func(tally) int) quiztest.Marker {
		return quiztest.Solver(func(_ *testing.T, p quiz.Prompt) string { return strconv.Itoa(pick(play(p))) })
	}
	return map[string]quiztest.Marker{
		"next row":        followsTheRule,
		"base case":       printsWhatIsAsked,
		"what is printed": run,
		"which call":      quiztest.Solver(watchTheCalls),
		"rounds":          counting(func(total tally) int { return total.rounds }),
		"byes":            counting(func(total tally) int { return total.byes }),
		"matches":         counting(func(total tally) int { return total.matches }),
		"meeting":         quiztest.Solver(playUntilTheyMeet),
	}
}

func TestEveryFormAgreesWithAPlainComputation(t *testing.T) {
	quiztest.CheckAll(t, allForms(), markers())
}

func TestQuestionsAboutABracketOfAnySizeAreRight(t *testing.T) {
	for size := bracket.MinSize; size <= bracket.MaxSize; size *= 2 {
		for _, form := range bracketquiz.FormsAboutBracket(size) {
			quiztest.CheckSeeds(t, form, markers()[form.Name], 30)
		}
	}
}

func TestQuestionsAboutATournamentOfAnySizeAreRight(t *testing.T) {
	for _, entrants := range []int{2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 37, 512, 513, 1015, 1016, 1021, 1023, 1024} {
		for _, form := range bracketquiz.FormsAboutTournament(entrants) {
			quiztest.CheckSeeds(t, form, markers()[form.Name], 30)
		}
	}
}

func TestEachTopicHasEnoughQuestions(t *testing.T) {
	for _, forms := range [][]quiz.Form{bracketquiz.RecursionForms(), bracketquiz.TreeForms()} {
		prompts := map[string]bool{}
		for seed := range int64(quiztest.Seeds) {
			q := quiz.AskOneOf(forms, seed)
			prompts[fmt.Sprint(q.Prompt, q.Options[q.Answer].Text)] = true
		}
		if len(prompts) < 200 {
			t.Errorf("%s has %d questions, however their wrong options vary", forms[0].Topic, len(prompts))
		}
	}
}

func followsTheRule(_ *testing.T, p quiz.Prompt, option string) bool {
	asked, got := quiztest.Ints(p.Ask), quiztest.Ints(option)
	for i, seed := range asked[1:3] {
		pair := got[2*i : 2*i+2]
		if !slices.Contains(pair, seed) || pair[0]+pair[1] != asked[3]+1 || pair[0]%2 == 0 {
			return false
		}
	}
	return true
}

func edited(listing []string, oldAndNew ...string) []string {
	return strings.Split(strings.NewReplacer(oldAndNew...).Replace(strings.Join(listing, "\n")), "\n")
}

// printsWhatIsAsked stops at N = 0 with a huge number, since from there the calls would never end.
func printsWhatIsAsked(t *testing.T, p quiz.Prompt, option string) bool {
	baseCase := strings.Replace(option, "then", "then\n", 1) + "\nelse if N = 0 then\nreturn 1000000\nend if"
	return quiztest.Output(t, edited(p.Listing, "???", baseCase)) == strconv.Itoa(quiztest.Ints(p.Ask)[0])
}

// watchTheCalls runs the listing with an output added where each call starts, or where it returns.
func watchTheCalls(t *testing.T, p quiz.Prompt) string {
	program := edited(p.Listing, "return", "output N\nreturn")
	if strings.Contains(p.Ask, "made") {
		program = edited(p.Listing, "method rounds(N)", "method rounds(N)\noutput N")
	}
	place := quiztest.Ints(p.Ask)[1]
	return "rounds(" + strings.Fields(quiztest.Output(t, program))[place-1] + ")"
}

type tally struct{ rounds, byes, matches int }

// play knocks entrants out round by round. Each round leaves the largest power of two below those still in.
func play(p quiz.Prompt) (total tally) {
	numbers := quiztest.Ints(p.Given)
	stillIn := numbers[0]
	switch {
	case strings.Contains(p.Given, "more enter"):
		stillIn += numbers[1]
	case strings.Contains(p.Given, "leave"):
		stillIn -= numbers[1]
	}
	for stillIn > 1 {
		left := 1
		for 2*left < stillIn {
			left *= 2
		}
		total.rounds++
		total.matches += stillIn - left
		total.byes += stillIn - 2*(stillIn-left)
		stillIn = left
	}
	if strings.Contains(p.Given, "third place") {
		total.matches++
	}
	return total
}

func playUntilTheyMeet(_ *testing.T, p quiz.Prompt) string {
	seeds := quiztest.Ints(p.Ask)
	var groups [][]int
	for _, line := range p.Listing {
		groups = append(groups, quiztest.Ints(line))
	}
	hasBoth := func(group []int) bool { return slices.Contains(group, seeds[0]) && slices.Contains(group, seeds[1]) }
	round := 1
	for ; !slices.ContainsFunc(groups, hasBoth); round++ {
		var joined [][]int
		for pair := range slices.Chunk(groups, 2) {
			joined = append(joined, slices.Concat(pair[0], pair[1]))
		}
		groups = joined
	}
	return strconv.Itoa(round)
}
