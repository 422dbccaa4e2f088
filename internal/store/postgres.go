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
	// silenceTimeout is when each end takes a silent peer for dead, and the server frees the connection's locks.
	silenceTimeout = 30 * time.Second
)

// IsPostgres reports whether source is a PostgreSQL URL, and not the path of a SQLite file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

func usesPostgres(db *DB) bool {
	_, ok := db.Driver().(*stdlib.Driver)
	return ok
}

func openPostgres(ctx context.Context, source string) (*DB, error) {
	config, err := postgresConfig(source)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, config); err != nil {
		return nil, err
	}
	db := stdlib.OpenDB(withSilenceTimeout(config, "idle_in_transaction_session_timeout"))
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	readOnly := withSilenceTimeout(config, "idle_in_transaction_session_timeout")
	readOnly.RuntimeParams["default_transaction_read_only"] = "on"
	return newDB(db, stdlib.OpenDB(readOnly)), nil
}

// migratePostgres uses connections of its own, without silenceTimeout, since a migration may take longer.
func migratePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	db := stdlib.OpenDB(*config)
	defer db.Close() // this frees the lock
	lockConn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer lockConn.Close()
	if _, err := lockConn.ExecContext(ctx, `SELECT pg_advisory_lock(`+lockNumber(`'migrations'`)+`)`); err != nil {
		return err
	}
	stored, err := readVersion(ctx, db,
		`SELECT count(*) > 0 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'goose_db_version'`)
	if err != nil {
		return err
	}
	return migrate(ctx, db, goose.DialectPostgres, stored)
}

// lockNumber returns SQL for the number of the advisory lock that the SQL expression name stands for.
// The number depends on the schema, because other schemas of the same database may hold other bots.
func lockNumber(name string) string {
	return `hashtextextended(current_schema() || ' ' || ` + name + `, 0)`
}

var errBadURL = errors.New("the URL must look like postgres://user:password@host:5432/database, " +
	"with any @ / ? # % or space in a part written as %40 %2F %3F %23 %25 or %20")

// parseURL refuses a URL in which part of the password could be taken for the host or the database,
// because error messages name those two.
func parseURL(source string) (*url.URL, error) {
	u, err := url.Parse(source)
	if err != nil {
		return nil, errBadURL // err would quote the password
	}
	atSigns := strings.Count(source, "@")
	if atSigns > 1 || atSigns == 1 && u.User == nil {
		return nil, errBadURL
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

// withSilenceTimeout returns a copy of a configuration, with which both ends hang up after silenceTimeout.
// serverSetting names the setting of PostgreSQL that makes its end do so.
func withSilenceTimeout(original *pgx.ConnConfig, serverSetting string) pgx.ConnConfig {
	config := original.Copy()
	config.RuntimeParams[serverSetting] = strconv.FormatInt(silenceTimeout.Milliseconds(), 10)
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := original.DialFunc(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return timeoutConn{conn}, nil
	}
	return *config
}

// timeoutConn closes itself if a read waits for silenceTimeout.
// Otherwise, a chore whose context has no deadline could wait for ever on a server that has vanished.
type timeoutConn struct{ net.Conn }

// Read uses a timer, because pgx keeps the connection's deadline for cancelling a query.
func (c timeoutConn) Read(p []byte) (int, error) {
	timer := time.AfterFunc(silenceTimeout, func() { _ = c.Close() })
	defer timer.Stop()
	return c.Conn.Read(p)
}
