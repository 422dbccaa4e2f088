package guessweb

import (
	"strconv"
	"strings"

	"recess/games/guess"
	"recess/games/guess/guessquiz"
	"recess/internal/words"
)

// ending is a finished game's result, with the working that leads to it.
type ending struct {
	guess.Result
	// IsFound is false if no single lie explains the answers.
	IsFound bool
	// Choices is how many numbers the player could have thought of.
	Choices int
	// Sum is the number in binary and as a sum, as in "101 = 4 + 1 = 5".
	Sum      string
	Readings []reading
	// OddChecks adds up the checks that failed, as in "1 + 4 = 5". It is empty if none did.
	OddChecks string
}

// reading is what one answer gave away. It is a check if Watches is set, and otherwise a binary digit.
type reading struct {
	card
	// Bit is the answer as a bit, and Digit is the same with any lie put right.
	Bit, Digit int
	IsLie      bool
	Worth      int

	// Watches lists the cards that a check covers, and Ones counts the 1s among their bits.
	Watches string
	Ones    int
	IsOdd   bool
}

func endingOf(g guess.Game) ending {
	result, isFound := g.Result()
	e := ending{Result: result, IsFound: isFound, Choices: g.Max() + 1, Sum: guessquiz.BinarySum(result.Number, g.Bits)}
	word, masks := g.Word(), g.Masks()
	var oddChecks []string
	for i, c := range cardsOf(g) {
		r := reading{card: c, Bit: word[i], Digit: word[i], IsLie: c.Question == result.Lie}
		if r.IsLie {
			r.Digit = 1 - r.Bit
		}
		if g.Mode == guess.Liar && guess.IsCheck(c.Question) {
			r.Watches, r.Ones = watchedBy(c.Question, word)
			r.IsOdd = r.Ones%2 == 1
		} else {
			r.Worth = masks[i]
		}
		if r.IsOdd {
			oddChecks = append(oddChecks, strconv.Itoa(c.Question))
		}
		e.Readings = append(e.Readings, r)
	}
	e.OddChecks = strings.Join(oddChecks, " + ")
	if len(oddChecks) > 1 {
		e.OddChecks += " = " + strconv.Itoa(guess.Syndrome(word))
	}
	return e
}

// watchedBy lists the questions that a check covers, and counts the 1s among their bits.
func watchedBy(check int, word []int) (list string, ones int) {
	var questions []string
	for i, bit := range word {
		if guess.Covers(check, i+1) {
			questions = append(questions, strconv.Itoa(i+1))
			ones += bit
		}
	}
	return words.List(questions), ones
}
