package petcmd

import (
	"context"
	"time"

	"recess/bot"
	"recess/class"
	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/games/pet/petweb"
	"recess/internal/store"
)

// Feature is the whole game, as package app lists it.
func Feature(ctx context.Context, env class.Env) (class.Feature, error) {
	petStore, err := pets.Open(ctx, env.DB, pets.Options{
		Tick:        env.Settings.PetTick,
		StarveTicks: pet.Tick(env.Settings.PetStarveTicks),
		Shard:       env.Shard(),
		Ticked:      env.NewTimer("recess_pet_tick_seconds"),
	})
	if err != nil {
		return class.Feature{}, err
	}
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{newCommand(petStore)},
		Pages:    petweb.Pages(petStore),
		Tables:   petStore.Tables(),
		Refusals: refusalFor,
		Chores:   chores(petStore, env),
		Gauges:   []class.Gauge{{Name: "recess_pending_alerts", Read: petStore.PendingAlerts}},
		Keeps:    "pets",
		Clock:    petStore,
	}, nil
}

func chores(petStore *pets.Store, env class.Env) []class.Chore {
	runClock := func(ctx context.Context) {
		petStore.Run(ctx, notifier{bot: env.Bot}, env.Bot.Guilds, env.Bot.IsOnline, env.Log)
	}
	all := []class.Chore{{
		Name:         "run the pets' clock",
		NeedsDiscord: true,
		Do: func(ctx context.Context) (time.Duration, error) {
			// RunAlone returns only when Recess stops, because it holds a lock that keeps other processes' clocks out.
			store.RunAlone(ctx, env.Settings.Database, env.Bot.IsOnline, env.Log, runClock)
			return 0, nil
		},
	}}
	if env.Shard().IsOnlyOne() {
		return all // the clock itself stands while the only shard is down
	}
	return append(all, class.Chore{
		Name:         "report that this shard is connected, so its pets may stand still",
		NeedsDiscord: true,
		Do: func(ctx context.Context) (time.Duration, error) {
			return petStore.ReportShard(ctx, env.Bot.IsOnline())
		},
	})
}
