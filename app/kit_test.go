package app

import (
	"log/slog"
	"testing"
	"time"

	"recess/internal/config"
	"recess/internal/store/storetest"
)

// openOffline opens the app on a new database, with no Discord.
func openOffline(t testing.TB) *App {
	t.Helper()
	settings := config.Config{
		Database: storetest.MigratedFile(t), SessionIdle: time.Hour, PetTick: time.Hour, PetStarveTicks: 1,
	}
	a, err := Open(t.Context(), settings, nil, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { a.Close() })
	return a
}
