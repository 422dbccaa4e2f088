package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"recess/bot"
	"recess/class"
	"recess/internal/config"
	"recess/internal/store"
)

// shutdownGrace is how long a stop waits for presses. Docker kills a container ten seconds after SIGTERM.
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
	chores   *choreRunner
	// onlineCheck is nil until StartDiscordChores. It is atomic, because the website and other chores run by then.
	onlineCheck atomic.Pointer[func() bool]

	finishing sync.Once
}

// Open starts everything but the connection to Discord. Tests may add games of their own.
func Open(
	ctx context.Context, settings config.Config, discord bot.Session, log *slog.Logger, extra ...class.Opener,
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
	log = metrics.countErrors(log)
	a := &App{DB: db, discord: discord, log: log, metrics: metrics, chores: newChoreRunner(log)}
	if err := a.wire(ctx, settings, extra); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	a.startOfflineChores(ctx)
	return a, nil
}

// startOfflineChores starts the chores that do not need Discord.
func (a *App) startOfflineChores(ctx context.Context) {
	a.startChores(ctx, func(chore class.Chore) bool { return !chore.NeedsDiscord })
}

// StartDiscordChores starts the chores that need Discord. Call it once, after Register, because their messages
// link to commands. isOnline says whether users can reach the bot.
func (a *App) StartDiscordChores(ctx context.Context, isOnline func() bool) {
	a.onlineCheck.Store(&isOnline)
	a.startChores(ctx, func(chore class.Chore) bool { return chore.NeedsDiscord })
}

func (a *App) startChores(ctx context.Context, include func(class.Chore) bool) {
	for _, feature := range a.features {
		for _, chore := range feature.Chores {
			if include(chore) {
				a.chores.start(ctx, chore)
			}
		}
	}
}

// IsOnline implements class.Bot.
func (a *App) IsOnline() bool {
	isOnline := a.onlineCheck.Load()
	return isOnline != nil && (*isOnline)()
}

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
	a.chores.stop()
	return a.DB.Close()
}
