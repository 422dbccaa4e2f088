package gradebookcmd

import (
	"context"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/modcmd"
	"recess/internal/words"
)

func (c command) askToDelete(ctx context.Context, req *bot.Request) (bot.Message, error) {
	a, err := c.findAssignment(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	book, err := c.store.Gradebook(ctx, req.GuildID, a.ID)
	if err != nil {
		return bot.Message{}, err
	}
	started := 0
	for _, row := range book.Rows {
		if row.Records[0].HasStarted {
			started++
		}
	}
	loss := "Nobody has started it so far."
	if started > 0 {
		loss = "The work and grades of " + words.Count(started, "student", "students") + " go with it. " +
			req.Mention("gradebook export") + " gives you a copy first."
	}
	deleteID, keepID := bot.ControlID(name, actionDelete, a.ID), bot.ControlID(name, actionKeep, "")
	return bot.Message{
		Content: "Delete " + ui.Name(a.Title) + "? " + loss + " This can't be undone.",
		Rows:    ui.ConfirmOrKeep("Delete", deleteID, keepID),
	}, nil
}

func (c command) delete(ctx context.Context, req *bot.Request) (bot.Message, error) {
	a, done, err := c.store.Delete(ctx, class.ActorOf(req), req.Argument)
	if err != nil {
		return bot.Message{}, err
	}
	c.redrawCard(ctx, a)
	return modcmd.Report(ctx, c.discord, req, done, "Deleted "+ui.Name(a.Title)+", with all the work on it."), nil
}
