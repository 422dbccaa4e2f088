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
	// Times names the columns that hold Unix milliseconds, and JSON the columns that hold JSON.
	// The export makes both kinds readable.
	Times, JSON []string
}

// exportFile is the JSON document that a user downloads.
type exportFile struct {
	UserID     string                   `json:"user_id"`
	ExportedAt time.Time                `json:"exported_at"`
	About      string                   `json:"about"`
	Tables     map[string]exportedTable `json:"tables"`
}

type exportedTable struct {
	About string `json:"about"`
	Rows  []row  `json:"rows"`
}

// row maps the name of each column that a query returns to its value.
type row map[string]any

// Export returns everything that is stored about a user, as JSON.
func (d *Data) Export(ctx context.Context, userID string) ([]byte, error) {
	err := store.InTx(ctx, d.db, func(tx *sql.Tx) error { return d.savePending(ctx, tx) })
	if err != nil {
		return nil, fmt.Errorf("save before an export: %w", err)
	}
	var tables map[string]exportedTable
	err = store.InReport(ctx, d.db, func(tx *sql.Tx) (err error) {
		tables, err = d.readTables(ctx, tx, userID)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("export a user's data: %w", err)
	}
	export := exportFile{
		UserID: userID, ExportedAt: time.Now().UTC().Truncate(time.Second), Tables: tables,
		About: "Everything that Recess stores about you. " +
			"A guild_id is a Discord server's id, and is empty for a direct message.",
	}

	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(export)
	return text.Bytes(), err
}

// readTables reads a user's rows from every table.
func (d *Data) readTables(ctx context.Context, tx *sql.Tx, userID string) (map[string]exportedTable, error) {
	tables := map[string]exportedTable{}
	for _, feature := range d.features {
		for _, export := range feature.Exports {
			rows, err := export.read(ctx, tx, userID)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", export.Table, err)
			}
			tables[export.Table] = exportedTable{About: export.About, Rows: rows}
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

	records := []row{} // not nil, so that JSON has [] and not null
	for rows.Next() {
		if err := rows.Scan(addresses...); err != nil {
			return nil, err
		}
		record := row{}
		for i, column := range columns {
			record[column] = e.formatValue(column, values[i])
		}
		records = append(records, record)
	}
	return records, rows.Err()
}

// formatValue turns a stored time into a date and stored JSON into nested JSON, and leaves other values alone.
func (e Export) formatValue(column string, value any) any {
	if millis, ok := value.(int64); ok && slices.Contains(e.Times, column) {
		return time.UnixMilli(millis).UTC()
	}
	if text, ok := value.(string); ok && slices.Contains(e.JSON, column) {
		return json.RawMessage(text)
	}
	return value
}
