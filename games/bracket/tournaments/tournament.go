// Package tournaments keeps every server's tournaments: who may do what in them, their pictures and their CSV.
package tournaments

import (
	"slices"
	"time"

	"recess/games/bracket"
	"recess/internal/names"
)

// Stage is how far a tournament has got. These words are saved.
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
	// CreatorID is empty once they have deleted their data.
	CreatorID string
	Stage     Stage
	Changed   time.Time
	// Messages are its public lobbies and boards.
	Messages []Message
}

// IsOpen reports whether it is taking entries or being played.
func (h Heading) IsOpen() bool { return h.Stage != Finished }

// Result is what someone says about a match, by seeds.
type Result struct {
	Winner int `json:"winner"`
	Loser  int `json:"loser"`
}

// Tournament is a stored tournament, with its entrants and results.
type Tournament struct {
	Heading
	// ThirdPlace is what the creator asked for. Bracket knows whether there are enough entrants.
	ThirdPlace bool
	// Entrants are in the order of their seeds.
	Entrants []Entrant
	// Bracket is nil while it is Entering.
	Bracket *bracket.Tournament
	// Claims are from winners, and await their opponents' word.
	Claims []Result
	// Revision grows with every change. It is that of the tournament as it was loaded.
	Revision int64

	creatorName string
	calls       []call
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

// SeedOf returns 0 if a member has not joined.
func (t Tournament) SeedOf(userID string) int {
	return 1 + slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.UserID == userID })
}

// SeedNamed returns 0 if nobody has the name, whatever its letter case or spacing.
func (t Tournament) SeedNamed(name string) int {
	key := names.Key(name)
	return 1 + slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.Key() == key })
}

// SeedAwaiting finds a name that an organiser entered, and that a member goes by, or returns 0.
// A roster's "Lovelace, Ada" awaits Ada Lovelace.
func (t Tournament) SeedAwaiting(displayName string) int {
	key, turned := names.Key(displayName), 0
	for i, e := range t.Entrants {
		if e.UserID != "" {
			continue
		}
		switch e = e.withKeys(); {
		case e.key == key:
			return i + 1
		case e.turnedKey == key && key != "":
			turned = i + 1
		}
	}
	return turned
}

// Claimed reports whether an entrant says that they won their open match.
func (t Tournament) Claimed(seed int) bool {
	return slices.ContainsFunc(t.Claims, func(c Result) bool { return c.Winner == seed })
}

// Between finds the match in which two entrants have met. They can meet only once.
func (t Tournament) Between(a, b int) (m bracket.Match, met bool) {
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
