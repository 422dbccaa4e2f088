package nimcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/class"
	"recess/docs/nim"
	"recess/docs/nim/nims"
	"recess/docs/nim/nimweb"
	"recess/internal/refusal"
	"recess/session"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	sessions := session.NewGame[nim.Game](env.Sessions, name)
	sessions = sessions.WithRecord(nims.RecordWin) // step 5
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{newCommand(sessions)},
		Refusals: refusalFor,
		Tables:   nims.Tables(),        // step 5
		Pages:    nimweb.Pages(env.DB), // step 6
	}, nil
}

func refusalFor(err error, _ refusal.Style) *refusal.Refusal {
	if errors.Is(err, nim.ErrTooFewStones) {
		return refusal.Conflict.WithText("Nothing was taken, because only one stone is left. Press Take 1.")
	}
	return nil
}
