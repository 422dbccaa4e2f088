package tournaments

import (
	"context"
	"fmt"
	"slices"

	"recess/games/bracket"
)

// ClaimBy finds what an entrant has reported of one of their matches, if that awaits their opponent.
func (t Tournament) ClaimBy(seed int, m bracket.Match) (claim Result, found bool) {
	for _, claim := range t.Claims {
		if claim.Winner == seed && m.Has(claim.Loser) && claim.isOfSameMatch(t.WinFor(m, seed)) {
			return claim, true
		}
	}
	return Result{}, false
}

// ClaimsIn lists a match's claims. If there are two, they disagree.
func (t Tournament) ClaimsIn(m bracket.Match) (claims []Result) {
	for _, seed := range m.Seeds {
		if claim, found := t.ClaimBy(seed, m); found {
			claims = append(claims, claim)
		}
	}
	return claims
}

// addClaim adds a claim, in place of any earlier one by that player. It must not agree with the opponent's.
func (c *change) addClaim(claim Result) {
	c.Claims = slices.DeleteFunc(c.Claims, func(old Result) bool {
		return old.Winner == claim.Winner && old.isOfSameMatch(claim)
	})
	if i := slices.IndexFunc(c.Claims, claim.isOfSameMatch); i >= 0 {
		c.addDispute(c.Claims[i])
	}
	c.Claims = append(c.Claims, claim)
}

// addDispute notes that a claim was denied. The creator is told once for each match, so nobody can pester them.
func (c *change) addDispute(denied Result) {
	if i := slices.IndexFunc(c.disputes, denied.isOfSameMatch); i >= 0 {
		c.disputes[i] = denied
		return
	}
	c.disputes = append(c.disputes, denied)
	c.TellsCreator = c.CreatorID != "" && c.CreatorID != c.by.UserID
}

// Confirm makes a claim count. Only the claimant's opponent or an organiser may confirm it.
func (s *Store) Confirm(ctx context.Context, by Actor, id string, claim Result) (Outcome, error) {
	return s.editClaim(ctx, by, id, claim, func(c *change) error {
		if c.SeedOf(by.UserID) == claim.Winner && !by.Organises(c.Heading) {
			return ErrOwnClaim
		}
		return c.accept(claim)
	})
}

// Dispute drops a claim, and the match stays open. Only its players or an organiser may dispute it.
// The claimant's own press only takes the claim back.
func (s *Store) Dispute(ctx context.Context, by Actor, id string, claim Result) (Outcome, error) {
	return s.editClaim(ctx, by, id, claim, func(c *change) error {
		own := c.SeedOf(by.UserID)
		if own != claim.Winner && own != claim.Loser {
			if !by.Organises(c.Heading) {
				return ErrNotInMatch
			}
			outcome := "beaten"
			if claim.Draw {
				outcome = "drawn with"
			}
			c.log("dispute",
				fmt.Sprintf("set aside seed %d's claim to have %s seed %d", claim.Winner, outcome, claim.Loser))
		}
		c.Claims = slices.DeleteFunc(c.Claims, func(other Result) bool { return other == claim })
		if own != claim.Winner {
			c.addDispute(claim)
		}
		return nil
	})
}

// editClaim is like edit, but fails unless the claim still stands.
func (s *Store) editClaim(
	ctx context.Context, by Actor, id string, claim Result, apply func(*change) error,
) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if m, found := c.MatchFor(claim); found && m.Decided() {
			return DecidedError{m}
		}
		if !slices.Contains(c.Claims, claim) {
			return ErrNoClaim
		}
		return apply(c)
	})
}
