package modcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/class"
	"recess/internal/words"
)

func (c command) clearNames(ctx context.Context, req *bot.Request) (bot.Message, error) {
	member := class.ChosenUser(req, "user")
	done, err := c.store.ClearNames(ctx, class.ActorOf(req), member)
	if err != nil {
		return bot.Message{}, explainNoChange(err, mentionUser(member.ID)+" has no names to clear here.")
	}
	outcome := fmt.Sprintf("Replaced %s that %s typed.",
		words.Count(done.Affected, "name", "names"), mentionUser(member.ID))
	effects := "Messages that I keep up to date, such as lobbies, are redrawn, " +
		"and any puzzles that they shared are taken down. " +
		"Other messages that are already posted don't change, so delete any that shouldn't stay. " +
		"They can rename things again unless you " + req.Mention("mod mute") + " them."
	return c.report(ctx, req, done, outcome, effects), nil
}
