package bracket

import (
	"errors"
	"fmt"
	"slices"
)

// The refusals of a tournament.
var (
	ErrOut     = errors.New("the entrant has no match left")
	ErrWaiting = errors.New("the entrant's match is not ready")
	ErrNoDraws = errors.New("a knockout has no draws")
)

// Step is something that was reported: an entrant won a match, drew it, or gave up at it.
// An entrant who leaves between two Swiss rounds gives up at NoMatch.
type Step struct {
	Match   int   `json:"match"`
	Seed    int   `json:"seed"`
	Forfeit bool  `json:"forfeit,omitempty"`
	Draw    bool  `json:"draw,omitempty"`
	Score   Score `json:"score,omitempty"`
}

// Record is all that has happened in a tournament. Everything else follows from it.
type Record struct {
	Steps []Step `json:"steps,omitempty"`
	// Pairings has each Swiss round's seeds, two by two, and then any seed that has the bye. They are kept
	// and not worked out again, so that a late entrant or a corrected result cannot change a round that was played.
	Pairings [][]int `json:"pairings,omitempty"`
}

// Tournament is a tournament in play. Make one with Start.
type Tournament struct {
	settings Settings
	rules    rules
	record   Record

	matches   []Match   // indexed by match number
	listed    []int     // the matches' numbers, each after the matches that lead to it
	decided   []int     // the numbers of the matches that have results, in the order that they got them
	undecided int       // how many matches still need a result
	entrants  []entrant // indexed by seed

	// In a knockout, routes lead from each match to later ones, and sources lead back.
	routes  map[Source]slot
	sources map[slot]Source
}

// entrant is one seed's way through a tournament.
type entrant struct {
	matches  []int // the numbers of the matches that they have reached, in order
	withdrew bool
	// forfeitsFrom is the index in matches of the first that they gave up, if they withdrew.
	forfeitsFrom int
}

// Start lays a tournament out, and replays a record. A new tournament has an empty record.
// It fails with ErrEntrants or a TooManyRoundsError.
func Start(settings Settings, entrants int, record Record) (*Tournament, error) {
	t, err := newTournament(settings, entrants, record.Pairings)
	if err != nil {
		return nil, err
	}
	t.record.Steps = make([]Step, 0, len(record.Steps))
	for i, step := range record.Steps {
		if !t.apply(step) {
			return nil, fmt.Errorf("step %d does not follow from those before it: %+v", i+1, step)
		}
	}
	return t, nil
}

func newTournament(settings Settings, entrants int, pairings [][]int) (*Tournament, error) {
	rules, err := settings.newRules(entrants)
	if err != nil {
		return nil, err
	}
	if settings.Format == Swiss {
		settings.SwissRounds = settings.Rounds(entrants) // fixed now, since a late entrant would change the default
	}
	t := &Tournament{
		settings: settings,
		rules:    rules,
		record:   Record{Pairings: slices.Clone(pairings)},
		entrants: make([]entrant, entrants+1),
	}
	for seed := range t.entrants {
		t.entrants[seed].matches = make([]int, 0, t.Rounds())
	}
	rules.layOut(t)
	return t, nil
}

// Report records a win or a draw. It fails with ErrNoDraws, an error of Score.Check, ErrOut or ErrWaiting.
func (t *Tournament) Report(result Step) error {
	if err := t.CheckOutcome(result.Draw, result.Score); err != nil {
		return err
	}
	if t.apply(result) {
		return nil
	}
	if _, hasMatch := t.Next(result.Seed); !hasMatch {
		return ErrOut
	}
	return ErrWaiting
}

// CheckOutcome fails if no match of the tournament could end in that way.
func (t *Tournament) CheckOutcome(isDraw bool, score Score) error {
	if isDraw && !t.settings.Format.IsLeague() {
		return ErrNoDraws
	}
	return score.Check(isDraw)
}

// Forfeit withdraws an entrant, who loses each match that they still have as soon as their opponent is known.
// It fails with ErrOut.
func (t *Tournament) Forfeit(seed int) error {
	step := Step{Match: NoMatch, Seed: seed, Forfeit: true}
	if m, hasMatch := t.Next(seed); hasMatch {
		step.Match = m.Number
	}
	if !t.IsStillIn(seed) || !t.apply(step) {
		return ErrOut
	}
	return nil
}

// apply carries out a step. If the step is not possible now, apply changes nothing and reports false.
func (t *Tournament) apply(step Step) bool {
	if !t.isPossible(step) {
		return false
	}
	t.record.Steps = append(t.record.Steps, step)
	switch {
	case step.Forfeit:
		t.withdraw(step.Seed, step.Match)
	case step.Draw:
		t.decide(step.Match, Drawn, Undecided, step.Score)
	default:
		t.decide(step.Match, Played, step.Seed, step.Score)
	}
	return true
}

func (t *Tournament) isPossible(step Step) bool {
	if step.Forfeit && step.Match == NoMatch {
		return t.hasSeed(step.Seed)
	}
	if !t.HasMatch(step.Match) {
		return false
	}
	m := t.matches[step.Match]
	// A result needs an opponent, and a forfeit does not.
	return m.Has(step.Seed) && !m.isOver() && (m.IsPaired() || step.Forfeit)
}

// withdraw has an entrant give up a match, and all their later ones.
func (t *Tournament) withdraw(seed, from int) {
	e := &t.entrants[seed]
	e.withdrew, e.forfeitsFrom = true, len(e.matches)
	if from != NoMatch {
		e.forfeitsFrom = slices.Index(e.matches, from)
	}
	for _, number := range e.matches[e.forfeitsFrom:] {
		t.updateStatus(number)
	}
}

// hasGivenUp reports whether an entrant's withdrawal covers one of their matches.
func (t *Tournament) hasGivenUp(seed, number int) bool {
	e := t.entrants[seed]
	return e.withdrew && slices.Contains(e.matches[e.forfeitsFrom:], number)
}
