package guesscmd

import (
	"fmt"
	"strings"

	"recess/class/lesson"
	"recess/games/guess"
	"recess/games/guess/guessquiz"
	"recess/internal/quiz"
)

// exampleOf writes a finished game for the buttons under its Explain, as in "classic 5 2026 YYNYN".
func exampleOf(g guess.Game) string {
	var answers strings.Builder
	for _, yes := range g.Answers {
		answers.WriteString(choose(yes, "Y", "N"))
	}
	return fmt.Sprintf("%s %d %d %s", g.Mode, g.Bits, g.Seed, answers.String())
}

// replay plays the game in an example again.
func replay(example string) (guess.Game, error) {
	var g guess.Game
	var answers string
	if _, err := fmt.Sscan(example, &g.Mode, &g.Bits, &g.Seed, &answers); err != nil {
		return g, fmt.Errorf("read the example %q: %w", example, err)
	}
	g, err := guess.New(g.Bits, g.Mode, g.Seed)
	for _, answer := range answers {
		g.Answers = append(g.Answers, answer == 'Y')
	}
	return g, err
}

func formsAbout(example string) ([]quiz.Form, error) {
	g, err := replay(example)
	if err != nil {
		return nil, err
	}
	return guessquiz.FormsAbout(g), nil
}

func codeFor(example string) (lesson.Code, error) {
	g, err := replay(example)
	if err != nil {
		return lesson.Code{}, err
	}
	if g.Mode == guess.Liar {
		return syndromeCode(g), nil
	}
	return numberCode(g), nil
}

// numberCode traces guess.Number, by calling it on one more answer each time.
func numberCode(g guess.Game) lesson.Code {
	trace := []string{"You  Set    digit  number"}
	for i, digit := range g.Word() {
		before := guess.Number(g.Answers[:i], g.Complements)
		after := guess.Number(g.Answers[:i+1], g.Complements)
		answer, set := choose(g.Answers[i], "Yes", "No"), choose(g.Complements[i], "compl.", "plain")
		trace = append(trace, fmt.Sprintf("%-3s  %-6s %5d  %2d*2+%d = %d", answer, set, digit, before, digit, after))
	}
	return lesson.Code{
		File: "games/guess/guess.go", Source: guess.GuessSource, Function: "Number",
		Call:  "With your answers, the loop runs once for each row. The last `number` is the one that it returns.",
		Trace: trace,
	}
}

// syndromeCode traces guess.Syndrome.
func syndromeCode(g guess.Game) lesson.Code {
	word := g.Word()
	return lesson.Code{
		File: "games/guess/hamming.go", Source: guess.HammingSource, Function: "Syndrome",
		Call: "Your answers give the word `" + quiz.Numbers(word, " ") + "`. " +
			"The outer loop runs once for each row, and adds each odd check to `lie`.",
		Trace: append(guessquiz.CheckCounts(word), "", fmt.Sprint("return ", guess.Syndrome(word))),
	}
}
