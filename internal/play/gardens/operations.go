package gardens

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/rivo/uniseg"

	"recess/games/garden"
	"recess/internal/names"
	"recess/internal/store"
)

// MaxGardens is how many a user can have in a server.
const MaxGardens = 10

// The refusals of the store.
var (
	ErrTooMany = errors.New("the owner has as many gardens as they can")
	ErrStale   = errors.New("the garden has changed since it was shown")
)

// NameTakenError is the name of the owner's garden that a new one's is too like.
type NameTakenError string

func (e NameTakenError) Error() string { return "the owner has a garden of that name" }

// Named finds a garden, whatever the letter case or spacing.
func Named(all []Heading, name string) (Heading, bool) {
	key := names.Key(name)
	if i := slices.IndexFunc(all, func(h Heading) bool { return names.Key(h.Name) == key }); i >= 0 {
		return all[i], true
	}
	return Heading{}, false
}

// Create saves a new garden and opens it. It fails with a names.Error, a NameTakenError or ErrTooMany.
func (s *Store) Create(ctx context.Context, owner Owner, id, typedName string, plan garden.Garden) (Garden, error) {
	name, err := names.Clean(typedName)
	if err != nil {
		return Garden{}, err
	}
	return s.insert(ctx, owner, id, plan, func(others []Heading) (string, error) {
		if other, taken := Named(others, name); taken {
			return "", NameTakenError(other.Name)
		}
		return name, nil
	})
}

// Copy gives an owner a garden like another, without its history, and opens it. A name that is taken gets a number.
func (s *Store) Copy(ctx context.Context, from Garden, to Owner, id string) (Garden, error) {
	from.Plan.History = nil
	return s.insert(ctx, to, id, from.Plan, func(others []Heading) (string, error) {
		name := from.Name
		for n := 2; ; n++ {
			if _, taken := Named(others, name); !taken {
				return name, nil
			}
			name = numbered(from.Name, n)
		}
	})
}

// numbered drops characters from the end of a name until there is room for the number.
func numbered(name string, n int) string {
	clean := fmt.Sprint("Garden ", n)
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		_, end := characters.Positions()
		if longer, err := names.Clean(fmt.Sprintf("%s (%d)", name[:end], n)); err == nil {
			clean = longer
		}
	}
	return clean
}

const nextOpened = `(SELECT coalesce(max(opened), 0) + 1 FROM gardens WHERE user_id = $1 AND guild_id = $2)`

func (s *Store) insert(ctx context.Context, owner Owner, id string, plan garden.Garden, name func(others []Heading) (string, error)) (Garden, error) {
	g := Garden{Heading: Heading{ID: id}, Owner: owner, Plan: plan}
	err := store.InServer(ctx, s.db, owner.GuildID, func(tx *sql.Tx) error {
		others, err := headings(ctx, tx, owner)
		if err != nil {
			return err
		}
		if len(others) >= MaxGardens {
			return ErrTooMany
		}
		if g.Name, err = name(others); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO gardens (user_id, guild_id, id, name, plan, revision, opened) VALUES ($1, $2, $3, $4, $5, 0, `+nextOpened+`)`,
			owner.UserID, owner.GuildID, id, g.Name, store.AsJSON(&plan))
		return err
	})
	return g, err
}

// Open makes one of an owner's gardens the one that Current returns.
func (s *Store) Open(ctx context.Context, owner Owner, id string) (Garden, error) {
	_, err := s.db.ExecContext(ctx, `UPDATE gardens SET opened = `+nextOpened+` WHERE id = $3 AND user_id = $1`, owner.UserID, owner.GuildID, id)
	if err != nil {
		return Garden{}, fmt.Errorf("open a garden: %w", err)
	}
	return s.Get(ctx, owner.GuildID, id)
}

// Delete removes a garden for good.
func (s *Store) Delete(ctx context.Context, g Garden) error {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM gardens WHERE id = $1`, g.ID); err != nil {
		return fmt.Errorf("delete a garden: %w", err)
	}
	return nil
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
