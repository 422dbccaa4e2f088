package storetest

import (
	"context"
	"database/sql"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"

	"recess/internal/store"
)

// buildSchema runs every migration on an empty PostgreSQL schema as one script, and records them as goose would.
func buildSchema(ctx context.Context, source string) error {
	script, versions, err := migrationScript()
	if err != nil {
		return err
	}
	history, err := database.NewStore(database.DialectPostgres, goose.DefaultTablename)
	if err != nil {
		return err
	}
	db, err := sql.Open("pgx", source)
	if err != nil {
		return err
	}
	defer db.Close()

	if _, err := db.ExecContext(ctx, script); err != nil {
		return err
	}
	if err := history.CreateVersionTable(ctx, db); err != nil {
		return err
	}
	for _, version := range versions {
		if err := history.Insert(ctx, db, database.InsertRequest{Version: version}); err != nil {
			return err
		}
	}
	return nil
}

// migrationScript joins the migrations into one script, and lists their versions.
func migrationScript() (script string, versions []int64, err error) {
	files, err := store.Migrations()
	if err != nil {
		return "", nil, err
	}
	names, err := fs.Glob(files, "*.sql")
	if err != nil {
		return "", nil, err
	}
	versions = []int64{0} // goose records version 0 for an empty database
	var parts []string
	for _, name := range names {
		version, err := goose.NumericComponent(name)
		if err != nil {
			return "", nil, err
		}
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return "", nil, err
		}
		up, _, _ := strings.Cut(string(text), "-- +goose Down")
		parts = append(parts, up)
		versions = append(versions, version)
	}
	return strings.Join(parts, "\n"), versions, nil
}
