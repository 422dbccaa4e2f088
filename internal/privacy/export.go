package privacy

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"recess/internal/store"
)

// Export is one table's part in a user's export.
type Export struct {
	Table string
	// About tells the user what the rows are.
	About string
	// Query selects the user's rows, with their id as $1. SELECT * keeps a later column from being forgotten.
	Query string
	// Times names the columns of Unix milliseconds, and JSON those that hold JSON. Both are made readable.
	Times, JSON []string
}

type file struct {
	UserID     string             `json:"user_id"`
	ExportedAt time.Time          `json:"exported_at"`
	About      string             `json:"about"`
	Tables     map[string]section `json:"tables"`
}

type section struct {
	About string `json:"about"`
	Rows  []row  `json:"rows"`
}

// row has whatever columns a query returns.
type row map[string]any

// Export returns everything that is stored about a user, as JSON.
func (d *Data) Export(ctx context.Context, userID string) ([]byte, error) {
	if err := store.InTx(ctx, d.db, func(tx *sql.Tx) error { return d.catchUp(ctx, tx) }); err != nil {
		return nil, fmt.Errorf("save before an export: %w", err)
	}
	tables, err := d.readTables(ctx, userID)
	if err != nil {
		return nil, fmt.Errorf("export a user's data: %w", err)
	}
	all := file{
		UserID: userID, ExportedAt: time.Now().UTC().Truncate(time.Second), Tables: tables,
		About: "Everything that Recess stores about you. A guild_id is a Discord server's id, and is empty for a direct message.",
	}

	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(all)
	return text.Bytes(), err
}

// readTables sees every table as of one moment, and holds up no move.
func (d *Data) readTables(ctx context.Context, userID string) (map[string]section, error) {
	tx, err := d.db.Reports.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }() // it has written nothing
	tables := map[string]section{}
	for _, feature := range d.features {
		for _, export := range feature.Exports {
			rows, err := export.read(ctx, tx, userID)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", export.Table, err)
			}
			tables[export.Table] = section{About: export.About, Rows: rows}
		}
	}
	return tables, nil
}

func (e Export) read(ctx context.Context, tx *sql.Tx, userID string) ([]row, error) {
	rows, err := tx.QueryContext(ctx, e.Query, userID)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values, addresses := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		addresses[i] = &values[i]
	}

	all := []row{}
	for rows.Next() {
		if err := rows.Scan(addresses...); err != nil {
			return nil, err
		}
		next := row{}
		for i, column := range columns {
			next[column] = e.readable(column, values[i])
		}
		all = append(all, next)
	}
	return all, rows.Err()
}

func (e Export) readable(column string, value any) any {
	if millis, ok := value.(int64); ok && slices.Contains(e.Times, column) {
		return time.UnixMilli(millis).UTC()
	}
	if text, ok := value.(string); ok && slices.Contains(e.JSON, column) {
		return json.RawMessage(text)
	}
	return value
}
