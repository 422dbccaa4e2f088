package gardens

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"recess/games/garden"
	"recess/internal/store"
)

// ErrStale refuses a change that was meant for an earlier revision of the garden.
var ErrStale = errors.New("the garden has changed since it was shown")

// nextOpened is SQL for a value of the column opened that is higher than the owner's other gardens have.
const nextOpened = `(SELECT coalesce(max(opened), 0) + 1 FROM gardens WHERE user_id = $1 AND guild_id = $2)`

// Open makes a garden its owner's current garden, which Current returns.
func (s *Store) Open(ctx context.Context, owner Owner, id string) (Garden, error) {
	if err := markOpened(ctx, s.db, owner, id); err != nil {
		return Garden{}, err
	}
	return s.Get(ctx, owner.GuildID, id)
}

func markOpened(ctx context.Context, db store.Querier, owner Owner, id string) error {
	_, err := db.ExecContext(ctx, `UPDATE gardens SET opened = `+nextOpened+` WHERE id = $3 AND user_id = $1`,
		owner.UserID, owner.GuildID, id)
	if err != nil {
		return fmt.Errorf("open a garden: %w", err)
	}
	return nil
}

// Delete removes a garden for good, if it is still at the revision that was shown. Otherwise it returns ErrStale.
func (s *Store) Delete(ctx context.Context, id string, shown int64) error {
	result, err := s.db.ExecContext(ctx, `DELETE FROM gardens WHERE id = $1 AND revision = $2`, id, shown)
	if err != nil {
		return fmt.Errorf("delete a garden: %w", err)
	}
	rows, err := result.RowsAffected()
	if err != nil {
		return err
	}
	if rows != 1 {
		return ErrStale
	}
	return nil
}

// Change is an edit to a plan, such as garden.Garden.Undo.
type Change func(garden.Garden) (garden.Garden, error)

// Edit applies a change and saves it. If another edit was saved first, Edit applies the change again on
// top of it, so that both count. It holds no transaction meanwhile, because placing a tree is slow.
// With an error, it returns the garden unchanged.
func (s *Store) Edit(ctx context.Context, g Garden, change Change) (Garden, error) {
	for {
		next, err := s.editOnce(ctx, g, change)
		if !errors.Is(err, ErrStale) {
			return next, err
		}
		g = next
	}
}

// Undo takes back the last edit if the garden is still at the revision that was shown, so that a
// double click undoes only one edit. Otherwise it returns ErrStale, and the garden as it is now.
func (s *Store) Undo(ctx context.Context, g Garden, shown int64) (Garden, error) {
	if g.Revision != shown {
		return g, ErrStale
	}
	return s.editOnce(ctx, g, garden.Garden.Undo)
}

// EditFromPage is like Edit, for an edit that may arrive more than once.
// With an error, it returns the garden unchanged.
func (s *Store) EditFromPage(ctx context.Context, g Garden, edit PageEdit) (Garden, error) {
	for !g.receipts.Has(edit.Receipt) {
		if edit.IsStaleAt(g.Revision) {
			return g, ErrStale
		}
		g.receipts = g.receipts.With(edit.Receipt)
		next, err := s.editOnce(ctx, g, edit.Change)
		if !errors.Is(err, ErrStale) {
			return next, err
		}
		g = next
	}
	return g, nil
}

// editOnce applies a change and saves it. If another edit was saved first, it returns ErrStale and the newer garden.
func (s *Store) editOnce(ctx context.Context, g Garden, change Change) (Garden, error) {
	plan, err := change(g.Plan)
	if err != nil {
		return g, err
	}
	if slices.Equal(plan.Items, g.Plan.Items) && len(plan.History) == len(g.Plan.History) {
		return g, nil // nothing changed, so there is nothing to save
	}
	next := g
	next.Plan = plan
	saved, err := save(ctx, s.db, next)
	if err != nil {
		return g, err
	}
	if saved {
		next.Revision++
		return next, nil
	}
	if g, err = s.Get(ctx, g.GuildID, g.ID); err != nil {
		return g, err
	}
	return g, ErrStale
}
