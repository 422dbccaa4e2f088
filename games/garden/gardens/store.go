package gardens

import (
	"context"
	"errors"
	"fmt"

	"recess/games/garden"
	"recess/internal/draw"
	"recess/internal/store"
)

// ErrNoGarden means that a garden was deleted, or that an owner has no garden.
var ErrNoGarden = errors.New("there is no such garden")

// Owner is a user in a server. A direct message counts as a server whose id is empty.
type Owner struct{ GuildID, UserID string }

// Heading is a garden without its plan.
type Heading struct {
	ID, Name   string
	Visibility Visibility
}

// Garden is a stored plan, with its name and its owner.
type Garden struct {
	Heading
	Owner
	Revision int64
	Plan     garden.Garden
	receipts Receipts
}

// planColumn is what the column plan holds: the plan's own fields, and the receipts beside them.
type planColumn struct {
	*garden.Garden
	Receipts *Receipts `json:"receipts,omitzero"`
}

func (g *Garden) planColumn() *planColumn { return &planColumn{&g.Plan, &g.receipts} }

// Store holds everyone's gardens, and is safe for concurrent use. The caller must check who owns a garden.
type Store struct {
	*Planner
	Catalogue []garden.Item
	db        *store.DB
}

// NewStore returns a store of gardens. The database must be migrated.
func NewStore(db *store.DB, pool *draw.Pool) (*Store, error) {
	catalogue, err := garden.Catalogue()
	return &Store{Planner: NewPlanner(pool), Catalogue: catalogue, db: db}, err
}

const ofOwner = `WHERE user_id = $1 AND guild_id = $2 ORDER BY opened DESC, id`

// Get finds a garden in a server, whoever owns it.
func (s *Store) Get(ctx context.Context, guildID, id string) (Garden, error) {
	return firstGarden(load(ctx, s.db, `WHERE id = $1 AND guild_id = $2`, id, guildID))
}

// Current returns the garden that an owner opened last.
func (s *Store) Current(ctx context.Context, owner Owner) (Garden, error) {
	return firstGarden(load(ctx, s.db, ofOwner+` LIMIT 1`, owner.UserID, owner.GuildID))
}

// All returns an owner's gardens, the most recently opened first.
func (s *Store) All(ctx context.Context, owner Owner) ([]Garden, error) {
	return load(ctx, s.db, ofOwner, owner.UserID, owner.GuildID)
}

// Headings is like All, but quicker, because it does not load the plans.
func (s *Store) Headings(ctx context.Context, owner Owner) ([]Heading, error) {
	return headings(ctx, s.db, owner)
}

// Servers lists the servers in which a user has a garden.
func (s *Store) Servers(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db, `SELECT DISTINCT guild_id FROM gardens WHERE user_id = $1`, userID)
}

func headings(ctx context.Context, db store.Querier, owner Owner) ([]Heading, error) {
	rows, err := db.QueryContext(ctx,
		`SELECT id, name, visibility FROM gardens `+ofOwner, owner.UserID, owner.GuildID)
	if err != nil {
		return nil, fmt.Errorf("list gardens: %w", err)
	}
	return store.Collect(rows, func(h *Heading) []any { return []any{&h.ID, &h.Name, &h.Visibility} })
}

func load(ctx context.Context, db store.Querier, where string, args ...any) ([]Garden, error) {
	rows, err := db.QueryContext(ctx,
		`SELECT id, name, visibility, guild_id, user_id, revision, plan FROM gardens `+where, args...)
	if err != nil {
		return nil, fmt.Errorf("load gardens: %w", err)
	}
	return store.Collect(rows, func(g *Garden) []any {
		return []any{&g.ID, &g.Name, &g.Visibility, &g.GuildID, &g.UserID, &g.Revision, store.AsJSON(g.planColumn())}
	})
}

func firstGarden(all []Garden, err error) (Garden, error) {
	switch {
	case err != nil:
		return Garden{}, err
	case len(all) == 0:
		return Garden{}, ErrNoGarden
	}
	return all[0], nil
}

// save stores a garden's name and plan. It reports false if the garden was changed or deleted since it was loaded.
func save(ctx context.Context, db store.Querier, g Garden) (saved bool, err error) {
	result, err := db.ExecContext(ctx,
		`UPDATE gardens SET name = $1, plan = $2, revision = revision + 1 WHERE id = $3 AND revision = $4`,
		g.Name, store.AsJSON(g.planColumn()), g.ID, g.Revision)
	if err != nil {
		return false, fmt.Errorf("save a garden: %w", err)
	}
	rows, err := result.RowsAffected()
	if err != nil {
		return false, err
	}
	return rows == 1, nil
}
