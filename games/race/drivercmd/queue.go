package drivercmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/games/race/runner"
	"recess/internal/words"
)

// InQueue makes the student of a request, whose reply shows their place while they wait for a run.
func InQueue(ctx context.Context, req *bot.Request) runner.Student {
	const ending = " in the queue. This message will change when it has run."
	return runner.Student{ID: req.UserID, Tell: placeTeller(ctx, req, "⏳ The program is ", ending)}
}

// placeTeller returns a function that shows a place between two texts, each time that the place changes.
func placeTeller(ctx context.Context, req *bot.Request, before, after string) func(place int) {
	var told int
	return func(place int) {
		if place == told {
			return
		}
		// A failure only leaves the place untold, and the reply is still worth sending.
		if req.ShowFirst(ctx, bot.Message{Content: before + "**" + words.Ordinal(place) + "**" + after}) == nil {
			told = place
		}
	}
}

// GiveUp words the end of the time that a reply may wait. It returns any other error as it is.
func GiveUp(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return bot.UserError("The queue is so long that I couldn't run the program in time. Please try again.")
	}
	return err
}
