package guess

import "math/bits"

// Liar mode is a Hamming code. Number the questions from 1. Questions 1, 2, 4
// and 8 are checks, and the others ask for the digits of the number. Check C
// covers each question whose own number, in binary, includes C, and is chosen so
// that true answers put an even count of 1s among the questions that it covers.
//
// A lie on question 6 = 4 + 2 therefore upsets checks 4 and 2 and no others:
// the failed checks add up to the number of the question that was the lie.

// IsCheck reports whether a question, counted from 1, is a check in liar mode.
func IsCheck(question int) bool { return bits.OnesCount(uint(question)) == 1 }

// Covers reports whether a check includes a question. Both are counted from 1.
func Covers(check, question int) bool { return question&check != 0 }

// Repeats reports whether a question, counted from 0, is about the same digit as the one before it.
// A check that covers only one other question has to be.
func (g Game) Repeats(question int) bool {
	masks := g.Masks()
	return question > 0 && masks[question] == masks[question-1]
}

// Syndrome finds the lie in a word of
// bits. It adds up the checks that
// cover an odd count of 1s, so it is 0
// if every answer was true.
func Syndrome(word []int) int {
	lie := 0
	for check := 1; check <= len(word); check *= 2 {
		ones := 0
		for i, bit := range word {
			if Covers(check, i+1) {
				ones += bit
			}
		}
		if ones%2 == 1 {
			lie += check
		}
	}
	return lie
}

// insertChecks takes the masks that ask for single digits, and returns them with the checks' masks in place.
func insertChecks(digits []int) []int {
	var masks []int
	for _, digit := range digits {
		for IsCheck(len(masks) + 1) {
			masks = append(masks, 0)
		}
		masks = append(masks, digit)
		for check := 1; check < len(masks); check *= 2 {
			if Covers(check, len(masks)) {
				masks[check-1] |= digit
			}
		}
	}
	return masks
}

// correctedAnswers flips the lie back and drops the checks, which leaves the questions about the number's digits.
func (g Game) correctedAnswers(lie int) (answers, complements []bool) {
	for i, yes := range g.Answers {
		if i+1 == lie {
			yes = !yes
		}
		if !IsCheck(i + 1) {
			answers = append(answers, yes)
			complements = append(complements, g.Complements[i])
		}
	}
	return answers, complements
}
