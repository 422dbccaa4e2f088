package bracketcmd

import (
	"context"

	"recess/bot"
	"recess/class"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	return class.Feature{Name: name, Commands: []bot.Command{newCommand(env.Drawing)}}, nil
}
