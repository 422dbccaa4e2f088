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

// numbersShown reads the set of numbers from a question.
func numbersShown(question bottest.View) []int {
	var set []int
	for field := range strings.FieldsSeq(question.Code()) {
		n, _ := strconv.Atoi(field)
		set = append(set, n)
	}
	return set
}

// trueAnswer returns the button that a truthful player who thinks of secret would press.
func trueAnswer(question bottest.View, secret int) string {
	if slices.Contains(numbersShown(question), secret) {
		return "Yes"
	}
	return "No"
}

// play answers every question from what the message shows. lies are the questions to answer falsely, counted from 1.
// It returns the questions that were asked, and the message with the result.
func play(player bottest.Member, view bottest.View, secret int, lies ...int) ([]bottest.View, bottest.View) {
	opposite := map[string]string{"Yes": "No", "No": "Yes"}
	var questions []bottest.View
	for slices.Contains(view.Buttons(), "Yes") {
		questions = append(questions, view)
		answer := trueAnswer(view, secret)
		if slices.Contains(lies, len(questions)) {
			answer = opposite[answer]
		}
		view = player.Press(view, answer)
	}
	return questions, view
}

// finish is like play, but returns only the message with the result.
func finish(player bottest.Member, view bottest.View, secret int, lies ...int) bottest.View {
	_, end := play(player, view, secret, lies...)
	return end
}

func resultTitle(secret int) string { return fmt.Sprintf("Your number is %d\n", secret) }

// complementPattern spells out which questions showed a complement. Only a complement holds 0.
func complementPattern(questions []bottest.View) string {
	var pattern []bool
	for _, question := range questions {
		pattern = append(pattern, slices.Contains(numbersShown(question), 0))
	}
	return fmt.Sprint(pattern)
}
