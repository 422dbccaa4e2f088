package drivers

import (
	"errors"

	"recess/games/race/runner"
	"recess/internal/refusal"
)

// Refusal words the errors of programs and leagues, for both doors.
func Refusal(err error, style refusal.Style) *refusal.Refusal {
	switch {
	case errors.Is(err, ErrNoProgram):
		return refusal.NotFound.WithText("You have no saved program yet. Write one with " +
			style.Command("driver edit") + ".")
	case errors.Is(err, ErrChanged):
		return refusal.Conflict.WithText("Nothing was saved, because you have saved another program elsewhere.")
	case errors.Is(err, runner.ErrTooMany):
		return refusal.Conflict.WithText("I didn't run that, because you have runs waiting already. " +
			"Any change to your program is saved. Try again when they are done.")
	case errors.Is(err, ErrNoEntry):
		return refusal.NotFound.WithText("That member has no entry in the drivers' league, so there is nothing to " +
			"race against. " + style.Command("driver league") + " shows who has one.")
	case errors.Is(err, ErrRivalFails):
		return refusal.Conflict.WithText("That member's program stops with an error on this track in this vehicle, " +
			"so no race was started. Try another track or vehicle.")
	}
	return nil
}
