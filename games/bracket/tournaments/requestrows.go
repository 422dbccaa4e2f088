package tournaments

import (
	"context"
	"database/sql"
	"errors"

	"recess/internal/store"
)

const (
	requestColumns = `user_id, username, place_key, number, refused`
	selectRequests = `SELECT ` + requestColumns + ` FROM tournament_place_requests WHERE tournament_id = $1`

	// An index serves each of these statements, as a Join needs.
	selectRequestByUser  = selectRequests + ` AND user_id = $2`
	deleteRequestByUser  = `DELETE FROM tournament_place_requests WHERE tournament_id = $1 AND user_id = $2`
	deleteRequestsByName = `DELETE FROM tournament_place_requests WHERE tournament_id = $1 AND place_key = $2`
)

func (r *PlaceRequest) fields() []any {
	return []any{&r.UserID, &r.Username, &r.placeKey, &r.Number, &r.isRefused}
}

func (l entryList) allRequests(ctx context.Context) ([]PlaceRequest, error) {
	rows, err := l.tx.QueryContext(ctx, selectRequests+` ORDER BY number`, l.tournamentID)
	if err != nil {
		return nil, err
	}
	return store.Collect(rows, (*PlaceRequest).fields)
}

// findRequest returns a member's request, or the zero value if they have none.
func (l entryList) findRequest(ctx context.Context, userID string) (found PlaceRequest, err error) {
	err = l.tx.QueryRowContext(ctx, selectRequestByUser, l.tournamentID, userID).Scan(found.fields()...)
	if errors.Is(err, sql.ErrNoRows) {
		return PlaceRequest{}, nil
	}
	return found, err
}

// addRequest numbers a new request with the tournament's next revision, which no other change can have.
func (l entryList) addRequest(ctx context.Context, member Actor, place Entrant) error {
	_, err := l.tx.ExecContext(ctx, `
		INSERT INTO tournament_place_requests (tournament_id, `+requestColumns+`)
		VALUES ($1, $2, $3, $4, (SELECT revision + 1 FROM tournaments WHERE id = $1), FALSE)`,
		l.tournamentID, member.UserID, member.Username, place.key)
	return err
}

func (l entryList) removeRequestBy(ctx context.Context, userID string) error {
	_, err := l.tx.ExecContext(ctx, deleteRequestByUser, l.tournamentID, userID)
	return err
}

func (l entryList) removeRequestsFor(ctx context.Context, place Entrant) error {
	_, err := l.tx.ExecContext(ctx, deleteRequestsByName, l.tournamentID, place.key)
	return err
}

// replaceRequests stores what has become of the loaded requests: each is unchanged, refused or gone.
func (l entryList) replaceRequests(ctx context.Context, loaded, current []PlaceRequest) error {
	currentByUser := make(map[string]PlaceRequest, len(current))
	for _, request := range current {
		currentByUser[request.UserID] = request
	}
	for _, before := range loaded {
		var err error
		switch after, isKept := currentByUser[before.UserID]; {
		case !isKept:
			err = l.removeRequestBy(ctx, before.UserID)
		case after.isRefused != before.isRefused:
			err = l.markRefused(ctx, before.UserID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l entryList) markRefused(ctx context.Context, userID string) error {
	_, err := l.tx.ExecContext(ctx,
		`UPDATE tournament_place_requests SET refused = TRUE WHERE tournament_id = $1 AND user_id = $2`,
		l.tournamentID, userID)
	return err
}
