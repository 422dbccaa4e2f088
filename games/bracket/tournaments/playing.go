package tournaments

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"recess/games/bracket"
	"recess/internal/words"
)

// Report takes a member's report of a result. It counts at once from an organiser, from the loser, or from the second
// player to report a draw. Otherwise it becomes one of the Claims, and decides nothing.
// A result names its match, so a repeated report cannot win the next match too.
func (s *Store) Report(ctx context.Context, by Actor, id string, result Result) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if err := c.CheckReport(by, result); err != nil {
			return err
		}
		own := c.SeedOf(by.UserID)
		result = result.reportedBy(own)
		for _, claim := range c.Claims {
			if claim.Winner != own && claim.isOfSameMatch(result) && claim.AgreesWith(result) {
				claim.Score = cmp.Or(result.Score, claim.Score)
				return c.accept(claim)
			}
		}
		if by.Organises(c.Heading) || own != result.Winner {
			return c.accept(result)
		}
		c.addClaim(result)
		return nil
	})
}

// reportedBy puts a player first in a draw that they report, since either side can be named for it.
func (r Result) reportedBy(seed int) Result {
	if r.Draw && r.Loser == seed {
		r.Winner, r.Loser = r.Loser, r.Winner
	}
	return r
}

// CheckReport returns the error with which Report would refuse.
func (t Tournament) CheckReport(by Actor, result Result) error {
	if err := t.requirePlayable(result); err != nil {
		return err
	}
	if err := t.Bracket.CheckOutcome(result.Draw, result.Score); err != nil {
		return err
	}
	own := t.SeedOf(by.UserID)
	result = result.reportedBy(own)
	switch {
	case by.Organises(t.Heading) || own == result.Loser:
		return nil
	case own != result.Winner:
		return ErrNotInMatch
	case slices.Contains(t.Claims, result):
		return ErrOwnClaim
	}
	return nil
}

// accept records a result on the word of its Loser or of an organiser.
func (c *change) accept(result Result) error {
	if c.SeedOf(c.by.UserID) != result.Loser {
		if !c.by.Organises(c.Heading) {
			return ErrNotInMatch
		}
		outcome := "beat"
		if result.Draw {
			outcome = "drew with"
		}
		description := fmt.Sprintf("reported that seed %d %s seed %d", result.Winner, outcome, result.Loser)
		c.log("report", words.Join(", ", description, string(result.Score)))
	}
	m, _ := c.MatchFor(result)
	step := bracket.Step{Match: m.Number, Seed: result.Winner, Draw: result.Draw, Score: result.Score}
	return c.advance(func() error { return c.Bracket.Report(step) })
}

// advance runs a function that changes the bracket, and notes which matches that decided and opened.
func (c *change) advance(step func() error) error {
	before := map[int]bracket.Match{}
	for _, m := range c.Bracket.Matches() {
		before[m.Number] = m
	}
	roundsPaired := c.Bracket.RoundsPaired()
	if err := step(); err != nil {
		return err
	}
	for _, m := range c.Bracket.Matches() {
		switch {
		case m == before[m.Number]:
			continue
		case m.Decided():
			c.Decided = append(c.Decided, m)
		case m.Status == bracket.Open:
			c.Ready = append(c.Ready, m)
		}
	}
	c.PairedARound = c.Bracket.RoundsPaired() > roundsPaired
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
		if c.Stage == Entering {
			c.Entrants = slices.Delete(c.Entrants, seed-1, seed)
			c.recent.Removal = time.Now()
			return nil
		}
		if c.Bracket.IsStillIn(seed) && c.MatchOf(seed) != match {
			return ErrStale
		}
		c.Seed = seed
		return c.advance(func() error { return c.Bracket.Forfeit(seed) })
	})
}

// MatchOf is the number of the match that an entrant would forfeit now.
// Before the start, and between Swiss rounds, it is bracket.NoMatch.
func (t Tournament) MatchOf(seed int) int {
	if t.Stage != Entering {
		if m, hasMatch := t.Bracket.Next(seed); hasMatch {
			return m.Number
		}
	}
	return bracket.NoMatch
}
