package tournamentweb

import (
	"recess/games/bracket"
)

// ownPart is the one part of the page that is worked out for each visitor.
type ownPart struct {
	bracket.Standing
	// IsCreator marks the visitor whose page is likely to be the projector's, although they play too.
	IsCreator bool
	// Match is the visitor's next match, or else their last. It is nil if they have no opponent in it.
	Match *matchLine
	// Note says why there is no Match to play now.
	Note string
}

// partOf returns how a member stands, or nil if they have not entered.
func (b board) partOf(userID string) *ownPart {
	seed := b.SeedOf(userID)
	if seed == 0 {
		return nil
	}
	own := &ownPart{Standing: bracket.Standing{Seed: seed}, IsCreator: userID == b.CreatorID}
	if b.Bracket == nil {
		return own
	}
	own.Standing = b.standings[seed]
	switch m := b.Bracket.Latest(seed); {
	case b.Bracket.Withdrew(seed):
		own.Note = "You withdrew"
	case m.Number == bracket.NoMatch:
		own.Note = "You play from the next round"
	case m.IsPaired():
		own.Match = new(b.lineOf(m, seed))
		if m.Status == bracket.Waiting {
			own.Note = "Not ready yet"
		}
	case m.Status != bracket.Skipped:
		own.Note = b.Bracket.RoundName(m) + ": your opponent is not known yet"
	case b.Settings.Format == bracket.Swiss:
		own.Note = b.Bracket.RoundName(m) + ": you have the bye"
	}
	return own
}
