package gradebookcmd

import (
	"context"
	"errors"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/modcmd"
	"recess/class/moderation"
)

// excuse offers the way back each time, so excusing a student again is how a TA finds it later.
func (c command) excuse(ctx context.Context, req *bot.Request) (bot.Message, error) {
	a, err := c.findAssignment(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	student, err := c.findStudent(ctx, req, req.Text(studentOption))
	if err != nil {
		return bot.Message{}, err
	}
	var message bot.Message
	changed, err := c.store.SetExcused(ctx, class.ActorOf(req), a.ID, student, true)
	switch {
	case errors.Is(err, moderation.ErrNoChange):
		message.Content = "Nothing changed, because " + studentName(student) + " is excused from " +
			ui.Name(a.Title) + " already."
	case err != nil:
		return bot.Message{}, err
	default:
		text := studentName(student) + " is excused from " + ui.Name(a.Title) +
			", and gets no grade for it. Any work of theirs is kept."
		message = modcmd.Report(ctx, c.discord, req, changed.Logged, text, unlinkedNote(student))
	}
	undoID := bot.ControlID(name, actionUnexcuse, a.ID+":"+referenceTo(student))
	message.Rows = []bot.Row{{ui.Button("Stop excusing", undoID)}}
	return message, nil
}

func (c command) unexcuse(ctx context.Context, req *bot.Request) (bot.Message, error) {
	id, reference, _ := strings.Cut(req.Argument, ":")
	student, err := c.findStudent(ctx, req, reference)
	if err != nil {
		return bot.Message{}, err
	}
	changed, err := c.store.SetExcused(ctx, class.ActorOf(req), id, student, false)
	if errors.Is(err, moderation.ErrNoChange) {
		return bot.Message{}, bot.UserError("Nothing changed, because " + studentName(student) + " isn't excused.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	text := studentName(student) + " is no longer excused from " + ui.Name(changed.After.Title) + "."
	return modcmd.Report(ctx, c.discord, req, changed.Logged, text), nil
}
