package guesscmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/class"
	"recess/games/guess"
	"recess/internal/refusal"
	"recess/web"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{newCommand(env.Sessions)},
		Pages:    web.Pages{Tile: tile},
		Refusals: refusalFor,
	}, nil
}

// tile reminds a visitor of the website that they have a game under way. The game itself is played only in Discord.
func tile(_ string, isUnfinished bool) *web.Tile {
	if !isUnfinished {
		return nil
	}
	return &web.Tile{Emoji: "🔢", Title: "Your number trick", Text: "It is waiting on its message in Discord."}
}

func refusalFor(err error, _ refusal.Style) *refusal.Refusal {
	if errors.Is(err, guess.ErrFinished) || errors.Is(err, guess.ErrNothingToUndo) {
		return refusal.Conflict.Because("You can't do that now: " + err.Error() + ".")
	}
	return nil
}
