// Package app wires the parts of Recess together, for the program and for its tests. It has the one list of games,
// the loop that runs their chores, and the health check and metrics.
package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"recess/bot"
	"recess/class"
	"recess/internal/config"
	"recess/internal/store"
)

// Docker kills a container ten seconds after SIGTERM.
const shutdownGrace = 7 * time.Second

// App is the bot with its database, its website and its chores.
type App struct {
	*bot.Bot
	DB *store.DB
	// Website is nil unless the settings have a PublicURL.
	Website http.Handler

	features []class.Feature
	discord  bot.Session
	log      *slog.Logger
	metrics  *metricSet
	chores   choreRunner
	isOnline func() bool // set before any chore that needs Discord starts

	finishing sync.Once
	closing   sync.Once
}

// Open starts everything but the connection to Discord. Tests may add commands of their own.
func Open(
	ctx context.Context, settings config.Config, discord bot.Session, log *slog.Logger, extra ...bot.Command,
) (*App, error) {
	db, err := store.Open(ctx, settings.Database)
	if err != nil {
		where := "the database " + store.Describe(settings.Database)
		if settings.Mode == config.Serve {
			where += " (DATABASE_URL)"
		}
		return nil, fmt.Errorf("cannot open %s: %w", where, err)
	}
	metrics := newMetricSet()
	a := &App{DB: db, discord: discord, log: metrics.countErrors(log), metrics: metrics}
	if err := a.wire(ctx, settings, extra); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	a.startChores(ctx, func(chore class.Chore) bool { return !chore.NeedsDiscord })
	return a, nil
}

// StartDiscordChores starts the chores that need Discord. Call it once, after Register, because their messages
// link to commands. isOnline says whether users can reach the bot.
func (a *App) StartDiscordChores(ctx context.Context, isOnline func() bool) {
	a.isOnline = isOnline
	a.startChores(ctx, func(chore class.Chore) bool { return chore.NeedsDiscord })
}

func (a *App) startChores(ctx context.Context, include func(class.Chore) bool) {
	for _, feature := range a.features {
		for _, chore := range feature.Chores {
			if include(chore) {
				a.chores.start(ctx, chore, a.log)
			}
		}
	}
}

// IsOnline implements class.Bot.
func (a *App) IsOnline() bool { return a.isOnline != nil && a.isOnline() }

// Guilds implements class.Bot.
func (a *App) Guilds(ctx context.Context) ([]string, error) { return a.discord.Guilds(ctx) }

// finishPresses waits for the presses in flight. Only its first call does anything.
func (a *App) finishPresses() {
	a.finishing.Do(func() {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
		defer cancel()
		if a.Shutdown(ctx) != nil {
			a.log.Warn("stopping with some replies still unsent", "waited", shutdownGrace)
		}
	})
}

// Close finishes the moves in flight, stops the chores, and closes the database.
func (a *App) Close() error {
	a.finishPresses()
	a.closing.Do(func() { a.chores.stop(a.log) })
	return a.DB.Close()
}
