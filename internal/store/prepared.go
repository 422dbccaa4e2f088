package store

import (
	"context"
	"database/sql/driver"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"modernc.org/sqlite"
)

const statementsKept = 64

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

// preparingConn keeps the latest statements prepared, as pgx does for PostgreSQL. Parsing
// one takes SQLite longer than running it. database/sql makes one call on a connection at a time.
type preparingConn struct {
	sqliteConn
	idle *simplelru.LRU[string, statement]
}

func preparing(conn sqliteConn) *preparingConn {
	idle, _ := simplelru.NewLRU[string, statement](statementsKept, nil) // it fails only for a size of 0
	return &preparingConn{sqliteConn: conn, idle: idle}
}

// take removes a statement from the idle ones, so that a query inside the loop over its rows cannot disturb it.
func (c *preparingConn) take(query string) (statement, error) {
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

func (c *preparingConn) keep(query string, s statement) {
	if c.idle.Contains(query) {
		_ = s.Close()
		return
	}
	if c.idle.Len() == statementsKept {
		c.closeOldest()
	}
	c.idle.Add(query, s)
}

func (c *preparingConn) closeOldest() {
	_, oldest, _ := c.idle.RemoveOldest()
	_ = oldest.Close() // it could only repeat an error of its last run
}

// ExecContext implements driver.ExecerContext.
func (c *preparingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	s, err := c.take(query)
	if err != nil {
		return nil, err
	}
	defer c.keep(query, s)
	return s.ExecContext(ctx, args)
}

// QueryContext implements driver.QueryerContext.
func (c *preparingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	s, err := c.take(query)
	if err != nil {
		return nil, err
	}
	rows, err := s.QueryContext(ctx, args)
	if err != nil {
		c.keep(query, s)
		return nil, err
	}
	return &lentRows{Rows: rows, conn: c, query: query, statement: s}, nil
}

// Close implements driver.Conn.
func (c *preparingConn) Close() error {
	for c.idle.Len() > 0 {
		c.closeOldest()
	}
	return c.sqliteConn.Close()
}

// lentRows gives its statement back when it is closed.
type lentRows struct {
	driver.Rows
	conn      *preparingConn
	query     string
	statement statement
}

func (r *lentRows) Close() error {
	defer r.conn.keep(r.query, r.statement)
	return r.Rows.Close()
}
