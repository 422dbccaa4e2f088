// Package guessquiz makes practice questions from the number trick: on binary numbers, loops and Hamming codes.
package guessquiz

import (
	"math/rand/v2"
	"slices"

	"recess/games/guess"
	"recess/internal/quiz"
)

// Forms lists the questions for /practice.
func Forms() []quiz.Form {
	return []quiz.Form{
		whichNumber(func(rng *rand.Rand) guess.Game { return newGame(rng, guess.DefaultBits, guess.Classic) }),
		whichSet(guess.DefaultBits, func(rng *rand.Rand) int { return quiz.Between(rng, 1, 1<<guess.DefaultBits-2) }),
		{Topic: quiz.Loops, Name: "print a set", Draft: whatSetIsPrinted},
		{Topic: quiz.Loops, Name: "print the worths", Draft: whatWorthsArePrinted},
		{Topic: quiz.Loops, Name: "which condition", Draft: whichCondition},
		whichLie(func(rng *rand.Rand) guess.Game { return newGame(rng, quiz.Between(rng, 3, 5), guess.Liar) }),
		{Topic: quiz.Hamming, Name: "how many checks", Draft: howManyChecks},
	}
}

// FormsAbout lists the questions about one finished game. They use its sets, or its player's number.
func FormsAbout(g guess.Game) []quiz.Form {
	sameSets := func(*rand.Rand) guess.Game { return g }
	if g.Mode == guess.Liar {
		return []quiz.Form{whichLie(sameSets)}
	}
	result, _ := g.Result() // a finished classic game always has a result
	return []quiz.Form{whichNumber(sameSets), whichSet(g.Bits, func(*rand.Rand) int { return result.Number })}
}

// newGame starts a game that has both plain sets and complements.
func newGame(rng *rand.Rand, bits int, mode guess.Mode) guess.Game {
	for {
		g, _ := guess.New(bits, mode, rng.Uint64()) // the callers' bits and modes are all valid
		if slices.Contains(g.Complements, true) && slices.Contains(g.Complements, false) {
			return g
		}
	}
}

// playedTruthfully returns the game as it ends for an honest player who thinks of a number.
func playedTruthfully(g guess.Game, number int) guess.Game {
	g.Answers = make([]bool, g.Questions())
	for question := range g.Answers {
		g.Answers[question] = slices.Contains(g.Set(question), number)
	}
	return g
}

// plainGame is a classic game that shows no complement.
func plainGame(bits int) guess.Game {
	return guess.Game{Bits: bits, Mode: guess.Classic, Complements: make([]bool, bits)}
}

// worthsIn lists the worths of the binary digits that are 1 in a number, the largest first.
func worthsIn(number, bits int) (worths []int) {
	g := playedTruthfully(plainGame(bits), number)
	for question, worth := range g.Masks() {
		if g.Answers[question] {
			worths = append(worths, worth)
		}
	}
	return worths
}
