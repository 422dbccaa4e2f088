package store

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	// PostgreSQL allows 100 connections unless it is told otherwise, which leaves room for six processes.
	poolSize       = 10
	connectTimeout = 5 * time.Second
	// After a silence this long, each end takes the other for dead, and the server frees its locks.
	longestSilence = 30 * time.Second
)

// IsPostgres tells a PostgreSQL URL from the path of a SQLite file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

func onPostgres(db *DB) bool {
	_, is := db.Driver().(*stdlib.Driver)
	return is
}

func openPostgres(ctx context.Context, source string) (*DB, error) {
	config, err := postgresConfig(source)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, config); err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(impatient(config, "idle_in_transaction_session_timeout"))
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	readOnly := impatient(config, "idle_in_transaction_session_timeout")
	readOnly.RuntimeParams["default_transaction_read_only"] = "on"
	return withReports(db, stdlib.OpenDB(readOnly)), nil
}

// migratePostgres has connections of its own, which wait for as long as a migration takes.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	db := stdlib.OpenDB(*config)
	defer db.Close() // this frees the lock
	turn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer turn.Close()
	if _, err := turn.ExecContext(ctx, `SELECT pg_advisory_lock(`+lockNumber(`'migrations'`)+`)`); err != nil {
		return err
	}
	stored, err := readVersion(ctx, db, `SELECT count(*) > 0 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'goose_db_version'`)
	if err != nil {
		return err
	}
	return migrate(ctx, db, goose.DialectPostgres, stored)
}

// lockNumber is SQL for the number of the advisory lock that an SQL expression names.
// Those locks are for a whole database, whose other schemas may hold other bots.
func lockNumber(name string) string {
	return `hashtextextended(current_schema() || ' ' || ` + name + `, 0)`
}

// parseURL refuses a URL in which a part of the password could be taken for the host or the database, since errors name those.
func parseURL(source string) (*url.URL, error) {
	u, err := url.Parse(source)
	if ats := strings.Count(source, "@"); err != nil || ats > 1 || ats == 1 && u.User == nil {
		return nil, errors.New("the URL must look like postgres://user:password@host:5432/database, with any @ / ? # % or space in a part written as %40 %2F %3F %23 %25 or %20")
	}
	return u, nil
}

func describePostgres(source string) string {
	u, err := parseURL(source)
	if err != nil {
		return "postgres://…"
	}
	return "postgres://" + u.Host + u.Path
}

func postgresConfig(source string) (*pgx.ConnConfig, error) {
	if _, err := parseURL(source); err != nil {
		return nil, err
	}
	config, err := pgx.ParseConfig(source)
	if bad, ok := errors.AsType[*pgconn.ParseConfigError](err); ok {
		bad.ConnString = describePostgres(source)
	}
	if err != nil {
		return nil, fmt.Errorf("read the URL: %w", err)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	// A transaction must see what was committed while it waited for its lock.
	config.RuntimeParams["default_transaction_isolation"] = "read committed"
	return config, nil
}

// impatient makes both ends of a connection hang up after longestSilence. timeout names the server's setting for that.
func impatient(patient *pgx.ConnConfig, timeout string) pgx.ConnConfig {
	config := patient.Copy()
	config.RuntimeParams[timeout] = strconv.FormatInt(longestSilence.Milliseconds(), 10)
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := patient.DialFunc(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return impatientConn{conn}, nil
	}
	return *config
}

// impatientConn keeps a chore whose context has no deadline from waiting for ever on a server that has vanished.
type impatientConn struct{ net.Conn }

// Read uses a timer, because pgx keeps the connection's deadline for cancelling a query.
func (c impatientConn) Read(p []byte) (int, error) {
	defer time.AfterFunc(longestSilence, func() { _ = c.Close() }).Stop()
	return c.Conn.Read(p)
}
