package tournaments

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"recess/games/bracket"
	"recess/internal/store"
)

// progress is the column of that name.
type progress struct {
	Steps  []bracket.Step `json:"steps,omitempty"`
	Claims []Result       `json:"claims,omitempty"`
	Calls  []call         `json:"calls,omitempty"`
}

const headingColumns = `id, guild_id, name, creator_user_id, stage, changed_at`

func (h *Heading) fields() []any {
	return []any{&h.ID, &h.GuildID, &h.Name, &h.CreatorID, &h.Stage, (*store.Millis)(&h.Changed)}
}

// headings has the one that changed last first.
func headings(ctx context.Context, db store.Querier, guildID string) ([]Heading, error) {
	rows, err := db.QueryContext(ctx, `SELECT `+headingColumns+` FROM tournaments WHERE guild_id = $1 ORDER BY changed_at DESC, length(id) DESC, id DESC`, guildID)
	if err != nil {
		return nil, fmt.Errorf("list tournaments: %w", err)
	}
	return store.Collect(rows, (*Heading).fields)
}

func load(ctx context.Context, tx *sql.Tx, guildID, id string) (t Tournament, err error) {
	var p progress
	err = tx.QueryRowContext(ctx, `SELECT `+headingColumns+`, creator_name, third_place, progress FROM tournaments WHERE id = $1 AND guild_id = $2`, id, guildID).
		Scan(append(t.fields(), &t.creatorName, &t.ThirdPlace, store.AsJSON(&p))...)
	if errors.Is(err, sql.ErrNoRows) {
		return t, ErrNoTournament
	}
	if err != nil {
		return t, fmt.Errorf("load a tournament: %w", err)
	}
	rows, err := tx.QueryContext(ctx, `SELECT name, user_id, added_by_user_id FROM tournament_entrants WHERE tournament_id = $1 ORDER BY seed`, id)
	if err != nil {
		return t, fmt.Errorf("load a tournament's entrants: %w", err)
	}
	if t.Entrants, err = store.Collect(rows, func(e *Entrant) []any { return []any{&e.Name, &e.UserID, &e.addedBy} }); err != nil || t.Stage == Entering {
		return t, err
	}
	t.Claims, t.calls = p.Claims, p.Calls
	t.Bracket, err = bracket.Start(len(t.Entrants), t.ThirdPlace, p.Steps...)
	return t, err
}

// save writes a tournament, and those of its entrants that differ from the ones that were loaded.
func save(ctx context.Context, tx *sql.Tx, t Tournament, loaded []Entrant) error {
	p := progress{Claims: t.Claims, Calls: t.calls}
	if t.Bracket != nil {
		p.Steps = t.Bracket.Steps()
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO tournaments (`+headingColumns+`, creator_name, third_place, progress) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (id) DO UPDATE SET name = $3, creator_user_id = $4, stage = $5, changed_at = $6, creator_name = $7, progress = $9,
			revision = tournaments.revision + 1`,
		append(t.fields(), t.creatorName, t.ThirdPlace, store.AsJSON(&p))...)
	if err == nil && len(t.Entrants) < len(loaded) {
		_, err = tx.ExecContext(ctx, `DELETE FROM tournament_entrants WHERE tournament_id = $1 AND seed > $2`, t.ID, len(t.Entrants))
	}
	if err == nil {
		err = saveEntrants(ctx, tx, t, loaded)
	}
	if err != nil {
		return fmt.Errorf("save a tournament: %w", err)
	}
	return nil
}

func saveEntrants(ctx context.Context, tx *sql.Tx, t Tournament, loaded []Entrant) error {
	const upsert = `
		INSERT INTO tournament_entrants (tournament_id, seed, name, user_id, added_by_user_id) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (tournament_id, seed) DO UPDATE SET name = $3, user_id = $4, added_by_user_id = $5`
	for i, e := range t.Entrants {
		if i >= len(loaded) || e != loaded[i] {
			if _, err := tx.ExecContext(ctx, upsert, t.ID, i+1, e.Name, e.UserID, e.addedBy); err != nil {
				return err
			}
		}
	}
	return nil
}

func remove(ctx context.Context, tx *sql.Tx, id string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM tournaments WHERE id = $1`, id)
	return err
}
