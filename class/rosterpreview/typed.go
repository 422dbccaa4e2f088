package rosterpreview

import (
	"errors"

	"recess/bot"
	"recess/bot/ui"
)

// ReturnTyped attaches a typed list to its refusal, because Discord has closed the form and forgotten the list.
// It passes on any error that is not the user's to fix.
func ReturnTyped(req *bot.Request, err error, typed string) (bot.Message, error) {
	reason, ok := errors.AsType[bot.UserError](req.AsUserError(err))
	if !ok {
		return bot.Message{}, err
	}
	return bot.Download(string(reason)+"\n-# What you typed is attached.", ui.TextFile("names.txt", typed))
}
