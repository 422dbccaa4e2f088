package store

import (
	"context"
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jackc/pgx/v5"
)

func TestASilentServerIsGivenUp(t *testing.T) {
	// A long connect_timeout leaves only the limit that holds for every answer.
	for option, want := range map[string]time.Duration{"": connectTimeout, "&connect_timeout=600": silenceTimeout} {
		synctest.Test(t, func(t *testing.T) {
			config, err := postgresConfig("postgres://127.0.0.1:1/class?sslmode=disable" + option)
			if err != nil {
				t.Fatal(err)
			}
			config.DialFunc = func(context.Context, string, string) (net.Conn, error) {
				client, server := net.Pipe()
				go func() { _, _ = io.Copy(io.Discard, server) }()
				return client, nil
			}
			began := time.Now()
			_, err = pgx.ConnectConfig(t.Context(), new(withSilenceTimeout(config, "idle_session_timeout")))
			if err == nil {
				t.Fatal("it connected to a silent server")
			}
			if took := time.Since(began); took != want {
				t.Errorf("it gave up after %v, want %v", took, want)
			}
		})
	}
}
