package tournaments

import (
	"context"
	"fmt"
	"slices"
	"time"

	"recess/games/bracket"
)

// Report takes a member's report of a result. It counts at once from an organiser or from the loser.
// From the winner it becomes one of the Claims, and decides nothing.
// A result names both sides, so a repeated report cannot win the next match too.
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
	own := t.SeedOf(by.UserID)
	if by.Organises(t.Heading) || own == result.Loser {
		return nil
	}
	if own != result.Winner {
		return ErrNotInMatch
	}
	if t.Claimed(own) {
		return ErrOwnClaim
	}
	return nil
}

// Confirm makes a claim count. Only the claim's loser or an organiser may confirm it.
func (s *Store) Confirm(ctx context.Context, by Actor, id string, claim Result) (Outcome, error) {
	return s.editClaim(ctx, by, id, claim, func(c *change) error {
		if c.SeedOf(by.UserID) == claim.Winner && !by.Organises(c.Heading) {
			return ErrOwnClaim
		}
		return c.accept(claim)
	})
}

// Dispute drops a claim, and the match stays open. Only its players or an organiser may dispute it.
func (s *Store) Dispute(ctx context.Context, by Actor, id string, claim Result) (Outcome, error) {
	return s.editClaim(ctx, by, id, claim, func(c *change) error {
		if own := c.SeedOf(by.UserID); own != claim.Winner && own != claim.Loser {
			if !by.Organises(c.Heading) {
				return ErrNotInMatch
			}
			description := fmt.Sprintf("set aside seed %d's claim to have beaten seed %d", claim.Winner, claim.Loser)
			c.log("dispute", description)
		}
		c.Claims = slices.DeleteFunc(c.Claims, func(other Result) bool { return other == claim })
		return nil
	})
}

// editClaim is like edit, but fails unless the claim still stands.
func (s *Store) editClaim(
	ctx context.Context, by Actor, id string, claim Result, apply func(*change) error,
) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if m, met := c.MatchBetween(claim.Winner, claim.Loser); met && m.Decided() {
			return DecidedError{m}
		}
		if !slices.Contains(c.Claims, claim) {
			return ErrNoClaim
		}
		return apply(c)
	})
}

// requireOpen fails unless the result's two seeds are in a match that is ready to be played.
func (t Tournament) requireOpen(result Result) error {
	m, met := t.MatchBetween(result.Winner, result.Loser)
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
	if c.SeedOf(c.by.UserID) != result.Loser {
		if !c.by.Organises(c.Heading) {
			return ErrNotInMatch
		}
		c.log("report", fmt.Sprintf("reported that seed %d beat seed %d", result.Winner, result.Loser))
	}
	return c.advance(func() error { return c.Bracket.Report(result.Winner) })
}

// advance runs a function that changes the bracket, and notes which matches that decided and opened.
func (c *change) advance(step func() error) error {
	before := c.Bracket.Matches()
	if err := step(); err != nil {
		return err
	}
	for i, m := range c.Bracket.Matches() {
		switch {
		case m.Status == before[i].Status:
			continue
		case m.Decided():
			c.Decided = append(c.Decided, m)
		case m.Status == bracket.Open:
			c.Ready = append(c.Ready, m)
		}
	}
	c.choosePings()
	return nil
}

// MayWithdraw reports whether a member can have an entrant forfeit without being an organiser.
func (t Tournament) MayWithdraw(userID string, seed int) bool {
	e := t.Entrant(seed)
	return e.UserID == userID && (t.Stage != Entering || !e.TookListedPlace())
}

// Forfeit withdraws an entrant, at the request of an organiser or of that member.
// Before the start it removes the entrant, and leaves the outcome's Seed at 0.
// It fails with ErrStale unless the entrant is still at the match that MatchOf gave, so that a result
// which got in first is not overruled.
func (s *Store) Forfeit(ctx context.Context, by Actor, id, name string, match int) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		seed := c.SeedNamed(name)
		if seed == 0 {
			return ErrNotEntered
		}
		description := fmt.Sprintf("withdrew seed %d", seed)
		if c.Stage == Entering {
			description = "removed an entrant before the start"
		}
		if !c.MayWithdraw(by.UserID, seed) {
			if err := c.requireOrganiser("forfeit", description); err != nil {
				return err
			}
		}
		if c.MatchOf(seed) != match {
			return ErrStale
		}
		if c.Stage == Entering {
			c.Entrants = slices.Delete(c.Entrants, seed-1, seed)
			c.recent.Removal = time.Now()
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
