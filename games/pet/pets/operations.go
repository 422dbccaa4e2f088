package pets

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"recess/games/pet"
	"recess/internal/names"
	"recess/internal/store"
)

const (
	// MaxLiving is how many living pets an owner may have.
	MaxLiving = 10
	// MaxKept is how many pets an owner may have, living and dead.
	// At the limit an adoption is refused, so that no pet is deleted without asking.
	MaxKept = 50
)

// Reasons for a refusal.
var (
	ErrTooMany     = errors.New("the owner has as many living pets as allowed")
	ErrTooManyKept = errors.New("the owner has as many pets, living and dead, as allowed")
	ErrNoPet       = errors.New("the owner has no such pet")
)

// NameTakenError holds the name of the owner's living pet that a new name would clash with.
type NameTakenError string

func (NameTakenError) Error() string { return "the owner has a living pet of that name" }

// Household returns an owner's pets as they are now.
func (s *Store) Household(ctx context.Context, owner Owner) (Household, error) {
	return s.edit(ctx, owner, noChange)
}

// Adoption is a request for a pet.
type Adoption struct {
	// ID is the id of the request, and becomes the pet's id, so a repeated request adopts only one pet.
	ID        string
	ChannelID string
	ParentID  string // of that channel, if it is a thread
	Kind      pet.Kind
	Name      string
}

// Adopt gives an owner a new pet, and returns the household with it.
// It fails with pet.ErrUnknownKind, ErrTooMany, ErrTooManyKept, a NameTakenError or a names.Error.
func (s *Store) Adopt(ctx context.Context, owner Owner, adoption Adoption) (Household, error) {
	return s.edit(ctx, owner, func(h *Household) error {
		if _, adopted := h.Pet(adoption.ID); adopted {
			return nil
		}
		if len(h.Living()) >= MaxLiving {
			return ErrTooMany
		}
		if len(h.Pets) >= MaxKept {
			return ErrTooManyKept
		}
		name, err := h.checkName(adoption.Name, adoption.ID)
		if err != nil {
			return err
		}
		born, err := pet.Adopt(adoption.Kind, h.Clock.Now)
		if err != nil {
			return err
		}
		h.Pets = append(h.Pets, Pet{
			Pet: born, ID: adoption.ID, Name: name, ChannelID: adoption.ChannelID, ParentID: adoption.ParentID,
		})
		return nil
	})
}

// checkName cleans a typed name for the pet that has this id, and fails if another living pet has the name.
func (h *Household) checkName(typed, id string) (string, error) {
	name, err := names.Clean(typed)
	if err != nil {
		return "", err
	}
	if other, found := h.Named(name); found && !other.Dead && other.ID != id {
		return "", NameTakenError(other.Name)
	}
	return name, nil
}

// Care feeds a pet, plays with it or reads to it. It fails with ErrNoPet or pet.ErrDead.
func (s *Store) Care(ctx context.Context, owner Owner, id string, care pet.Care) (Household, error) {
	return s.editPet(ctx, owner, id, func(h *Household, i int) (err error) {
		h.Pets[i].Pet, err = h.Pets[i].AfterCare(care, h.Clock.Now)
		return err
	})
}

// ReadOnce reads to a pet only if it still has the intelligence that was shown, so that a repeated
// request counts once.
func (s *Store) ReadOnce(ctx context.Context, owner Owner, id string, shown float64) (isStale bool, err error) {
	_, err = s.editPet(ctx, owner, id, func(h *Household, i int) (err error) {
		isStale = h.Pets[i].Intelligence != shown
		if isStale {
			return nil
		}
		h.Pets[i].Pet, err = h.Pets[i].AfterCare(pet.Read, h.Clock.Now)
		return err
	})
	return isStale, err
}

// CareForAll feeds every living pet, and plays with it. It fails with ErrNoPet if the owner has none, living or dead.
func (s *Store) CareForAll(ctx context.Context, owner Owner) (Household, error) {
	return s.edit(ctx, owner, func(h *Household) (err error) {
		if len(h.Pets) == 0 {
			return ErrNoPet
		}
		for i := range h.Living() {
			for _, care := range []pet.Care{pet.Feed, pet.Play} {
				if h.Pets[i].Pet, err = h.Pets[i].AfterCare(care, h.Clock.Now); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// Rename gives a pet another name. It fails with ErrNoPet, pet.ErrDead, a NameTakenError or a names.Error.
func (s *Store) Rename(ctx context.Context, owner Owner, id, to string) (Household, error) {
	return s.editPet(ctx, owner, id, func(h *Household, i int) (err error) {
		if h.Pets[i].Dead {
			return pet.ErrDead
		}
		h.Pets[i].Name, err = h.checkName(to, id)
		return err
	})
}

// Release deletes a pet, living or dead, and returns it. It fails with ErrNoPet.
func (s *Store) Release(ctx context.Context, owner Owner, id string) (released Pet, err error) {
	_, err = s.editPet(ctx, owner, id, func(h *Household, i int) error {
		released = h.Pets[i]
		h.Pets = slices.Delete(h.Pets, i, i+1)
		return nil
	})
	return released, err
}

// editPet is like edit, but also passes the index of one pet to change. It fails with ErrNoPet.
func (s *Store) editPet(
	ctx context.Context, owner Owner, id string, change func(h *Household, index int) error,
) (Household, error) {
	return s.edit(ctx, owner, func(h *Household) error {
		i := slices.IndexFunc(h.Pets, func(p Pet) bool { return p.ID == id })
		if i < 0 {
			return ErrNoPet
		}
		return change(h, i)
	})
}

// SetAlerts chooses where an owner's alerts go, including the alerts that are pending.
func (s *Store) SetAlerts(ctx context.Context, owner Owner, where AlertPlace) (Household, error) {
	if where != DM && where != Channel && where != Off {
		return Household{}, fmt.Errorf("alerts cannot go to %q", where)
	}
	return s.edit(ctx, owner, func(h *Household) error {
		h.Alerts, h.MissedAlert = where, false
		return nil
	})
}

// Servers lists the servers in which a user has pets, living or dead.
func (s *Store) Servers(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db, `
		SELECT guild_id FROM pet_owners o
		WHERE user_id = $1
			AND EXISTS (SELECT 1 FROM pets p WHERE p.guild_id = o.guild_id AND p.user_id = o.user_id)`, userID)
}

// CountLiving counts a server's living pets.
// It reads every one of them, so it uses the read-only pool and delays no move.
func (s *Store) CountLiving(ctx context.Context, guildID string) (living int, err error) {
	const query = `SELECT count(*) FROM pets WHERE guild_id = $1 AND died_at IS NULL`
	if err := s.db.Reports.QueryRowContext(ctx, query, guildID).Scan(&living); err != nil {
		return 0, fmt.Errorf("count pets: %w", err)
	}
	return living, nil
}
