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

// target is what a control acts on. It names the server, which a press in a direct
// message does not, and no revision, so that every press counts however old the message is.
type target struct {
	pets.Owner
	petID string // empty for all of the owner's pets
}

func (t target) controlID(action string) string {
	return bot.ControlID(name, action, t.GuildID+":"+t.UserID+":"+t.petID)
}

func targetOf(req *bot.Request) (t target) {
	t.GuildID, t.petID, _ = strings.Cut(req.Argument, ":")
	t.UserID, t.petID, _ = strings.Cut(t.petID, ":")
	return t
}

type control func(context.Context, *bot.Request, target) (bot.Message, error)

// forOwner turns everyone but the owner away, and refuses a press on a pet that is gone.
// Both are errors, so that neither counts as play.
func forOwner(handle control) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		t := targetOf(req)
		if req.UserID != t.UserID {
			return bot.Message{}, bot.UserError(fmt.Sprintf("Only the owner, <@%s>, can do that. Get a pet of your own with %s.", t.UserID, req.Mention("pet adopt")))
		}
		message, err := handle(ctx, req, t)
		return message, err
	}
}

func (c command) load(ctx context.Context, t target) (pets.Household, pets.Pet, error) {
	h, err := c.pets.Household(ctx, t.Owner)
	p, found := h.Pet(t.petID)
	if err == nil && !found {
		err = pets.ErrNoPet
	}
	return h, p, err
}

func (c command) cardOf(ctx context.Context, req *bot.Request, t target, note string) (bot.Message, error) {
	h, p, err := c.load(ctx, t)
	if err != nil {
		return bot.Message{}, err
	}
	return card(req.Site, h, p, note), nil
}

func (c command) care(care pet.Care) control {
	return func(ctx context.Context, req *bot.Request, t target) (bot.Message, error) {
		h, err := c.pets.Care(ctx, t.Owner, t.petID, care)
		if errors.Is(err, pet.ErrDead) {
			return c.cardOf(ctx, req, t, tooLateText(req.Style()))
		}
		if err != nil {
			return bot.Message{}, err
		}
		p, _ := h.Pet(t.petID)
		return card(req.Site, h, p, outcome(care, p, h.Clock.Now)), nil
	}
}

func outcome(care pet.Care, p pets.Pet, now pet.Tick) string {
	switch {
	case care == pet.Feed:
		return fmt.Sprintf("You fed %s. Hunger is now %d%%.", ui.Bold(p.Name), p.Hunger(now))
	case care == pet.Play:
		return fmt.Sprintf("You played with %s. Boredom is now %d%%.", ui.Bold(p.Name), p.Boredom(now))
	case p.Intelligence == pet.MaxIntelligence:
		return fmt.Sprintf("You read to %s. Intelligence is now %.2f, the most there is.", ui.Bold(p.Name), p.Intelligence)
	default:
		return fmt.Sprintf("You read to %s. Intelligence is now %.2f.", ui.Bold(p.Name), p.Intelligence)
	}
}

func (c command) careForAll(ctx context.Context, req *bot.Request, t target) (bot.Message, error) {
	h, err := c.pets.CareForAll(ctx, t.Owner)
	if err != nil {
		return bot.Message{}, err
	}
	note := "There is no living pet to care for."
	if n := len(h.Living()); n > 0 {
		note = "You fed and played with " + count(n, "pet") + "."
	}
	return roll(h, note, req.Mention), nil
}

func (c command) show(ctx context.Context, req *bot.Request, t target) (bot.Message, error) {
	t.petID = strings.Join(req.Values, "") // the select takes one value
	return c.cardOf(ctx, req, t, "")
}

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
	_, p, err := c.load(ctx, t)
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Message{Content: fmt.Sprintf("%s %s stays with you.", p.Face(), ui.Bold(p.Name))}, nil
}

// explain is open to anyone who can see the card.
func (c command) explain(ctx context.Context, req *bot.Request) (bot.Message, error) {
	h, p, err := c.load(ctx, targetOf(req))
	if err != nil {
		return bot.Message{}, err
	}
	census, err := c.pets.Census(ctx, h.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	return explanation(p, h.Clock, census), nil
}
