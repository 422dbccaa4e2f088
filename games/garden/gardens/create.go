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

// ErrTooMany refuses a garden past MaxGardens.
var ErrTooMany = errors.New("the owner has as many gardens as they can")

// NameTakenError is the name of the owner's garden that a new one's is too like.
type NameTakenError string

func (e NameTakenError) Error() string { return "the owner has a garden of that name" }

// Create saves a new garden, under its name as it was typed, and opens it. It fails with a names.Error, a NameTakenError or ErrTooMany.
func (s *Store) Create(ctx context.Context, owner Owner, heading Heading, plan garden.Garden) (g Garden, err error) {
	g = Garden{Heading: heading, Owner: owner, Plan: plan}
	if g.Name, err = names.Clean(g.Name); err != nil {
		return g, err
	}
	return g, store.InServer(ctx, s.db, owner.GuildID, func(tx *sql.Tx) error {
		others, err := headings(ctx, tx, owner)
		if err != nil {
			return err
		}
		if other, taken := named(others, g.Name); taken {
			return NameTakenError(other.Name)
		}
		return insert(ctx, tx, g, others)
	})
}

// Copy gives an owner a garden like another, without its history, and opens it. A name that is taken gets a number.
// If they have such a copy already and have never edited it, that one is opened, so a double click makes only one.
func (s *Store) Copy(ctx context.Context, from Garden, to Owner, id string) (g Garden, isNew bool, err error) {
	g = Garden{Heading: Heading{ID: id, Visibility: Private}, Owner: to, Plan: from.Plan}
	g.Plan.History = nil
	if from.IsPublic() {
		g.Visibility = Public
	}
	err = store.InServer(ctx, s.db, to.GuildID, func(tx *sql.Tx) error {
		others, err := headings(ctx, tx, to)
		if err != nil {
			return err
		}
		unedited, err := store.Strings(ctx, tx, `SELECT id FROM gardens WHERE user_id = $1 AND guild_id = $2 AND id <> $3 AND revision = 0 AND plan = $4`,
			to.UserID, to.GuildID, from.ID, store.AsJSON(&g.Plan))
		if err != nil {
			return err
		}
		g.Name = from.Name
		for n := 2; ; n++ {
			other, taken := named(others, g.Name)
			if !taken {
				return insert(ctx, tx, g, others)
			}
			if slices.Contains(unedited, other.ID) {
				g.Heading = other
				return open(ctx, tx, to, other.ID)
			}
			g.Name = numbered(from.Name, n)
		}
	})
	return g, g.ID == id, err
}

// named finds a garden, whatever the letter case or spacing.
func named(all []Heading, name string) (Heading, bool) {
	key := names.Key(name)
	if i := slices.IndexFunc(all, func(h Heading) bool { return names.Key(h.Name) == key }); i >= 0 {
		return all[i], true
	}
	return Heading{}, false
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

// insert saves a garden beside its owner's others, and opens it.
func insert(ctx context.Context, tx *sql.Tx, g Garden, others []Heading) error {
	if len(others) >= MaxGardens {
		return ErrTooMany
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO gardens (user_id, guild_id, id, name, visibility, plan, revision, opened) VALUES ($1, $2, $3, $4, $5, $6, 0, `+nextOpened+`)`,
		g.UserID, g.GuildID, g.ID, g.Name, g.Visibility, store.AsJSON(&g.Plan))
	return err
}
