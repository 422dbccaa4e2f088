package bracket

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Score is a match's score with the winner's side first, such as "3–1". It is empty if none was reported.
type Score string

// scoreDash is not a hyphen, since a spreadsheet would take 3-1 for a date.
const scoreDash = "–"

// The refusals of a score.
var (
	ErrScoreForm     = errors.New("a score is two whole numbers of up to six digits")
	ErrScoreLoses    = errors.New("the score has the winner behind")
	ErrScoreLevel    = errors.New("the score is level, but there is a winner")
	ErrScoreNotLevel = errors.New("the score of a draw is not level")
)

var typedScore = regexp.MustCompile(`^\s*(\d{1,6})\s*[:\p{Pd}−]\s*(\d{1,6})\s*$`)

// ParseScore reads a score as people type it: 3-1, 3:1 or 3 – 1. It fails with ErrScoreForm.
func ParseScore(typed string) (Score, error) {
	found := typedScore.FindStringSubmatch(norm.NFKC.String(typed))
	if found == nil {
		return "", ErrScoreForm
	}
	// The pattern allows only numbers that can be read.
	winner, _ := strconv.Atoi(found[1])
	loser, _ := strconv.Atoi(found[2])
	return NewScore(winner, loser), nil
}

// NewScore makes a score of what the winner and the loser scored.
func NewScore(winner, loser int) Score { return Score(fmt.Sprint(winner, scoreDash, loser)) }

// Numbers returns what NewScore was given. For an empty score, it returns nothing.
func (s Score) Numbers() []int {
	if s == "" {
		return nil
	}
	winnerDigits, loserDigits := s.sides()
	winner, _ := strconv.Atoi(winnerDigits)
	loser, _ := strconv.Atoi(loserDigits)
	return []int{winner, loser}
}

func (s Score) sides() (winner, loser string) {
	winner, loser, _ = strings.Cut(string(s), scoreDash)
	return winner, loser
}

// Check fails if the score contradicts a win, or a draw.
func (s Score) Check(isDraw bool) error {
	numbers := s.Numbers()
	switch {
	case numbers == nil:
		return nil
	case isDraw && numbers[0] != numbers[1]:
		return ErrScoreNotLevel
	case !isDraw && numbers[0] == numbers[1]:
		return ErrScoreLevel
	case numbers[0] < numbers[1]:
		return ErrScoreLoses
	}
	return nil
}
