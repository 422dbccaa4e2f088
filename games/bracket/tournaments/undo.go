package tournaments

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"recess/games/bracket"
	"recess/internal/words"
)

// Undo is a step to take back, with the results and forfeits that would go with it.
type Undo struct {
	Step bracket.Step
	bracket.Undone
	after *bracket.Tournament
}

// PlanUndo works out what taking a step back would do, and changes nothing. The tournament must have started.
func (t Tournament) PlanUndo(step bracket.Step) Undo {
	after, undone := t.Bracket.Without(step)
	return Undo{Step: step, Undone: undone, after: after}
}

// RemovesOtherResults reports whether the undo would remove more than its own step and that step's one result.
func (u Undo) RemovesOtherResults() bool {
	isAnotherForfeit := func(seed int) bool { return seed != u.Step.Seed || !u.Step.Forfeit }
	return len(u.Results) > 1 || slices.ContainsFunc(u.Reinstated, isAnotherForfeit)
}

// HoldsARound reports whether the undo would leave a Swiss round that was paired to wait for its pairings again.
func (u Undo) HoldsARound() bool { return u.UnpairedRound > u.after.RoundsPaired() }

// Checksum is a checksum of what the undo would remove, so a result elsewhere in the bracket does not change it.
// It is saved in buttons, and is small enough for any int.
func (u Undo) Checksum() int {
	var text []byte
	for _, m := range u.Results {
		text = fmt.Appendln(text, m.Number, m.Seeds, m.Winner)
	}
	if u.UnpairedRound != 0 {
		text = fmt.Appendln(text, u.UnpairedRound)
	}
	return int(crc32.ChecksumIEEE(fmt.Append(text, u.Reinstated)) >> 1)
}

// Undo takes a step back if its plan still has the Checksum that was shown. Otherwise it fails with ErrStale.
func (s *Store) Undo(
	ctx context.Context, by Actor, id string, step bracket.Step, shownCheck int,
) (out Outcome, undone Undo, err error) {
	out, err = s.edit(ctx, by, id, func(c *change) error {
		if c.Stage == Entering {
			return ErrNotStarted
		}
		undone = c.PlanUndo(step)
		description := fmt.Sprintf("undid a win of seed %d", step.Seed)
		switch {
		case step.Forfeit:
			description = fmt.Sprintf("undid the forfeit of seed %d", step.Seed)
		case len(undone.Results) > 0 && undone.Results[0].Status == bracket.Drawn:
			description = fmt.Sprintf("undid a draw of seed %d", step.Seed)
		}
		description += " (" + words.Count(len(undone.Results), "result", "results") + ")"
		if err := c.requireOrganiser("undo", description); err != nil {
			return err
		}
		if !slices.ContainsFunc(c.Bracket.Steps(), step.Is) || undone.Checksum() != shownCheck {
			return ErrStale
		}
		err := c.advance(func() error {
			c.Bracket = undone.after
			return nil
		})
		// A withdrawal may decide the reopened match at once, and then the round is paired again.
		c.PairedARound = c.PairedARound || undone.UnpairedRound != 0 && !undone.HoldsARound()
		return err
	})
	return out, undone, err
}
