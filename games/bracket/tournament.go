package bracket

import (
	"errors"
	"fmt"
	"math/bits"
)

// How many can enter a tournament.
const (
	MinEntrants = 2
	MaxEntrants = 1024
	// MinForThirdPlace is the fewest entrants who fill two semi-finals, whose losers can then meet.
	MinForThirdPlace = 4
)

// The refusals of a tournament.
var (
	ErrEntrants = fmt.Errorf("a tournament takes %d to %d entrants", MinEntrants, MaxEntrants)
	ErrOut      = errors.New("the entrant has no match left")
	ErrWaiting  = errors.New("the entrant's opponent is undecided")
)

// Step is something that was reported: an entrant won a match, or gave up at it.
// A tournament is its steps, and everything else follows from them.
type Step struct {
	Match   int  `json:"match"`
	Seed    int  `json:"seed"`
	Forfeit bool `json:"forfeit,omitempty"`
}

// Tournament is a single-elimination tournament in play. Make one with Start.
type Tournament struct {
	entrants   int
	thirdPlace bool
	steps      []Step

	matches  []Match // indexed by match number
	reached  []int   // indexed by seed: the number of the entrant's latest match
	withdrew []bool  // indexed by seed: whether the entrant has forfeited
}

// SizeFor counts the places in the
// smallest bracket with room for all.
// It starts at the final, and adds one
// earlier round at a time. Each place
// that is left empty becomes a bye.
func SizeFor(entrants int) int {
	size := 2 // the final's two places
	for size < entrants {
		// In the round before, two places
		// feed each of these places.
		size *= 2
	}
	return size
}

// Byes is how many of the top seeds skip the first round.
func Byes(entrants int) int { return SizeFor(entrants) - entrants }

// Start seeds a tournament and replays its steps.
// With fewer entrants than MinForThirdPlace, the tournament has no third-place match.
func Start(entrants int, thirdPlace bool, steps ...Step) (*Tournament, error) {
	if entrants < MinEntrants || entrants > MaxEntrants {
		return nil, ErrEntrants
	}
	t := newTournament(entrants, thirdPlace && entrants >= MinForThirdPlace)
	for i, step := range steps {
		if !t.apply(step) {
			return nil, fmt.Errorf("step %d, %+v, does not follow from those before it", i+1, step)
		}
	}
	return t, nil
}

// newTournament fills a bracket whose size is the next power of two, and turns the seeds that
// nobody holds into byes. Each pair of the order adds up to size + 1, so the byes face the top
// seeds. Over half of the seeds are held, so no two byes meet.
func newTournament(entrants int, thirdPlace bool) *Tournament {
	size := SizeFor(entrants)
	t := &Tournament{
		entrants:   entrants,
		thirdPlace: thirdPlace,
		matches:    make([]Match, size),
		reached:    make([]int, entrants+1),
		withdrew:   make([]bool, entrants+1),
	}
	for number := range t.matches {
		t.matches[number] = Match{Number: number, Round: roundOf(number, size)}
	}
	firstMatch := size / 2
	for position, seed := range order(size) {
		if seed > entrants {
			seed = Bye
		}
		t.placeSeed(seed, firstMatch+position/2, position%2)
	}
	return t
}

// roundOf returns the round of a match. Each round before the final adds a binary digit to the matches' numbers.
func roundOf(number, size int) int {
	if number == ThirdPlace {
		return Rounds(size)
	}
	roundsBeforeFinal := bits.Len(uint(number)) - 1
	return Rounds(size) - roundsBeforeFinal
}

// Report records that an entrant won their open match. It fails with ErrOut or ErrWaiting.
func (t *Tournament) Report(winner int) error {
	m, hasMatch := t.Next(winner)
	if !hasMatch {
		return ErrOut
	}
	if !t.apply(Step{Match: m.Number, Seed: winner}) {
		return ErrWaiting
	}
	return nil
}

// Forfeit withdraws an entrant, who loses each match that they still have as soon as their opponent is known.
// It fails with ErrOut.
func (t *Tournament) Forfeit(seed int) error {
	m, hasMatch := t.Next(seed)
	if !hasMatch || !t.apply(Step{Match: m.Number, Seed: seed, Forfeit: true}) {
		return ErrOut
	}
	return nil
}

// apply carries out a step. If the step is not possible now, apply changes nothing and reports false.
func (t *Tournament) apply(step Step) bool {
	m, hasMatch := t.Next(step.Seed)
	if !hasMatch || m.Number != step.Match {
		return false
	}
	if !step.Forfeit && m.Status != Open { // a win needs an opponent, and a forfeit does not
		return false
	}
	t.steps = append(t.steps, step)
	if step.Forfeit {
		t.withdrew[step.Seed] = true
		t.updateStatus(m.Number)
	} else {
		t.decide(m.Number, step.Seed, Played)
	}
	return true
}

// placeSeed puts a seed on the upper (0) or the lower (1) side of a match.
func (t *Tournament) placeSeed(seed, number, side int) {
	t.matches[number].Seeds[side] = seed
	if seed != Bye {
		t.reached[seed] = number
	}
	t.updateStatus(number)
}

// updateStatus opens a match once both sides are known, or decides the match if it needs no play.
func (t *Tournament) updateStatus(number int) {
	m := &t.matches[number]
	upper, lower := m.Seeds[0], m.Seeds[1]
	switch {
	case upper == Undecided || lower == Undecided:
		m.Status = Waiting
	case upper == Bye || lower == Bye:
		t.decide(number, m.Opponent(Bye), Skipped)
	case t.withdrew[upper] && t.withdrew[lower]: // this can happen only in the third-place match
		m.Status = Forfeited
	case t.withdrew[upper]:
		t.decide(number, lower, Forfeited)
	case t.withdrew[lower]:
		t.decide(number, upper, Forfeited)
	default:
		m.Status = Open
	}
}

// decide records a match's winner, and moves them on to their next match.
// The loser of a semi-final moves on to the third-place match, if there is one.
func (t *Tournament) decide(number, winner int, status Status) {
	m := &t.matches[number]
	m.Winner, m.Status = winner, status
	if number > Final {
		t.placeSeed(winner, number/2, number%2)
	}
	isSemiFinal := number/2 == Final
	if isSemiFinal && t.thirdPlace {
		t.placeSeed(m.Loser(), ThirdPlace, number%2)
	}
}
