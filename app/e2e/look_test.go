package e2e

import (
	"database/sql"

	"recess/internal/store"
)

// look opens the database as another program would. Close it before a kill, or SQLite has no log to recover.
func (c *class) look() *sql.DB {
	c.t.Helper()
	driver, source := "pgx", c.database
	if !store.IsPostgres(source) {
		driver, source = "sqlite", source+"?_pragma=busy_timeout(60000)"
	}
	db, err := sql.Open(driver, source)
	must(c.t, err)
	db.SetMaxOpenConns(1)
	return db
}

// number runs a query that gives one.
func (c *class) number(query string) (n int) {
	c.t.Helper()
	db := c.look()
	defer db.Close()
	must(c.t, db.QueryRowContext(c.t.Context(), query).Scan(&n))
	return n
}

func (c *class) exec(statements string) {
	c.t.Helper()
	db := c.look()
	defer db.Close()
	_, err := db.ExecContext(c.t.Context(), statements)
	must(c.t, err)
}

// hold runs a statement in a transaction, and keeps its locks until release rolls it back.
func (c *class) hold(statement string) (release func()) {
	c.t.Helper()
	db := c.look()
	c.t.Cleanup(func() { _ = db.Close() })
	tx, err := db.BeginTx(c.t.Context(), nil)
	must(c.t, err)
	_, err = tx.ExecContext(c.t.Context(), statement)
	must(c.t, err)
	return func() { must(c.t, tx.Rollback()) }
}

// checkIntegrity has nothing to do on PostgreSQL, whose files no fault here touches.
func (c *class) checkIntegrity() {
	c.t.Helper()
	const faults = `SELECT (SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok') + (SELECT count(*) FROM pragma_foreign_key_check)`
	if !store.IsPostgres(c.database) && c.number(faults) > 0 {
		c.t.Fatal("the database fails PRAGMA integrity_check or PRAGMA foreign_key_check")
	}
}
