package tournaments

import (
	"slices"
	"time"

	"recess/games/bracket"
	"recess/internal/names"
)

// Stage is how far a tournament has got. Its values are stored, so they must not change.
type Stage string

// A tournament is open until it is Finished.
const (
	Entering Stage = "entering"
	Playing  Stage = "playing"
	Finished Stage = "finished"
)

// Heading is a tournament without its entrants and results.
type Heading struct {
	ID, GuildID, Name string
	// CreatorID is empty once the creator has deleted their data.
	CreatorID string
	Stage     Stage
	Changed   time.Time
	// Messages are the tournament's public lobbies and boards.
	Messages []Message
}

// IsOpen reports whether the tournament is taking entries or being played.
func (h Heading) IsOpen() bool { return h.Stage != Finished }

// Result is a member's report of who won a match. The winner and the loser are seeds.
type Result struct {
	Winner int `json:"winner"`
	Loser  int `json:"loser"`
}

// Tournament is a stored tournament, with its entrants and results.
type Tournament struct {
	Heading
	// ThirdPlace is true if the creator asked for a third-place match.
	// Bracket knows whether there are enough entrants to hold it.
	ThirdPlace bool
	// Entrants are in the order of their seeds.
	Entrants []Entrant
	// Bracket is nil while the stage is Entering.
	Bracket *bracket.Tournament
	// Claims are the results that winners have reported, and their opponents have yet to confirm.
	Claims []Result
	// Revision counts the changes that the tournament had had when it was loaded.
	Revision int64

	creatorName string
	requests    []PlaceRequest
	recentPings []ping
	recent      recent
}

// Actor is a member who does something to a tournament.
type Actor struct {
	GuildID, UserID       string
	Username, DisplayName string
	IsTA                  bool
}

// Organises reports whether a member is the creator or a TA.
func (a Actor) Organises(h Heading) bool { return a.IsTA || a.UserID == h.CreatorID }

// Entrant returns the holder of a seed.
func (t Tournament) Entrant(seed int) Entrant { return t.Entrants[seed-1] }

// SeedOf returns a member's seed, or 0 if they have not joined.
func (t Tournament) SeedOf(userID string) int {
	return 1 + slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.UserID == userID })
}

// SeedNamed returns the seed of the entrant with a name, in any letter case or spacing, or 0 if there is none.
func (t Tournament) SeedNamed(name string) int {
	key := names.Key(name)
	return 1 + slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.Key() == key })
}

// FreeSeedNamed returns the seed of a place that an organiser entered, that no member holds, and that matches a
// display name. It returns 0 if there is none. A list's "Núñez, José" matches Jose Nunez.
func (t Tournament) FreeSeedNamed(displayName string) int {
	wanted := Entrant{}.withName(names.OneLine(displayName))
	var alike []seededEntrant
	for i, e := range t.Entrants {
		if e = e.withKeys(); e.foldedKey == wanted.foldedKey {
			alike = append(alike, seededEntrant{Entrant: e, seed: i + 1})
		}
	}
	return pickFreePlace(alike, wanted).seed
}

// Claimed reports whether an entrant says that they won their open match.
func (t Tournament) Claimed(seed int) bool {
	return slices.ContainsFunc(t.Claims, func(c Result) bool { return c.Winner == seed })
}

// MatchBetween finds the match in which two entrants have met. They can meet only once.
func (t Tournament) MatchBetween(a, b int) (m bracket.Match, met bool) {
	if t.Bracket == nil || a == b {
		return bracket.Match{}, false
	}
	for number := range t.Bracket.Size() {
		if m := t.Bracket.Match(number); m.Has(a) && m.Has(b) {
			return m, true
		}
	}
	return bracket.Match{}, false
}
