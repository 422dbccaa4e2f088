package petcmd

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/pets"
)

// target is the part of a control's id that says which pet the control acts on.
// It includes the server, because a press in a direct message comes from no server.
// It has no revision, so that every press counts, however old the message is.
type target struct {
	pets.Owner
	petID string // empty for all of the owner's pets
}

func (t target) controlID(action string) string {
	return bot.ControlID(name, action, t.GuildID+":"+t.UserID+":"+t.petID)
}

// parseTarget reads the target from the id of the control that was pressed.
func parseTarget(req *bot.Request) target {
	guildID, rest, _ := strings.Cut(req.Argument, ":")
	userID, petID, _ := strings.Cut(rest, ":")
	return target{Owner: pets.Owner{GuildID: guildID, UserID: userID}, petID: petID}
}

// controlHandler answers a press on a control, whose target has been parsed.
type controlHandler func(context.Context, *bot.Request, target) (bot.Message, error)

// ownerOnly refuses a press by anyone but the pet's owner.
// The refusal is an error, so that the press does not count as play.
func ownerOnly(handle controlHandler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		t := parseTarget(req)
		if req.UserID != t.UserID {
			return bot.Message{}, notOwnerError(req, t.UserID)
		}
		return handle(ctx, req, t)
	}
}

// loadPet loads a control's pet and its household. It returns pets.ErrNoPet if the pet has been released or deleted.
func (c command) loadPet(ctx context.Context, t target) (pets.Household, pets.Pet, error) {
	h, err := c.pets.Household(ctx, t.Owner)
	if err != nil {
		return pets.Household{}, pets.Pet{}, err
	}
	p, found := h.Pet(t.petID)
	if !found {
		return pets.Household{}, pets.Pet{}, pets.ErrNoPet
	}
	return h, p, nil
}

// loadCard shows a control's pet as it is now, under a note.
func (c command) loadCard(ctx context.Context, req *bot.Request, t target, note string) (bot.Message, error) {
	h, p, err := c.loadPet(ctx, t)
	if err != nil {
		return bot.Message{}, err
	}
	return c.petCard(req.Site, h, p, note)
}

// care returns the handler for Feed, Play or Read.
func (c command) care(care pet.Care) controlHandler {
	return func(ctx context.Context, req *bot.Request, t target) (bot.Message, error) {
		h, err := c.pets.Care(ctx, t.Owner, t.petID, care)
		if errors.Is(err, pet.ErrDead) {
			// The pressed card still shows a living pet, so a redraw says more than a refusal would.
			return c.loadCard(ctx, req, t, tooLateText(req.Style()))
		}
		if err != nil {
			return bot.Message{}, err
		}
		p, _ := h.Pet(t.petID)
		return c.petCard(req.Site, h, p, careText(care, p, h.Clock.Now))
	}
}

// careText says what a press of Feed, Play or Read has done.
func careText(care pet.Care, p pets.Pet, now pet.Tick) string {
	boldName := ui.Bold(p.Name)
	switch {
	case care == pet.Feed:
		return fmt.Sprintf("You fed %s. Hunger is now %d%%.", boldName, p.Hunger(now))
	case care == pet.Play:
		return fmt.Sprintf("You played with %s. Boredom is now %d%%.", boldName, p.Boredom(now))
	case p.Intelligence == pet.MaxIntelligence:
		return fmt.Sprintf("You read to %s. Intelligence is now %.2f, the most there is.", boldName, p.Intelligence)
	default:
		return fmt.Sprintf("You read to %s. Intelligence is now %.2f.", boldName, p.Intelligence)
	}
}

// careForAll answers the button "Feed and play with all".
func (c command) careForAll(ctx context.Context, req *bot.Request, t target) (bot.Message, error) {
	h, err := c.pets.CareForAll(ctx, t.Owner)
	if err != nil {
		return bot.Message{}, err
	}
	note := "There is no living pet to care for."
	if n := len(h.Living()); n > 0 {
		note = "You fed and played with " + countText(n, "pet") + "."
	}
	return petList(h, note, req.Mention), nil
}

// showChosenPet answers the menu "Open a pet's card".
func (c command) showChosenPet(ctx context.Context, req *bot.Request, t target) (bot.Message, error) {
	if len(req.Values) > 0 {
		t.petID = req.Values[0]
	}
	return c.loadCard(ctx, req, t, "")
}

// releaseQuestion asks an owner to confirm a release, with the buttons Release and Keep.
func releaseQuestion(owner pets.Owner, p pets.Pet) bot.Message {
	t := target{Owner: owner, petID: p.ID}
	return bot.Message{
		Content: fmt.Sprintf("Release %s %s for good? This can't be undone.", p.Face(), ui.Bold(p.Name)),
		Rows:    ui.ConfirmOrKeep("Release", t.controlID(actionRelease), t.controlID(actionKeep)),
	}
}

func (c command) release(ctx context.Context, _ *bot.Request, t target) (bot.Message, error) {
	p, err := c.pets.Release(ctx, t.Owner, t.petID)
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Message{Content: fmt.Sprintf("You released %s %s.", p.Face(), ui.Bold(p.Name))}, nil
}

func (c command) keep(ctx context.Context, _ *bot.Request, t target) (bot.Message, error) {
	_, p, err := c.loadPet(ctx, t)
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Message{Content: fmt.Sprintf("%s %s stays with you.", p.Face(), ui.Bold(p.Name))}, nil
}
