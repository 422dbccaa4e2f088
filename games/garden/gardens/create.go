package gardens

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/rivo/uniseg"

	"recess/games/garden"
	"recess/internal/names"
	"recess/internal/store"
)

// MaxGardens is how many gardens a user can have in a server.
const MaxGardens = 10

// ErrTooMany refuses a garden past MaxGardens.
var ErrTooMany = errors.New("the owner has as many gardens as they can")

// NameTakenError refuses a name that is too like the name of another of the owner's gardens. It holds that other name.
type NameTakenError string

func (e NameTakenError) Error() string { return "the owner has a garden of that name" }

// Create cleans a new garden's typed name, saves the garden, and opens it.
// It fails with a names.Error, a NameTakenError or ErrTooMany.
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
		if other, taken := findByName(others, g.Name); taken {
			return NameTakenError(other.Name)
		}
		return insert(ctx, tx, g, others)
	})
}

// NewID makes an id for a garden that no command made. Like Discord's ids, it is a number that grows with the time.
func NewID(now time.Time) string {
	const discordEpoch, randomBits = 1420070400000, 22
	return strconv.FormatUint(uint64(now.UnixMilli()-discordEpoch)<<randomBits|rand.Uint64N(1<<randomBits), 10)
}

// Rename cleans a typed name, and gives it to a garden. It fails with a names.Error or a NameTakenError.
func (s *Store) Rename(ctx context.Context, g Garden, typed string) error {
	name, err := names.Clean(typed)
	if err != nil {
		return err
	}
	return store.InServer(ctx, s.db, g.GuildID, func(tx *sql.Tx) error {
		all, err := headings(ctx, tx, g.Owner)
		if err != nil {
			return err
		}
		others := slices.DeleteFunc(all, func(h Heading) bool { return h.ID == g.ID })
		if other, taken := findByName(others, name); taken {
			return NameTakenError(other.Name)
		}
		// The new revision makes an edit that is under way start again, or it would save the old name.
		_, err = tx.ExecContext(ctx, `UPDATE gardens SET name = $1, revision = revision + 1 WHERE id = $2`, name, g.ID)
		return err
	})
}

// Copy gives an owner a garden like another, without its history, and opens it. A name that is taken gets a number.
// If the owner already has such a copy and has never edited it, Copy opens that copy, so a double click makes only one.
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
		unedited, err := store.Strings(ctx, tx, `
			SELECT id FROM gardens
			WHERE user_id = $1 AND guild_id = $2 AND id <> $3 AND revision = 0 AND plan = $4`,
			to.UserID, to.GuildID, from.ID, store.AsJSON(&g.Plan))
		if err != nil {
			return err
		}
		g.Name = from.Name
		for n := 2; ; n++ {
			other, taken := findByName(others, g.Name)
			if !taken {
				return insert(ctx, tx, g, others)
			}
			if slices.Contains(unedited, other.ID) {
				g.Heading = other
				return markOpened(ctx, tx, to, other.ID)
			}
			g.Name = addNumber(from.Name, n)
		}
	})
	return g, g.ID == id, err
}

// findByName finds a garden by its name, ignoring letter case and spacing.
func findByName(all []Heading, name string) (Heading, bool) {
	key := names.Key(name)
	if i := slices.IndexFunc(all, func(h Heading) bool { return names.Key(h.Name) == key }); i >= 0 {
		return all[i], true
	}
	return Heading{}, false
}

// addNumber returns a name such as "Yard (2)". It drops characters from the end of the name if the number needs room.
func addNumber(name string, n int) string {
	clean := fmt.Sprint("Garden ", n)
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		_, end := characters.Positions()
		if longer, err := names.Clean(fmt.Sprintf("%s (%d)", name[:end], n)); err == nil {
			clean = longer
		}
	}
	return clean
}

// insert saves a new garden and opens it. others are the gardens that its owner has already.
func insert(ctx context.Context, tx *sql.Tx, g Garden, others []Heading) error {
	if len(others) >= MaxGardens {
		return ErrTooMany
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO gardens (user_id, guild_id, id, name, visibility, plan, revision, opened)
		VALUES ($1, $2, $3, $4, $5, $6, 0, `+nextOpened+`)`,
		g.UserID, g.GuildID, g.ID, g.Name, g.Visibility, store.AsJSON(&g.Plan))
	return err
}
