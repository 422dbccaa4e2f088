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
	// MinForThirdPlace is the fewest who fill two semi-finals, whose losers can then meet.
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

// Tournament is a single elimination in play. Its zero value is not usable.
type Tournament struct {
	entrants   int
	thirdPlace bool
	steps      []Step

	matches  []Match // by number
	reached  []int   // by seed, the number of the latest match
	withdrew []bool  // by seed
}

// SizeFor is the smallest bracket with room for some entrants.
func SizeFor(entrants int) int { return 1 << bits.Len(uint(max(entrants, MinSize)-1)) }

// Byes is how many of the top seeds skip the first round.
func Byes(entrants int) int { return SizeFor(entrants) - entrants }

// Start seeds a tournament and replays its steps. With fewer entrants than MinForThirdPlace, it has no third-place match.
func Start(entrants int, thirdPlace bool, steps ...Step) (*Tournament, error) {
	if entrants < MinEntrants || entrants > MaxEntrants {
		return nil, ErrEntrants
	}
	t := start(entrants, thirdPlace && entrants >= MinForThirdPlace)
	for i, step := range steps {
		if !t.apply(step) {
			return nil, fmt.Errorf("step %d, %+v, does not follow from those before it", i+1, step)
		}
	}
	return t, nil
}

// start fills the next power of two, and turns the seeds that nobody holds into byes. Each pair of
// the order adds up to size + 1, so those face the top seeds. Over half are held, so no two meet.
func start(entrants int, thirdPlace bool) *Tournament {
	size := SizeFor(entrants)
	t := &Tournament{
		entrants: entrants, thirdPlace: thirdPlace,
		matches: make([]Match, size), reached: make([]int, entrants+1), withdrew: make([]bool, entrants+1),
	}
	for number := range t.matches {
		t.matches[number] = Match{Number: number, Round: Rounds(size) + 1 - bits.Len(uint(max(number, Final)))}
	}
	for position, seed := range order(size) {
		if seed > entrants {
			seed = Bye
		}
		t.seat(seed, (size+position)/2, position%2)
	}
	return t
}

// Report records that an entrant won their open match. It fails with ErrOut or ErrWaiting.
func (t *Tournament) Report(winner int) error {
	m, in := t.Next(winner)
	switch {
	case !in:
		return ErrOut
	case !t.apply(Step{Match: m.Number, Seed: winner}):
		return ErrWaiting
	}
	return nil
}

// Forfeit withdraws an entrant, who loses each match that they still have as soon as their opponent is known. It fails with ErrOut.
func (t *Tournament) Forfeit(seed int) error {
	m, in := t.Next(seed)
	if !in || !t.apply(Step{Match: m.Number, Seed: seed, Forfeit: true}) {
		return ErrOut
	}
	return nil
}

// apply reports false, and changes nothing, if the step is not possible now.
func (t *Tournament) apply(step Step) bool {
	m, in := t.Next(step.Seed)
	if !in || m.Number != step.Match || !step.Forfeit && m.Status != Open {
		return false
	}
	t.steps = append(t.steps, step)
	if step.Forfeit {
		t.withdrew[step.Seed] = true
		t.review(m.Number)
	} else {
		t.decide(m.Number, step.Seed, Played)
	}
	return true
}

func (t *Tournament) seat(seed, number, side int) {
	t.matches[number].Seeds[side] = seed
	if seed != Bye {
		t.reached[seed] = number
	}
	t.review(number)
}

// review opens a match once both sides are known, or decides it if it needs no play.
func (t *Tournament) review(number int) {
	m := &t.matches[number]
	upper, lower := m.Seeds[0], m.Seeds[1]
	switch {
	case upper == Undecided || lower == Undecided:
	case upper == Bye || lower == Bye:
		t.decide(number, m.Opponent(Bye), Skipped)
	case t.withdrew[upper] && t.withdrew[lower]: // only losers meet like this, for third place
		m.Status = Forfeited
	case t.withdrew[upper]:
		t.decide(number, lower, Forfeited)
	case t.withdrew[lower]:
		t.decide(number, upper, Forfeited)
	default:
		m.Status = Open
	}
}

func (t *Tournament) decide(number, winner int, how Status) {
	m := &t.matches[number]
	m.Winner, m.Status = winner, how
	if number > Final {
		t.seat(winner, number/2, number%2)
	}
	if number/2 == Final && t.thirdPlace {
		t.seat(m.Loser(), ThirdPlace, number%2)
	}
}
