// Package app wires the parts of Recess together, for the program and for its tests.
package app

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"time"

	"recess/bot"
	"recess/bot/helpcmd"
	"recess/class/accountcmd"
	"recess/class/modcmd"
	"recess/class/moderation"
	"recess/class/privacycmd"
	"recess/games/bracket/tournamentcmd"
	"recess/games/bracket/tournaments"
	"recess/games/garden/gardens"
	"recess/games/nonogram/nonograms"
	"recess/games/pet"
	"recess/games/pet/petcmd"
	"recess/games/pet/pets"
	"recess/games/race/races"
	"recess/internal/config"
	"recess/internal/privacy"
	"recess/internal/store"
	"recess/session"
	"recess/web/accounts"
)

// Docker kills a container ten seconds after SIGTERM.
const shutdownGrace = 7 * time.Second

// App is the bot with its database and its background work.
type App struct {
	*bot.Bot
	DB *store.DB
	// Website is nil unless the settings have a PublicURL.
	Website http.Handler

	sessions    *session.Store
	pets        *pets.Store
	nonograms   *nonograms.Store
	races       *races.Store
	gardens     *gardens.Store
	tournaments *tournaments.Store
	boards      tournamentcmd.Boards
	moderation  *moderation.Store
	data        *privacy.Data
	accounts    *accounts.Store

	source     string // of DB; it may hold a password
	shard      store.Shard
	discord    bot.Session
	log        *slog.Logger
	metrics    *Metrics
	stops      []context.CancelFunc
	background sync.WaitGroup
	finishing  sync.Once
}

// Open starts everything but the connection to Discord. Tests may add commands of their own.
func Open(ctx context.Context, settings config.Config, discord bot.Session, log *slog.Logger, extra ...bot.Command) (*App, error) {
	db, err := store.Open(ctx, settings.Database)
	if err != nil {
		where := "the database " + store.Describe(settings.Database)
		if settings.Mode == config.Serve {
			where += " (DATABASE_URL)"
		}
		return nil, fmt.Errorf("cannot open %s: %w", where, err)
	}
	metrics := NewMetrics()
	log = metrics.CountingErrors(log)
	shard := store.Shard{ID: settings.ShardID, Count: settings.ShardCount}
	a := &App{DB: db, source: settings.Database, shard: shard, discord: discord, log: log, metrics: metrics}
	if err := a.wire(ctx, settings, extra); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	a.inBackground(ctx, func(ctx context.Context) { a.sessions.Expire(ctx, log) })
	a.inBackground(ctx, func(ctx context.Context) { a.moderation.Expire(ctx, log) })
	a.inBackground(ctx, func(ctx context.Context) { a.moderation.ForgetMembers(ctx, log) })
	a.inBackground(ctx, func(ctx context.Context) { a.moderation.Activity.Run(ctx, log) })
	a.inBackground(ctx, func(ctx context.Context) { a.nonograms.ForgetPastDays(ctx, log) })
	a.inBackground(ctx, func(ctx context.Context) { a.accounts.Expire(ctx, log) })
	return a, nil
}

func (a *App) wire(ctx context.Context, settings config.Config, extra []bot.Command) (err error) {
	if a.sessions, err = session.NewStore(ctx, a.DB, settings.SessionIdle); err != nil {
		return err
	}
	clock := pets.Options{
		Tick: settings.PetTick, StarveTicks: pet.Tick(settings.PetStarveTicks), Shard: a.shard, Ticked: a.metrics.Ticked,
	}
	if a.pets, err = pets.Open(ctx, a.DB, clock); err != nil {
		return err
	}
	a.nonograms = nonograms.NewStore(a.DB, a.sessions)
	a.races = races.NewStore(a.DB, a.sessions)
	if a.gardens, err = gardens.NewStore(a.DB); err != nil {
		return err
	}
	a.tournaments = tournaments.NewStore(a.DB)
	a.boards = tournamentcmd.NewBoards(a.tournaments, a, bot.Site(settings.PublicURL))
	if a.accounts, err = accounts.NewStore(a.DB); err != nil {
		return err
	}
	tally := moderation.NewTally(a.DB, a.features())
	a.data = privacy.New(a.DB, a.features(), tally.Save)
	a.moderation = moderation.NewStore(a.DB, moderation.Reach{Sessions: a.sessions, Pets: a.pets, Data: a.data, Activity: tally})
	messenger := bot.NewMessenger(a.discord, a.log)
	mod, guard, err := modcmd.New(a.moderation, messenger)
	if err != nil {
		return err
	}
	all := slices.Concat(a.games(), extra, []bot.Command{accountcmd.New(a.accounts), privacycmd.New(a.data), mod})
	options := bot.Options{
		Log: a.log, UserRate: settings.UserRate, RedrawGap: settings.RedrawGap, Site: bot.Site(settings.PublicURL),
		Guard: guard, IsTA: modcmd.NewStaff(a.moderation, messenger).IsTA, Meter: a.metrics,
	}
	return a.wireDoors(settings, append(all, helpcmd.New(all)), options)
}

// StartTicks lets pets age and sends their alerts, whenever online says that
// users can reach the bot, and watches for servers that remove it. Call it after
// Register, since an alert links to commands.
func (a *App) StartTicks(ctx context.Context, online func() bool) {
	a.inBackground(ctx, func(ctx context.Context) { a.pets.ReportShard(ctx, online, a.log) })
	a.inBackground(ctx, func(ctx context.Context) {
		store.RunAlone(ctx, a.source, online, a.log, func(ctx context.Context) {
			a.pets.Run(ctx, petcmd.NewNotifier(a.Bot), a.discord.Guilds, online, a.log)
		})
	})
	a.inBackground(ctx, func(ctx context.Context) { a.data.WatchRemovals(ctx, a.discord.Guilds, a.shard, a.log) })
}

// inBackground runs work until ctx ends or Close stops it. Call it during start-up only.
func (a *App) inBackground(ctx context.Context, work func(context.Context)) {
	ctx, stop := context.WithCancel(ctx)
	a.stops = append(a.stops, stop)
	a.background.Go(func() { work(ctx) })
}

// finishPresses waits for those in flight. Only its first call does anything.
func (a *App) finishPresses() {
	a.finishing.Do(func() {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
		defer cancel()
		if a.Shutdown(ctx) != nil {
			a.log.Warn("stopping with some replies still unsent", "waited", shutdownGrace)
		}
	})
}

// Close finishes the moves in flight, stops the background work, and closes the database.
func (a *App) Close() error {
	a.finishPresses()
	for _, stop := range a.stops {
		stop()
	}
	a.background.Wait()
	return a.DB.Close()
}
