// Package guess is the binary number trick. The player thinks of a number, and
// each question asks for one of its binary digits, disguised as a set of numbers.
package guess

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// The number of binary digits in the player's number.
const (
	MinBits     = 3
	DefaultBits = 5
	MaxBits     = 7
)

// Mode says whether the player may lie.
type Mode string

// The modes of play.
const (
	Classic Mode = "classic" // every answer is true
	Liar    Mode = "liar"    // at most one answer is false
)

// The moves that the rules refuse.
var (
	ErrFinished      = errors.New("every question has been answered")
	ErrNothingToUndo = errors.New("there is no answer to take back")
)

// Game is one round of the trick. A move returns a new Game and leaves the old one as it was.
type Game struct {
	Bits int    `json:"bits"`
	Mode Mode   `json:"mode"`
	Seed uint64 `json:"seed"`
	// Complements says, for each question, whether it shows the numbers that its set leaves out.
	Complements []bool `json:"complements"`
	// Answers holds true for each Yes so far, and false for each No.
	Answers []bool `json:"answers"`
}

// New starts a game. The same arguments always give the same questions.
func New(bitCount int, mode Mode, seed uint64) (Game, error) {
	if bitCount < MinBits || bitCount > MaxBits {
		return Game{}, fmt.Errorf("bits must be from %d to %d", MinBits, MaxBits)
	}
	if mode != Classic && mode != Liar {
		return Game{}, fmt.Errorf("mode must be %s or %s", Classic, Liar)
	}
	g := Game{Bits: bitCount, Mode: mode, Seed: seed}
	coin := rand.NewPCG(seed, seed)
	for range g.Masks() {
		g.Complements = append(g.Complements, coin.Uint64()%2 == 1)
	}
	return g, nil
}

// Max is the largest number that the player may think of.
func (g Game) Max() int { return 1<<g.Bits - 1 }

// Questions is how many questions the game asks.
func (g Game) Questions() int { return len(g.Complements) }

// Finished reports whether every question has been answered.
func (g Game) Finished() bool { return len(g.Answers) == g.Questions() }

// HalfPlayed reports whether some questions have been answered, and some have not.
func (g Game) HalfPlayed() bool { return len(g.Answers) > 0 && !g.Finished() }

// Masks gives the binary digits that each question is about, as the sum of their
// values. A classic game of 5 bits asks about 16, 8, 4, 2 and 1 in turn.
func (g Game) Masks() []int {
	digits := make([]int, g.Bits)
	for i := range digits {
		digits[i] = 1 << (g.Bits - 1 - i)
	}
	if g.Mode == Liar {
		return insertChecks(digits)
	}
	return digits
}

// Set lists the numbers shown with a question, which is counted from 0.
// They are those with an odd count of 1s among the question's digits. For a
// question about one digit, that is simply those where the digit is 1.
func (g Game) Set(question int) []int {
	mask := g.Masks()[question]
	set := make([]int, 0, 1<<(g.Bits-1))
	for n := range g.Max() + 1 {
		odd := bits.OnesCount(uint(n&mask))%2 == 1
		if odd != g.Complements[question] {
			set = append(set, n)
		}
	}
	return set
}

// Answer records whether the player's number is in the set of the open question.
func (g Game) Answer(yes bool) (Game, error) {
	if g.Finished() {
		return g, ErrFinished
	}
	g.Answers = append(slices.Clone(g.Answers), yes)
	return g, nil
}

// Undo takes back the last answer.
func (g Game) Undo() (Game, error) {
	if len(g.Answers) == 0 {
		return g, ErrNothingToUndo
	}
	g.Answers = g.Answers[:len(g.Answers)-1]
	return g, nil
}

// Word turns each answer into a bit: Yes is 1 and No is 0, or the reverse for a complement.
func (g Game) Word() []int {
	word := make([]int, len(g.Answers))
	for i, yes := range g.Answers {
		if yes != g.Complements[i] {
			word[i] = 1
		}
	}
	return word
}

// Result is what the answers reveal.
type Result struct {
	Number int
	// Lie is the question that was answered falsely, counted from 1, or 0 if none was.
	Lie int
}

// Result finds the player's number. It reports false if questions remain, or if
// no single lie explains the answers.
func (g Game) Result() (Result, bool) {
	if !g.Finished() {
		return Result{}, false
	}
	if g.Mode == Classic {
		return Result{Number: Number(g.Answers, g.Complements)}, true
	}
	lie := Syndrome(g.Word())
	if lie > g.Questions() {
		return Result{}, false
	}
	return Result{Number: Number(g.correctedAnswers(lie)), Lie: lie}, true
}

// Number reads the answers as binary
// digits. Each new digit doubles what
// came before it.
func Number(answers, complements []bool) int {
	number := 0
	for i, yes := range answers {
		digit := 0
		if yes {
			digit = 1
		}
		if complements[i] { // Yes means 0
			digit = 1 - digit
		}
		number = number*2 + digit
	}
	return number
}
