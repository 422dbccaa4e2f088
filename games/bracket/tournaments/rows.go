package tournaments

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"recess/games/bracket"
	"recess/internal/store"
)

// progress is the JSON in the column tournaments.progress.
type progress struct {
	bracket.Record
	Claims   []Result  `json:"claims,omitempty"`
	Disputes []Result  `json:"disputes,omitempty"`
	Openings []opening `json:"openings,omitempty"`
	Pings    []ping    `json:"calls,omitempty"`
	Recent   recent    `json:"recent,omitzero"`
}

const headingColumns = `id, guild_id, name, creator_user_id, stage, changed_at, messages,
	format, third_place, swiss_rounds`

func (h *Heading) fields() []any {
	return []any{
		&h.ID, &h.GuildID, &h.Name, &h.CreatorID, &h.Stage, (*store.Millis)(&h.Changed), store.AsJSON(&h.Messages),
		&h.Settings.Format, &h.Settings.ThirdPlace, &h.Settings.SwissRounds,
	}
}

// queryHeadings lists the tournaments that meet an SQL condition, starting with the one that changed last.
func queryHeadings(ctx context.Context, db store.Querier, condition string, args ...any) ([]Heading, error) {
	rows, err := db.QueryContext(ctx, `
		SELECT `+headingColumns+` FROM tournaments WHERE `+condition+`
		ORDER BY changed_at DESC, length(id) DESC, id DESC`, args...)
	if err != nil {
		return nil, fmt.Errorf("list tournaments: %w", err)
	}
	return store.Collect(rows, (*Heading).fields)
}

func openHeadings(ctx context.Context, db store.Querier, guildID string) ([]Heading, error) {
	return queryHeadings(ctx, db, `guild_id = $1 AND stage <> $2`, guildID, Finished)
}

func loadHeading(ctx context.Context, db store.Querier, guildID, id string) (h Heading, err error) {
	err = db.QueryRowContext(ctx,
		`SELECT `+headingColumns+` FROM tournaments WHERE id = $1 AND guild_id = $2`, id, guildID).Scan(h.fields()...)
	return h, translateNoRows(err)
}

// translateNoRows turns sql.ErrNoRows into ErrNoTournament, and leaves any other error as it is.
func translateNoRows(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNoTournament
	}
	return err
}

func load(ctx context.Context, tx *sql.Tx, guildID, id string) (t Tournament, err error) {
	var p progress
	err = tx.QueryRowContext(ctx, `
		SELECT `+headingColumns+`, creator_name, revision, progress
		FROM tournaments WHERE id = $1 AND guild_id = $2`, id, guildID,
	).Scan(append(t.fields(), &t.creatorName, &t.Revision, store.AsJSON(&p))...)
	if err != nil {
		return t, fmt.Errorf("load a tournament: %w", translateNoRows(err))
	}
	list := entryList{tx: tx, tournamentID: id}
	if t.Entrants, err = list.all(ctx); err != nil {
		return t, fmt.Errorf("load a tournament's entrants: %w", err)
	}
	if t.requests, err = list.allRequests(ctx); err != nil {
		return t, fmt.Errorf("load a tournament's place requests: %w", err)
	}
	t.Claims, t.disputes, t.openings, t.recentPings, t.recent = p.Claims, p.Disputes, p.Openings, p.Pings, p.Recent
	if t.Stage == Entering {
		return t, nil
	}
	t.Bracket, err = bracket.Start(t.Settings, len(t.Entrants), p.Record)
	return t, err
}

// snapshot is a tournament's entrants and requests as they were loaded.
type snapshot struct {
	entrants []Entrant
	requests []PlaceRequest
}

func (t Tournament) snapshot() snapshot {
	return snapshot{entrants: slices.Clone(t.Entrants), requests: slices.Clone(t.requests)}
}

// save writes a tournament, and the entrants and requests that differ from those that were loaded.
func save(ctx context.Context, tx *sql.Tx, t Tournament, loaded snapshot) error {
	p := progress{Claims: t.Claims, Disputes: t.disputes, Openings: t.openings, Pings: t.recentPings, Recent: t.recent}
	if t.Bracket != nil {
		p.Record = t.Bracket.Record()
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO tournaments (`+headingColumns+`, creator_name, progress)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT (id) DO UPDATE
		SET name = $3, creator_user_id = $4, stage = $5, changed_at = $6, swiss_rounds = $10, creator_name = $11,
			progress = $12, revision = tournaments.revision + 1`,
		append(t.fields(), t.creatorName, store.AsJSON(&p))...)
	if err != nil {
		return fmt.Errorf("save a tournament: %w", err)
	}
	list := entryList{tx: tx, tournamentID: t.ID}
	if err := list.replace(ctx, loaded.entrants, t.Entrants); err != nil {
		return fmt.Errorf("save a tournament's entrants: %w", err)
	}
	if err := list.replaceRequests(ctx, loaded.requests, t.requests); err != nil {
		return fmt.Errorf("save a tournament's place requests: %w", err)
	}
	return nil
}

func remove(ctx context.Context, tx *sql.Tx, id string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM tournaments WHERE id = $1`, id)
	return err
}
