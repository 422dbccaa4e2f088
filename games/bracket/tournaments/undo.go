package tournaments

import (
	"context"
	"fmt"
	"hash/crc32"
	"slices"

	"recess/games/bracket"
	"recess/internal/words"
)

// Undo is a step to take back, and what would go with it.
type Undo struct {
	Step bracket.Step
	bracket.Undone
	after *bracket.Tournament
}

// PlanUndo changes nothing. The tournament must have started.
func (t Tournament) PlanUndo(step bracket.Step) Undo {
	after, undone := t.Bracket.Without(step)
	return Undo{Step: step, Undone: undone, after: after}
}

// TakesMore reports whether more would go than the step itself, with the one result that it made.
func (u Undo) TakesMore() bool {
	return len(u.Results) > 1 || slices.ContainsFunc(u.Reinstated, func(seed int) bool { return seed != u.Step.Seed || !u.Step.Forfeit })
}

// Check changes when what would go does, but not with a result elsewhere in the bracket.
// It is saved in buttons, and is small enough for any int.
func (u Undo) Check() int {
	var listed []byte
	for _, m := range u.Results {
		listed = fmt.Appendln(listed, m.Number, m.Seeds, m.Winner)
	}
	return int(crc32.ChecksumIEEE(fmt.Append(listed, u.Reinstated)) >> 1)
}

// Undo takes a step back if its plan still has the Check that was shown. Otherwise it fails with ErrStale.
func (s *Store) Undo(ctx context.Context, by Actor, id string, step bracket.Step, shown int) (out Outcome, undone Undo, err error) {
	out, err = s.edit(ctx, by, id, func(c *change) error {
		if c.Stage == Entering {
			return ErrNotStarted
		}
		undone = c.PlanUndo(step)
		deed := fmt.Sprintf("undid a win of seed %d", step.Seed)
		if step.Forfeit {
			deed = fmt.Sprintf("undid the forfeit of seed %d", step.Seed)
		}
		if err := c.organise("undo", deed+" ("+words.Count(len(undone.Results), "result", "results")+")"); err != nil {
			return err
		}
		if !slices.Contains(c.Bracket.Steps(), step) || undone.Check() != shown {
			return ErrStale
		}
		return c.advance(func() error {
			c.Bracket = undone.after
			return nil
		})
	})
	return out, undone, err
}
