package tournaments

import (
	"context"
	"fmt"
	"slices"
	"time"

	"recess/games/bracket"
)

// Report takes a member's word for a result. It counts at once from an organiser or from the loser. From the
// winner it becomes one of the Claims, and decides nothing. It names both sides, so a repeat cannot win the next match too.
func (s *Store) Report(ctx context.Context, by Actor, id string, result Result) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if err := c.CheckReport(by, result); err != nil {
			return err
		}
		if by.Organises(c.Heading) || c.SeedOf(by.UserID) != result.Winner {
			return c.accept(result)
		}
		c.Claims = append(c.Claims, result)
		return nil
	})
}

// CheckReport returns the error with which Report would refuse.
func (t Tournament) CheckReport(by Actor, result Result) error {
	if err := t.requireOpen(result); err != nil {
		return err
	}
	switch own := t.SeedOf(by.UserID); {
	case by.Organises(t.Heading), own == result.Loser:
	case own != result.Winner:
		return ErrNotInMatch
	case t.Claimed(own):
		return ErrOwnClaim
	}
	return nil
}

// Confirm makes a claim count, for its loser or an organiser.
func (s *Store) Confirm(ctx context.Context, by Actor, id string, claim Result) (Outcome, error) {
	return s.editClaim(ctx, by, id, claim, func(c *change) error {
		if c.SeedOf(by.UserID) == claim.Winner && !by.Organises(c.Heading) {
			return ErrOwnClaim
		}
		return c.accept(claim)
	})
}

// Dispute drops a claim, for either of its players or an organiser. The match stays open.
func (s *Store) Dispute(ctx context.Context, by Actor, id string, claim Result) (Outcome, error) {
	return s.editClaim(ctx, by, id, claim, func(c *change) error {
		switch own := c.SeedOf(by.UserID); {
		case own == claim.Winner, own == claim.Loser:
		case by.Organises(c.Heading):
			c.log("dispute", fmt.Sprintf("set aside seed %d's claim to have beaten seed %d", claim.Winner, claim.Loser))
		default:
			return ErrNotInMatch
		}
		c.Claims = slices.DeleteFunc(c.Claims, func(other Result) bool { return other == claim })
		return nil
	})
}

func (s *Store) editClaim(ctx context.Context, by Actor, id string, claim Result, apply func(*change) error) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if m, met := c.Between(claim.Winner, claim.Loser); met && m.Decided() {
			return DecidedError{m}
		}
		if !slices.Contains(c.Claims, claim) {
			return ErrNoClaim
		}
		return apply(c)
	})
}

func (t Tournament) requireOpen(result Result) error {
	m, met := t.Between(result.Winner, result.Loser)
	switch {
	case t.Stage == Entering:
		return ErrNotStarted
	case !met:
		return ErrStale
	case m.Decided():
		return DecidedError{m}
	}
	return nil
}

// accept records a result on the word of its loser or of an organiser.
func (c *change) accept(result Result) error {
	switch {
	case c.SeedOf(c.by.UserID) == result.Loser:
	case c.by.Organises(c.Heading):
		c.log("report", fmt.Sprintf("reported that seed %d beat seed %d", result.Winner, result.Loser))
	default:
		return ErrNotInMatch
	}
	return c.advance(func() error { return c.Bracket.Report(result.Winner) })
}

// advance changes the bracket, and notes what it decided and opened.
func (c *change) advance(step func() error) error {
	before := c.Bracket.Matches()
	if err := step(); err != nil {
		return err
	}
	for i, m := range c.Bracket.Matches() {
		switch {
		case m.Status == before[i].Status:
		case m.Decided():
			c.Decided = append(c.Decided, m)
		case m.Status == bracket.Open:
			c.Ready = append(c.Ready, m)
		}
	}
	c.callPlayers()
	return nil
}

// MayWithdraw reports whether a member can have an entrant forfeit without being an organiser.
func (t Tournament) MayWithdraw(userID string, seed int) bool {
	e := t.Entrant(seed)
	return e.UserID == userID && (t.Stage != Entering || !e.TookListedPlace())
}

// Forfeit withdraws an entrant, for an organiser or for that member. Before the start it removes them, and leaves Seed at 0.
// It fails with ErrStale unless they are still at the match that MatchOf gave, so that a result which got in first is not overruled.
func (s *Store) Forfeit(ctx context.Context, by Actor, id, name string, match int) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		seed := c.SeedNamed(name)
		if seed == 0 {
			return ErrNotEntered
		}
		deed := fmt.Sprintf("withdrew seed %d", seed)
		if c.Stage == Entering {
			deed = "removed an entrant before the start"
		}
		if !c.MayWithdraw(by.UserID, seed) {
			if err := c.organise("forfeit", deed); err != nil {
				return err
			}
		}
		if c.MatchOf(seed) != match {
			return ErrStale
		}
		if c.Stage == Entering {
			c.Entrants, c.recent.Removal = slices.Delete(c.Entrants, seed-1, seed), time.Now()
			return nil
		}
		c.Seed = seed
		return c.advance(func() error { return c.Bracket.Forfeit(seed) })
	})
}

// MatchOf is the number of the latest match that an entrant has reached, or -1 before the start.
func (t Tournament) MatchOf(seed int) int {
	if t.Stage == Entering {
		return -1
	}
	return t.Bracket.Latest(seed).Number
}
