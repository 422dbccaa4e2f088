// Package app wires the parts of Recess together, for the program and for its tests.
package app

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"recess/bot"
	"recess/bot/bracketcmd"
	"recess/bot/guesscmd"
	"recess/bot/helpcmd"
	"recess/bot/petcmd"
	"recess/games/pet"
	"recess/internal/config"
	"recess/internal/play/pets"
	"recess/internal/store"
	"recess/session"
)

// Docker kills a container ten seconds after SIGTERM.
const shutdownGrace = 7 * time.Second

// commands is the one list that a new game joins.
func commands(sessions *session.Store, allPets *pets.Store) []bot.Command {
	return []bot.Command{
		guesscmd.New(sessions),
		bracketcmd.New(),
		petcmd.New(allPets),
	}
}

// App is the bot with its database and its background work.
type App struct {
	*bot.Bot
	DB *sql.DB

	pets       *pets.Store
	log        *slog.Logger
	stops      []context.CancelFunc
	background sync.WaitGroup
}

// Open starts everything but the connection to Discord. Tests may add commands of their own.
func Open(ctx context.Context, settings config.Config, discord bot.Session, log *slog.Logger, extra ...bot.Command) (*App, error) {
	db, err := store.Open(ctx, settings.Database)
	if err != nil {
		where := "the database " + settings.Database
		if settings.Mode == config.Serve {
			where += " (DATABASE_URL)"
		}
		return nil, fmt.Errorf("cannot open %s: %w", where, err)
	}
	sessions, err := session.NewStore(ctx, db, settings.SessionIdle)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	allPets, err := pets.Open(ctx, db, pets.Options{Tick: settings.PetTick, StarveTicks: pet.Tick(settings.PetStarveTicks)})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	all := append(commands(sessions, allPets), extra...)
	b, err := bot.New(discord, append(all, helpcmd.New(all)), bot.Options{Log: log, UserRate: settings.UserRate})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}

	a := &App{Bot: b, DB: db, pets: allPets, log: log}
	a.inBackground(ctx, func(ctx context.Context) { sessions.Expire(ctx, log) })
	return a, nil
}

// StartTicks lets pets age and sends their alerts, whenever online says that
// users can reach the bot. Call it after Register, since an alert links to commands.
func (a *App) StartTicks(ctx context.Context, online func() bool) {
	a.inBackground(ctx, func(ctx context.Context) { a.pets.RunClock(ctx, online, a.log) })
	a.inBackground(ctx, func(ctx context.Context) { a.pets.RunCourier(ctx, petcmd.NewNotifier(a.Bot), online, a.log) })
}

// inBackground runs work until ctx ends or Close stops it. Call it during start-up only.
func (a *App) inBackground(ctx context.Context, work func(context.Context)) {
	ctx, stop := context.WithCancel(ctx)
	a.stops = append(a.stops, stop)
	a.background.Go(func() { work(ctx) })
}

// Close finishes the moves in flight, stops the background work, and closes the database.
func (a *App) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if a.Shutdown(ctx) != nil {
		a.log.Warn("stopping with some replies still unsent", "waited", shutdownGrace)
	}
	for _, stop := range a.stops {
		stop()
	}
	a.background.Wait()
	return a.DB.Close()
}
