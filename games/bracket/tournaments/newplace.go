package tournaments

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"recess/games/bracket"
	"recess/internal/names"
)

// newPlace makes the last seed for a member, under the first of their possible names that no entrant has.
func (l entryList) newPlace(ctx context.Context, member Actor, format bracket.Format) (seededEntrant, error) {
	entrants, err := l.length(ctx)
	if err != nil {
		return seededEntrant{}, err
	}
	if entrants == format.MaxEntrants() {
		return seededEntrant{}, FullError{format}
	}
	for name := range possibleNames(member, entrants+1) {
		holder, err := l.findByName(ctx, name)
		if err != nil {
			return seededEntrant{}, err
		}
		if holder.seed == 0 {
			entrant := Entrant{addedBy: member.UserID}.withName(name)
			return seededEntrant{Entrant: entrant, seed: entrants + 1}, nil
		}
	}
	return seededEntrant{}, FullError{format}
}

// possibleNames yields a member's display name, then the display name with their username, and then
// names such as "Entrant 7", of which one must be free.
func possibleNames(member Actor, seed int) iter.Seq[string] {
	shown, err := names.CleanFull(names.OneLine(member.DisplayName))
	if err != nil {
		shown = ""
	}
	return func(yield func(string) bool) {
		for _, name := range []string{cmp.Or(shown, member.Username), shown + " (" + member.Username + ")"} {
			clean, err := names.CleanFull(name)
			if err != nil {
				continue
			}
			if !yield(clean) {
				return
			}
		}
		for n := range bracket.MaxEntrants {
			if !yield(fmt.Sprint("Entrant ", seed+n)) {
				return
			}
		}
	}
}
