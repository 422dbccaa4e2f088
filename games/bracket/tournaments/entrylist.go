package tournaments

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"recess/internal/names"
	"recess/internal/store"
)

// entryList is the stored entrants of one tournament, within a transaction.
type entryList struct {
	tx           *sql.Tx
	tournamentID string
}

// seeded is an entrant with their seed, which is 0 for one who was not found.
type seeded struct {
	Entrant
	seed int
}

const (
	entrantColumns = `name, user_id, added_by_user_id, name_key, turned_key`
	selectSeeded   = `SELECT ` + entrantColumns + `, seed FROM tournament_entrants WHERE tournament_id = $1`

	// An index answers each of these, so they take no longer for a class than for a pair.
	selectByUser       = selectSeeded + ` AND user_id = $2`
	selectByName       = selectSeeded + ` AND name_key = $2`
	selectByTurnedName = selectSeeded + ` AND turned_key = $2 AND turned_key <> ''`
)

func (e *Entrant) fields() []any { return []any{&e.Name, &e.UserID, &e.addedBy, &e.key, &e.turnedKey} }

func (s *seeded) fields() []any { return append(s.Entrant.fields(), &s.seed) }

func (l entryList) all(ctx context.Context) ([]Entrant, error) {
	rows, err := l.tx.QueryContext(ctx, `SELECT `+entrantColumns+` FROM tournament_entrants WHERE tournament_id = $1 ORDER BY seed`, l.tournamentID)
	if err != nil {
		return nil, err
	}
	return store.Collect(rows, (*Entrant).fields)
}

func (l entryList) length(ctx context.Context) (n int, err error) {
	err = l.tx.QueryRowContext(ctx, `SELECT coalesce(max(seed), 0) FROM tournament_entrants WHERE tournament_id = $1`, l.tournamentID).Scan(&n)
	return n, err
}

func (l entryList) findOne(ctx context.Context, query, value string) (found seeded, err error) {
	err = l.tx.QueryRowContext(ctx, query, l.tournamentID, value).Scan(found.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return seeded{}, nil
	}
	return found, err
}

func (l entryList) findAll(ctx context.Context, query, value string) ([]seeded, error) {
	rows, err := l.tx.QueryContext(ctx, query, l.tournamentID, value)
	if err != nil {
		return nil, err
	}
	return store.Collect(rows, (*seeded).fields)
}

func (l entryList) heldBy(ctx context.Context, userID string) (seeded, error) {
	return l.findOne(ctx, selectByUser, userID)
}

func (l entryList) called(ctx context.Context, name string) (seeded, error) {
	return l.findOne(ctx, selectByName, names.Key(name))
}

// awaiting is Tournament.SeedAwaiting for entrants who are not loaded.
func (l entryList) awaiting(ctx context.Context, displayName string) (seeded, error) {
	for _, query := range []string{selectByName, selectByTurnedName} {
		found, err := l.findAll(ctx, query, names.Key(names.Line(displayName)))
		if err != nil {
			return seeded{}, err
		}
		if i := slices.IndexFunc(found, func(e seeded) bool { return e.UserID == "" }); i >= 0 {
			return found[i], nil
		}
	}
	return seeded{}, nil
}

// fillKeys completes the rows that were stored before names had keys.
func (l entryList) fillKeys(ctx context.Context) error {
	keyless, err := l.findAll(ctx, selectByName, "")
	if err != nil {
		return err
	}
	for _, e := range keyless {
		if err := l.put(ctx, e); err != nil {
			return err
		}
	}
	return nil
}

func (l entryList) put(ctx context.Context, e seeded) error {
	e.Entrant = e.withKeys()
	_, err := l.tx.ExecContext(ctx, `
		INSERT INTO tournament_entrants (`+entrantColumns+`, seed, tournament_id) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (tournament_id, seed) DO UPDATE SET name = $1, user_id = $2, added_by_user_id = $3, name_key = $4, turned_key = $5`,
		append(e.fields(), l.tournamentID)...)
	return err
}

// remove moves those below a seed up by one. They go by way of negative seeds, since no two may share one even for a moment.
func (l entryList) remove(ctx context.Context, seed int) error {
	if _, err := l.tx.ExecContext(ctx, `DELETE FROM tournament_entrants WHERE tournament_id = $1 AND seed = $2`, l.tournamentID, seed); err != nil {
		return err
	}
	if _, err := l.tx.ExecContext(ctx, `UPDATE tournament_entrants SET seed = 1 - seed WHERE tournament_id = $1 AND seed > $2`, l.tournamentID, seed); err != nil {
		return err
	}
	_, err := l.tx.ExecContext(ctx, `UPDATE tournament_entrants SET seed = -seed WHERE tournament_id = $1 AND seed < 0`, l.tournamentID)
	return err
}

// replace writes only the entrants that differ from those that were loaded.
func (l entryList) replace(ctx context.Context, loaded, now []Entrant) error {
	if len(now) < len(loaded) {
		if _, err := l.tx.ExecContext(ctx, `DELETE FROM tournament_entrants WHERE tournament_id = $1 AND seed > $2`, l.tournamentID, len(now)); err != nil {
			return err
		}
	}
	for i, e := range now {
		if i >= len(loaded) || e != loaded[i] {
			if err := l.put(ctx, seeded{Entrant: e, seed: i + 1}); err != nil {
				return err
			}
		}
	}
	return nil
}
