package nonogramcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/class"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramweb"
	"recess/internal/refusal"
	"recess/internal/words"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	store := nonograms.NewStore(env.DB, env.Sessions)
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{newCommand(store, env.Discord, env.Studio)},
		Pages:    nonogramweb.Pages(store),
		Tables:   store.Tables(),
		Refusals: refusalFor,
		Chores:   []class.Chore{{Name: "delete past daily nonograms", Do: store.ForgetPastDays}},
	}, nil
}

func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	if badSize, ok := errors.AsType[nonograms.SizeError](err); ok {
		typed := style.Typed(words.Quote(badSize.Typed))
		if badSize.Reason != nil {
			return refusal.Invalid.Because(fmt.Sprintf("I can't make a puzzle of size %s: %v.", typed, badSize.Reason))
		}
		return refusal.Invalid.Because("I can't read " + typed + " as a size. " +
			"Type a width and a height, such as " + style.Code("10x15") + ", or one number for a square.")
	}
	switch {
	case errors.Is(err, nonogram.ErrSolved):
		return refusal.Conflict.Because(
			"Your puzzle is solved already. Start another with " + style.Command(startCommand) + ".")
	case errors.Is(err, nonogram.ErrNothingToUndo):
		return refusal.Conflict.Because("There is no move to undo.")
	}
	return nil
}
