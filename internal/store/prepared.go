package store

import (
	"context"
	"database/sql/driver"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"modernc.org/sqlite"
)

const maxCachedStatements = 64

// sqliteConn is what database/sql, and Recess, ask of the driver's connection.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
	sqlite.HookRegisterer
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// preparingConn keeps the latest statements prepared, as pgx does for PostgreSQL, because SQLite takes longer to
// parse a short statement than to run it. It needs no lock: database/sql makes one call on a connection at a time.
type preparingConn struct {
	sqliteConn
	idle *simplelru.LRU[string, statement]
}

func newPreparingConn(conn sqliteConn) *preparingConn {
	idle, _ := simplelru.NewLRU[string, statement](maxCachedStatements, nil) // it fails only for a size of 0
	return &preparingConn{sqliteConn: conn, idle: idle}
}

// takeStatement returns a prepared statement, and removes it from the idle list.
// The same query can then run inside a loop over the statement's rows without disturbing that loop.
func (c *preparingConn) takeStatement(query string) (statement, error) {
	if kept, found := c.idle.Peek(query); found {
		c.idle.Remove(query)
		return kept, nil
	}
	fresh, err := c.Prepare(query)
	if err != nil {
		return nil, err
	}
	return fresh.(statement), nil
}

// putStatement returns a statement to the idle list.
func (c *preparingConn) putStatement(query string, s statement) {
	if c.idle.Contains(query) {
		_ = s.Close()
		return
	}
	if c.idle.Len() == maxCachedStatements {
		c.closeOldest()
	}
	c.idle.Add(query, s)
}

func (c *preparingConn) closeOldest() {
	_, oldest, _ := c.idle.RemoveOldest()
	_ = oldest.Close() // it could only repeat an error of its last run
}

// ExecContext implements driver.ExecerContext.
func (c *preparingConn) ExecContext(
	ctx context.Context, query string, args []driver.NamedValue,
) (driver.Result, error) {
	s, err := c.takeStatement(query)
	if err != nil {
		return nil, err
	}
	defer c.putStatement(query, s)
	return s.ExecContext(ctx, args)
}

// QueryContext implements driver.QueryerContext.
func (c *preparingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := c.takeStatement(query)
	if err != nil {
		return nil, err
	}
	rows, err := s.QueryContext(ctx, args)
	if err != nil {
		c.putStatement(query, s)
		return nil, err
	}
	return &statementRows{Rows: rows, conn: c, query: query, statement: s}, nil
}

// Close implements driver.Conn.
func (c *preparingConn) Close() error {
	for c.idle.Len() > 0 {
		c.closeOldest()
	}
	return c.sqliteConn.Close()
}

// statementRows is the result of a query. Closing it returns the query's statement to the idle list.
type statementRows struct {
	driver.Rows
	conn      *preparingConn
	query     string
	statement statement
}

func (r *statementRows) Close() error {
	defer r.conn.putStatement(r.query, r.statement)
	return r.Rows.Close()
}
