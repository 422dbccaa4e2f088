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
	Settings  bracket.Settings
	Stage     Stage
	Changed   time.Time
	// Messages are the tournament's public lobbies and boards.
	Messages []Message
}

// IsOpen reports whether the tournament is taking entries or being played.
func (h Heading) IsOpen() bool { return h.Stage != Finished }

// Tournament is a stored tournament, with its entrants and results.
type Tournament struct {
	Heading
	// Entrants are in the order of their seeds.
	Entrants []Entrant
	// Bracket is nil while the stage is Entering.
	Bracket *bracket.Tournament
	// Claims are the results that one player has reported, and the other has yet to confirm.
	Claims []Result
	// Revision counts the changes that the tournament had had when it was loaded.
	Revision int64

	creatorName string
	requests    []PlaceRequest
	disputes    []Result
	openings    []opening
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

// CheckNotStarted fails with ErrStarted or ErrSeedsFixed once a tournament has started.
func (h Heading) CheckNotStarted() error {
	switch {
	case h.Stage == Entering:
		return nil
	case h.Settings.Format == bracket.Swiss:
		return ErrSeedsFixed
	}
	return ErrStarted
}

// CheckTakesEntries fails once nobody else can enter. In Swiss, that is only when the last round has been paired.
func (t Tournament) CheckTakesEntries() error {
	switch {
	case t.Stage == Entering || t.Settings.Format != bracket.Swiss:
		return t.CheckNotStarted()
	case !t.Bracket.HasRoundsToPair():
		return ErrTooLate
	}
	return nil
}
