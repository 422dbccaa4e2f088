package privacycmd

import (
	"context"

	"recess/bot"
	"recess/class"
	"recess/internal/privacy"
	"recess/internal/store"
)

// Feature is /privacy, with the chore that deletes the data of servers that have removed the bot.
func Feature(env class.Env, data *privacy.Data, games []class.Feature) class.Feature {
	// A failure here is only a warning, because Discord may be down, and the next hour will do as well.
	cleanUp := class.Hourly("delete the data of servers that have removed the bot", func(ctx context.Context) error {
		removalsErr := data.CheckRemovals(ctx, env.Bot.Guilds, env.Shard(), env.Log)
		// Emptying the log also covers all that has expired or been reset in the last hour.
		truncateErr := store.TruncateWAL(ctx, env.DB)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if removalsErr != nil {
			env.Log.Warn("could not check for servers that have removed the bot", "error", removalsErr)
		}
		if truncateErr != nil {
			env.Log.Warn("could not empty the database's log of deleted rows", "error", truncateErr)
		}
		return nil
	})
	cleanUp.NeedsDiscord = true
	command := newCommand(data, class.KeptThings(games))
	return class.Feature{Name: name, Commands: []bot.Command{command}, Chores: []class.Chore{cleanUp}}
}
