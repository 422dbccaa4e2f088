package gardens

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"recess/games/garden"
	"recess/internal/store"
)

// ErrStale refuses a press that was meant for the garden as it once was.
var ErrStale = errors.New("the garden has changed since it was shown")

const nextOpened = `(SELECT coalesce(max(opened), 0) + 1 FROM gardens WHERE user_id = $1 AND guild_id = $2)`

// Open makes one of an owner's gardens the one that Current returns.
func (s *Store) Open(ctx context.Context, owner Owner, id string) (Garden, error) {
	if err := open(ctx, s.db, owner, id); err != nil {
		return Garden{}, err
	}
	return s.Get(ctx, owner.GuildID, id)
}

func open(ctx context.Context, db store.Querier, owner Owner, id string) error {
	if _, err := db.ExecContext(ctx, `UPDATE gardens SET opened = `+nextOpened+` WHERE id = $3 AND user_id = $1`, owner.UserID, owner.GuildID, id); err != nil {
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
	if rows, err := result.RowsAffected(); err != nil || rows == 1 {
		return err
	}
	return ErrStale
}

// Edit applies a change and saves it. If another got in first, it applies the change again, so that both
// count. It holds no transaction meanwhile, since placing a tree is slow. With an error, it returns the garden unchanged.
func (s *Store) Edit(ctx context.Context, g Garden, change func(garden.Garden) (garden.Garden, error)) (Garden, error) {
	for {
		next, err := s.editOnce(ctx, g, change)
		if !errors.Is(err, ErrStale) {
			return next, err
		}
		g = next
	}
}

// Undo takes back the last edit if the garden is still at the revision that was shown, so that a
// double click undoes one. Otherwise it returns ErrStale, and the garden as it is now.
func (s *Store) Undo(ctx context.Context, g Garden, shown int64) (Garden, error) {
	if g.Revision != shown {
		return g, ErrStale
	}
	return s.editOnce(ctx, g, garden.Garden.Undo)
}

func (s *Store) editOnce(ctx context.Context, g Garden, change func(garden.Garden) (garden.Garden, error)) (_ Garden, err error) {
	next := g
	if next.Plan, err = change(g.Plan); err != nil || slices.Equal(next.Plan.Items, g.Plan.Items) && len(next.Plan.History) == len(g.Plan.History) {
		return g, err
	}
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
