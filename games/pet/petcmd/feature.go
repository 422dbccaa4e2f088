package petcmd

import (
	"context"
	"time"

	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/games/pet"
	"recess/games/pet/petart"
	"recess/games/pet/petquiz"
	"recess/games/pet/pets"
	"recess/games/pet/petweb"
	"recess/internal/store"
)

// Feature returns everything that the game adds to Recess. Package app has it in the list of features.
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
		Name:      name,
		Commands:  []bot.Command{newCommand(petStore, petart.NewGallery(env.Drawing), env.Explainer(name))},
		Pages:     petweb.Pages(petStore),
		Tables:    petStore.Tables(),
		Refusals:  refusalFor,
		Chores:    chores(petStore, env),
		Gauges:    []class.Gauge{{Name: "recess_pending_alerts", Read: petStore.PendingAlerts}},
		Keeps:     "pets",
		Clock:     petStore,
		Questions: petquiz.Forms(),
		Lesson:    &lesson.Lesson{Forms: formsAbout, Code: codeFor},
	}, nil
}

// chores lists the game's work in the background.
func chores(petStore *pets.Store, env class.Env) []class.Chore {
	if env.Shard().IsOnlyOne() {
		// No report is needed, because the clock itself stops while the only shard is down.
		return []class.Chore{clockChore(petStore, env)}
	}
	return []class.Chore{clockChore(petStore, env), shardReportChore(petStore, env)}
}

// clockChore ages the pets and sends their alerts. Of several processes, only one does so at a time.
func clockChore(petStore *pets.Store, env class.Env) class.Chore {
	runClock := func(ctx context.Context) {
		petStore.Run(ctx, notifier{bot: env.Bot}, env.Bot.Guilds, env.Bot.IsOnline, env.Log)
	}
	return class.Chore{
		Name:         "run the pets' clock",
		NeedsDiscord: true,
		Do: func(ctx context.Context) (time.Duration, error) {
			// RunAlone holds a lock that keeps other processes' clocks out. It returns only when Recess stops.
			store.RunAlone(ctx, env.Settings.Database, env.Bot.IsOnline, env.Log, runClock)
			return 0, nil
		},
	}
}

// shardReportChore tells the process that runs the clock that this shard is connected, so that its pets may age.
func shardReportChore(petStore *pets.Store, env class.Env) class.Chore {
	return class.Chore{
		Name:         "report that this shard is connected, which its pets need in order to age",
		NeedsDiscord: true,
		Do: func(ctx context.Context) (time.Duration, error) {
			return petStore.ReportShard(ctx, env.Bot.IsOnline())
		},
	}
}
