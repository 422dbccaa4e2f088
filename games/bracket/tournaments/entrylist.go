package tournaments

import (
	"context"
	"database/sql"
	"errors"

	"recess/internal/names"
	"recess/internal/store"
)

// entryList is the stored entrants and place requests of one tournament, within a transaction.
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
	entrantColumns = `name, user_id, added_by_user_id, student_number, name_key, turned_key, folded_key`
	selectEntrants = `SELECT ` + entrantColumns + `, seed FROM tournament_entrants WHERE tournament_id = $1`

	// An index answers each of these queries, so they take no longer for a class than for a pair.
	selectByUser       = selectEntrants + ` AND user_id = $2`
	selectByName       = selectEntrants + ` AND name_key = $2`
	selectByFoldedName = selectEntrants + ` AND folded_key = $2`
	selectByStudent    = selectEntrants + ` AND student_number = $2 AND student_number <> 0`
	selectAnyStudent   = selectEntrants + ` AND student_number > $2 AND student_number <> 0 LIMIT 1`
)

func (e *Entrant) fields() []any {
	return []any{&e.Name, &e.UserID, &e.addedBy, &e.studentNumber, &e.key, &e.swappedKey, &e.foldedKey}
}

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

func (l entryList) findOne(ctx context.Context, query string, value any) (found seededEntrant, err error) {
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

// findFree finds the place that Tournament.FreeSeedNamed would, without loading the other entrants.
func (l entryList) findFree(ctx context.Context, name string) (seededEntrant, error) {
	wanted := Entrant{}.withName(names.OneLine(name))
	alike, err := l.findAll(ctx, selectByFoldedName, wanted.foldedKey)
	return pickFreePlace(alike, wanted), err
}

// hasStudents reports whether any place came from the class list.
func (l entryList) hasStudents(ctx context.Context) (bool, error) {
	found, err := l.findOne(ctx, selectAnyStudent, 0)
	return found.seed != 0, err
}

// fillKeys completes the rows that were stored before names had all their keys.
func (l entryList) fillKeys(ctx context.Context) error {
	keyless, err := l.findAll(ctx, selectByFoldedName, "")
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
		INSERT INTO tournament_entrants (`+entrantColumns+`, seed, tournament_id)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (tournament_id, seed) DO UPDATE
		SET name = $1, user_id = $2, added_by_user_id = $3, student_number = $4,
			name_key = $5, turned_key = $6, folded_key = $7`,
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
