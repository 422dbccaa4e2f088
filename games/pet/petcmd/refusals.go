package petcmd

import (
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/internal/refusal"
)

// refusalFor words the game's errors for the player. It returns nil for any other error.
func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	if taken, ok := errors.AsType[pets.NameTakenError](err); ok {
		return refusal.Conflict.WithText("You already have a pet called " + style.Name(string(taken)) + ". " +
			"Please pick a name that differs by more than letter case or spacing.")
	}
	release := style.Command("pet release")
	switch {
	case errors.Is(err, pets.ErrTooMany):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You already have %d living pets here, which is the limit. Make room with %s.", pets.MaxLiving, release))
	case errors.Is(err, pets.ErrTooManyKept):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You can keep %d pets here, counting those that have died. Make room with %s, which takes a dead pet too.",
			pets.MaxKept, release))
	case errors.Is(err, pets.ErrNoPet):
		return refusal.NotFound.WithText(
			"That pet has been released or deleted. " + style.Command("pet list") + " shows the ones that you have.")
	case errors.Is(err, pet.ErrDead):
		return refusal.Conflict.WithText(tooLateText(style))
	case errors.Is(err, pet.ErrUnknownKind):
		return refusal.Invalid.WithText("I don't know that type of pet. Please pick one from the list.")
	}
	return nil
}

// tooLateText answers an owner who tries to care for a pet that has died.
func tooLateText(style refusal.Style) string {
	return "It is too late for that. You can start again with " + style.Command("pet adopt") + "."
}

// The refusals below arise only in Discord, so the website needs no wording for them.

func noPetsError(req *bot.Request) error {
	return bot.UserError("You have no pets in this server yet. Get one with " + req.Mention("pet adopt") + ".")
}

func notOwnerError(req *bot.Request, ownerID string) error {
	return bot.UserError(fmt.Sprintf(
		"Only the owner, <@%s>, can do that. Get a pet of your own with %s.", ownerID, req.Mention("pet adopt")))
}

// adoptInServerText gives the next step to a user who has tried /pet in a direct message.
func adoptInServerText(req *bot.Request) string {
	return "Use " + req.Mention("pet adopt") + " in one of your class's channels."
}
