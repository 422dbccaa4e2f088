package petcmd

import (
	"errors"
	"fmt"

	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/internal/refusal"
)

func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	if taken, ok := errors.AsType[pets.NameTakenError](err); ok {
		return refusal.Conflict.Because("You already have a pet called " + style.Name(string(taken)) + ". " +
			"Please pick a name that differs by more than letter case or spacing.")
	}
	release := style.Command("pet release")
	switch {
	case errors.Is(err, pets.ErrTooMany):
		return refusal.Conflict.Because(fmt.Sprintf(
			"You already have %d living pets here, which is the limit. Make room with %s.", pets.MaxLiving, release))
	case errors.Is(err, pets.ErrTooManyKept):
		return refusal.Conflict.Because(fmt.Sprintf(
			"You can keep %d pets here, counting those that have died. Make room with %s, which takes a dead pet too.",
			pets.MaxKept, release))
	case errors.Is(err, pets.ErrNoPet):
		return refusal.NotFound.Because(
			"That pet has been released or deleted. " + style.Command("pet list") + " shows the ones that you have.")
	case errors.Is(err, pet.ErrDead):
		return refusal.Conflict.Because(tooLateText(style))
	case errors.Is(err, pet.ErrUnknownKind):
		return refusal.Invalid.Because("I don't know that type of pet. Please pick one from the list.")
	}
	return nil
}

// tooLateText answers care for a pet that has died.
func tooLateText(style refusal.Style) string {
	return "It is too late for that. You can start again with " + style.Command("pet adopt") + "."
}
