package tournamentweb

import (
	"cmp"
	"fmt"
	"html/template"
	"regexp"
	"slices"

	"recess/games/bracket"
	"recess/games/bracket/tournamentart"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
	"recess/internal/words"
)

// board is a tournament as its page shows it. The templates call its methods.
type board struct {
	tournaments.Tournament
	// alphabet has each entrant's position from A to Z, and standings has how they stand. Both are indexed by seed.
	alphabet  []int
	standings []bracket.Standing
	// Champions is empty until first place is decided.
	Champions []entrant
	openCount int
}

// entrant is an entrant as the page names them.
type entrant struct {
	Seed     int
	Name     string
	Withdrew bool
}

func newBoard(t tournaments.Tournament) board {
	b := board{Tournament: t, alphabet: alphabeticalPositions(t.Entrants)}
	if t.Bracket == nil {
		return b
	}
	b.standings = t.Bracket.StandingsBySeed()
	for _, seed := range t.Bracket.Champions() {
		b.Champions = append(b.Champions, b.entrant(seed))
	}
	b.openCount = len(t.Bracket.Open())
	return b
}

// alphabeticalPositions ignores case and accents, and puts Team 2 before Team 10.
func alphabeticalPositions(entrants []tournaments.Entrant) []int {
	number := regexp.MustCompile(`\d+`)
	padded := func(digits string) string { return fmt.Sprintf("%012s", digits) }
	keys, seeds := make([]string, len(entrants)+1), make([]int, len(entrants))
	for i, e := range entrants {
		keys[i+1], seeds[i] = number.ReplaceAllStringFunc(names.Fold(e.Name), padded), i+1
	}
	slices.SortStableFunc(seeds, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	positions := make([]int, len(keys))
	for position, seed := range seeds {
		positions[seed] = position
	}
	return positions
}

func (b board) compareNames(first, second entrant) int {
	return b.alphabet[first.Seed] - b.alphabet[second.Seed]
}

func (b board) entrant(seed int) entrant {
	return entrant{Seed: seed, Name: b.Entrant(seed).Name, Withdrew: b.Bracket != nil && b.Bracket.Withdrew(seed)}
}

// FormatName is what the tournament's format is called.
func (b board) FormatName() string { return tournaments.FormatName(b.Settings.Format) }

// TieBreakMeaning says what a league's tie-break counts.
func (b board) TieBreakMeaning() string { return tournaments.TieBreakMeaning(b.Settings.Format) }

// Progress says how far the tournament has got.
func (b board) Progress() string {
	switch {
	case b.Bracket == nil:
		return "taking entries"
	case b.Bracket.Finished():
		return "finished"
	case b.Settings.Format.IsLeague():
		return fmt.Sprintf("Round %d of %d", b.Bracket.CurrentRound(), b.Bracket.Rounds())
	}
	return words.Count(b.openCount, "match", "matches") + " ready to play"
}

// Layout lists the classes from which the style sheet chooses the size of the type, and how the width is shared.
func (b board) Layout() string {
	const tinyField, smallField, mediumField, manyMatches = 8, 16, 64, 20
	var field, shape string
	switch entrants := len(b.Entrants); {
	case entrants <= tinyField:
		field = "tiny-field"
	case entrants <= smallField:
		field = "small-field"
	case entrants <= mediumField:
		field = "medium-field"
	}
	if b.openCount > manyMatches {
		shape = "many-matches"
	}
	if b.needsWholeWidth() {
		shape = "stacked"
	}
	return words.Join(" ", string(b.Settings.Format), string(b.Stage), field, shape)
}

// needsWholeWidth reports whether the format's view is low and wide, so that it belongs under the other panels.
func (b board) needsWholeWidth() bool {
	const fewest, few = 4, 8 // more than the fewest need a tall panel for their placings
	switch b.Settings.Format {
	case bracket.Single:
		return len(b.Entrants) <= fewest || len(b.Entrants) <= few && len(b.Champions) == 0
	case bracket.Double:
		return len(b.Entrants) <= fewest
	}
	return b.Settings.Format == bracket.RoundRobin
}

// Lobby lists the entrants by seed or, if there are too many to scan, from A to Z.
func (b board) Lobby() []entrant {
	const mostBySeed = 32
	all := make([]entrant, len(b.Entrants))
	for i := range all {
		all[i] = b.entrant(i + 1)
	}
	if len(all) > mostBySeed {
		slices.SortFunc(all, b.compareNames)
	}
	return all
}

// NamedChampions are as many joint champions as the banner has room for. The standings have them all.
func (b board) NamedChampions() []entrant {
	const most = 4
	return b.Champions[:min(len(b.Champions), most)]
}

// UnnamedChampions counts those whom NamedChampions leaves out.
func (b board) UnnamedChampions() int { return len(b.Champions) - len(b.NamedChampions()) }

// Tree draws a whole knockout.
func (b board) Tree() template.HTML {
	return template.HTML(tournamentart.SVG(b.Tournament)) // SVG escapes every name
}

// CloseUp draws the part of a knockout that has the latest result.
func (b board) CloseUp() template.HTML {
	return template.HTML(tournamentart.CloseUp(b.Tournament)) // CloseUp escapes every name
}
