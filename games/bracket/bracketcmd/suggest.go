package bracketcmd

import (
	"context"
	"strconv"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/sizes"
)

// suggest is the autocomplete of the size option.
func suggest(_ context.Context, req *bot.Request) ([]*ui.Choice, error) {
	var choices []*ui.Choice
	for _, size := range sizes.Suggest(sizes.Clean(req.Text(sizeField))) {
		choices = append(choices, &ui.Choice{Name: strconv.Itoa(size), Value: size})
	}
	return choices, nil
}
