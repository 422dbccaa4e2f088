package modcmd

import (
	"context"
	"time"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
)

// Feature is /mod for a list of games. It also returns the guard that holds those games to the TAs' rules.
func Feature(
	env class.Env, store *moderation.Store, games []class.Feature, welcome WelcomeCard,
) (class.Feature, bot.Guard, error) {
	starts, err := newRecentStarts()
	if err != nil {
		return class.Feature{}, nil, err
	}
	nouns := nounsOf(games)
	c := command{
		store: store, db: env.DB, staff: env.Staff, discord: env.Discord,
		nouns: nouns, starts: starts, welcome: welcome, games: games,
	}
	feature := class.Feature{
		Name:     name,
		Commands: []bot.Command{c.routes()},
		Setup:    c.setupSteps(),
		Tables:   moderation.Tables(),
		Refusals: nouns.refusalFor,
		Chores: []class.Chore{
			{Name: "end the mutes and pauses that have run out", Do: store.EndOverdueBans, Wake: store.BansChanged()},
			class.Hourly("take members who deleted their data out of the moderation log", store.ForgetMembers),
		},
	}
	return feature, guard{store: store, staff: env.Staff, nouns: nouns, starts: starts}, nil
}

// ActivityFeature keeps the counts of the week's players and games, which /mod status shows.
func ActivityFeature(activity *moderation.ActivityCounter) class.Feature {
	save := class.Chore{
		Name:   "keep count of players and games",
		Do:     func(ctx context.Context) (time.Duration, error) { return 0, activity.SaveNextBatch(ctx) },
		AtStop: activity.Flush,
	}
	return class.Feature{
		Name:   "activity",
		Tables: activity.Tables(),
		Chores: []class.Chore{save, class.Hourly("delete last week's counts", activity.ForgetOldCounts)},
	}
}
