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

// seededEntrant is an entrant with their seed. The seed is 0 if no entrant was found.
type seededEntrant struct {
	Entrant
	seed int
}

const (
	entrantColumns = `name, user_id, added_by_user_id, name_key, turned_key`
	selectEntrants = `SELECT ` + entrantColumns + `, seed FROM tournament_entrants WHERE tournament_id = $1`

	// An index answers each of these queries, so they take no longer for a class than for a pair.
	selectByUser        = selectEntrants + ` AND user_id = $2`
	selectByName        = selectEntrants + ` AND name_key = $2`
	selectBySwappedName = selectEntrants + ` AND turned_key = $2 AND turned_key <> ''`
)

func (e *Entrant) fields() []any { return []any{&e.Name, &e.UserID, &e.addedBy, &e.key, &e.swappedKey} }

func (s *seededEntrant) fields() []any { return append(s.Entrant.fields(), &s.seed) }

func (l entryList) all(ctx context.Context) ([]Entrant, error) {
	rows, err := l.tx.QueryContext(ctx,
		`SELECT `+entrantColumns+` FROM tournament_entrants WHERE tournament_id = $1 ORDER BY seed`, l.tournamentID)
	if err != nil {
		return nil, err
	}
	return store.Collect(rows, (*Entrant).fields)
}

func (l entryList) length(ctx context.Context) (n int, err error) {
	err = l.tx.QueryRowContext(ctx,
		`SELECT coalesce(max(seed), 0) FROM tournament_entrants WHERE tournament_id = $1`, l.tournamentID).Scan(&n)
	return n, err
}

func (l entryList) findOne(ctx context.Context, query, value string) (found seededEntrant, err error) {
	err = l.tx.QueryRowContext(ctx, query, l.tournamentID, value).Scan(found.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return seededEntrant{}, nil
	}
	return found, err
}

func (l entryList) findAll(ctx context.Context, query, value string) ([]seededEntrant, error) {
	rows, err := l.tx.QueryContext(ctx, query, l.tournamentID, value)
	if err != nil {
		return nil, err
	}
	return store.Collect(rows, (*seededEntrant).fields)
}

func (l entryList) findByUser(ctx context.Context, userID string) (seededEntrant, error) {
	return l.findOne(ctx, selectByUser, userID)
}

func (l entryList) findByName(ctx context.Context, name string) (seededEntrant, error) {
	return l.findOne(ctx, selectByName, names.Key(name))
}

// findUnclaimed finds the place that Tournament.UnclaimedSeed would, without loading the other entrants.
func (l entryList) findUnclaimed(ctx context.Context, displayName string) (seededEntrant, error) {
	for _, query := range []string{selectByName, selectBySwappedName} {
		found, err := l.findAll(ctx, query, names.Key(names.OneLine(displayName)))
		if err != nil {
			return seededEntrant{}, err
		}
		if i := slices.IndexFunc(found, func(e seededEntrant) bool { return e.UserID == "" }); i >= 0 {
			return found[i], nil
		}
	}
	return seededEntrant{}, nil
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

func (l entryList) put(ctx context.Context, e seededEntrant) error {
	e.Entrant = e.withKeys()
	_, err := l.tx.ExecContext(ctx, `
		INSERT INTO tournament_entrants (`+entrantColumns+`, seed, tournament_id) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (tournament_id, seed) DO UPDATE
		SET name = $1, user_id = $2, added_by_user_id = $3, name_key = $4, turned_key = $5`,
		append(e.fields(), l.tournamentID)...)
	return err
}

// remove deletes an entrant, and moves the later seeds up by one.
// They move by way of negative seeds, since no two entrants may share a seed even for a moment.
func (l entryList) remove(ctx context.Context, seed int) error {
	for _, statement := range []string{
		`DELETE FROM tournament_entrants WHERE tournament_id = $1 AND seed = $2`,
		`UPDATE tournament_entrants SET seed = 1 - seed WHERE tournament_id = $1 AND seed > $2`,
	} {
		if _, err := l.tx.ExecContext(ctx, statement, l.tournamentID, seed); err != nil {
			return err
		}
	}
	_, err := l.tx.ExecContext(ctx,
		`UPDATE tournament_entrants SET seed = -seed WHERE tournament_id = $1 AND seed < 0`, l.tournamentID)
	return err
}

// replace stores the current entrants. It writes only the rows that differ from the loaded entrants.
func (l entryList) replace(ctx context.Context, loaded, current []Entrant) error {
	if len(current) < len(loaded) {
		_, err := l.tx.ExecContext(ctx,
			`DELETE FROM tournament_entrants WHERE tournament_id = $1 AND seed > $2`, l.tournamentID, len(current))
		if err != nil {
			return err
		}
	}
	for i, e := range current {
		if i >= len(loaded) || e != loaded[i] {
			if err := l.put(ctx, seededEntrant{Entrant: e, seed: i + 1}); err != nil {
				return err
			}
		}
	}
	return nil
}
