package e2e

import (
	"database/sql"

	"recess/internal/store"
)

// openDatabase opens the database as another program would.
// Close it before a kill, or SQLite has no log to recover.
func (c *class) openDatabase() *sql.DB {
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

// queryInt runs a query whose result is one number.
func (c *class) queryInt(query string) (n int) {
	c.t.Helper()
	db := c.openDatabase()
	defer db.Close()
	must(c.t, db.QueryRowContext(c.t.Context(), query).Scan(&n))
	return n
}

func (c *class) exec(statements string) {
	c.t.Helper()
	db := c.openDatabase()
	defer db.Close()
	_, err := db.ExecContext(c.t.Context(), statements)
	must(c.t, err)
}

// holdLocks runs a statement in a transaction, and keeps its locks until release rolls it back.
func (c *class) holdLocks(statement string) (release func()) {
	c.t.Helper()
	db := c.openDatabase()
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
	const faults = `
		SELECT (SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok')
			+ (SELECT count(*) FROM pragma_foreign_key_check)`
	if !store.IsPostgres(c.database) && c.queryInt(faults) > 0 {
		c.t.Fatal("the database fails PRAGMA integrity_check or PRAGMA foreign_key_check")
	}
}
