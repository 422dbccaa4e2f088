// Package storetest gives each test a database of its own: a SQLite file, or a schema on the
// PostgreSQL server that TEST_DATABASE_URL names.
//
// Running the migrations one by one would cost more than most tests do. So a SQLite file is a copy of a
// template, which is migrated once for each test binary, and a PostgreSQL schema is built by one script.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"modernc.org/sqlite"

	"recess/internal/store"
)

func serverURL() string { return os.Getenv("TEST_DATABASE_URL") }

// OnPostgres reports whether the tests run on PostgreSQL.
func OnPostgres() bool { return serverURL() != "" }

// URL returns the DATABASE_URL of a migrated database with no data, which is deleted when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	if !OnPostgres() {
		return MigratedFile(t)
	}
	source := EmptyURL(t)
	if err := buildSchema(t.Context(), source); err != nil {
		t.Fatal(err)
	}
	return source
}

// EmptyURL is like URL, but the database has no tables yet. It is for tests of migration.
func EmptyURL(t testing.TB) string {
	t.Helper()
	if !OnPostgres() {
		return File(t)
	}
	const mustBeURL = "TEST_DATABASE_URL must be a postgres:// URL"
	u, err := url.Parse(serverURL())
	if err != nil {
		t.Fatal(mustBeURL) // err would quote the password
	}
	if !store.IsPostgres(serverURL()) {
		t.Fatal(mustBeURL)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	execOnServer(t, `CREATE SCHEMA `+schema)
	t.Cleanup(func() { execOnServer(t, `DROP SCHEMA `+schema+` CASCADE`) })
	u.RawQuery = strings.TrimPrefix(u.RawQuery+"&search_path="+schema+"&application_name="+schema, "&")
	return u.String()
}

// File returns a path at which there is no SQLite file yet. The file is deleted when the test ends.
func File(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }

// Open opens a database until the test ends, and calls SkipDiskSync on it.
func Open(t testing.TB, source string) *store.DB {
	t.Helper()
	db, err := store.Open(t.Context(), source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	})
	SkipDiskSync(t, db)
	return db
}

// SkipDiskSync stops SQLite's commits from waiting for the disk, which would take most of a test's time.
// Only a power cut could show the difference. It does nothing in a benchmark, which should pay the real cost.
func SkipDiskSync(t testing.TB, db *store.DB) {
	t.Helper()
	_, isBenchmark := t.(*testing.B)
	_, isSQLite := db.Driver().(*sqlite.Driver)
	if isBenchmark || !isSQLite {
		return
	}
	if _, err := db.ExecContext(t.Context(), `PRAGMA synchronous = OFF`); err != nil {
		t.Fatal(err)
	}
}

// Plan returns SQLite's plan for a query, with one step on each line.
func Plan(t testing.TB, db *store.DB, query string, args ...any) string {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), "EXPLAIN QUERY PLAN "+query, args...)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := store.Collect(rows, func(detail *string) []any { return []any{new(int), new(int), new(int), detail} })
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(steps, "\n")
}

func execOnServer(t testing.TB, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context()) // a test's context ends before its clean-up runs
	conn, err := pgx.Connect(ctx, serverURL())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}
