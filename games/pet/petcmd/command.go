package petcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/lesson"
	"recess/games/pet"
	"recess/games/pet/petart"
	"recess/games/pet/pets"
)

// The name and the actions are in the controls of old messages, so they must not change.
const (
	name = "pet"

	actionFeed    = "feed"
	actionPlay    = "play"
	actionRead    = "read"
	actionExplain = "explain"
	actionAll     = "all"
	actionShow    = "show"
	actionRelease = "release"
	actionKeep    = "keep"
	actionAnother = "another"
	actionKind    = "kind"
	actionAdopt   = "adopt"
)

type command struct {
	pets      *pets.Store
	portraits *petart.Gallery
	explainer lesson.Explainer
}

// newCommand connects each subcommand and control to its handler.
func newCommand(store *pets.Store, portraits *petart.Gallery, explainer lesson.Explainer) bot.Command {
	c := command{pets: store, portraits: portraits, explainer: explainer}
	return bot.Command{
		Definition: definition(),
		Teaches:    "compound growth, and why an index beats scanning everything",
		Intro: &bot.Intro{
			Emoji: "🐯", Title: "Pet", Summary: "Adopt one, and keep it alive.",
			Example: "/pet adopt type:tiger name:Springy",
		},
		Slash: map[string]bot.Route{
			"adopt":   bot.Public(c.adoptByCommand),
			"status":  bot.Public(c.withHousehold(c.showStatus)),
			"list":    bot.Public(c.withHousehold(listPets)),
			"rename":  bot.Private(c.withHousehold(c.rename)),
			"release": bot.Private(c.withHousehold(askToRelease)),
			"alerts":  bot.Private(c.withHousehold(c.setAlerts)),
		},
		Controls: map[string]bot.Route{
			actionFeed:    bot.Redraw(ownerOnly(c.care(pet.Feed))),
			actionPlay:    bot.Redraw(ownerOnly(c.care(pet.Play))),
			actionRead:    bot.Redraw(ownerOnly(c.care(pet.Read))),
			actionAll:     bot.Redraw(ownerOnly(c.careForAll)),
			actionRelease: bot.Redraw(ownerOnly(c.release)),
			actionKeep:    bot.Redraw(ownerOnly(c.keep)),
			actionShow:    bot.Private(ownerOnly(c.showChosenPet)),
			actionExplain: bot.Private(c.explain),

			bot.ActionLaunch: bot.Private(c.withHousehold(c.launch)).AsCommand(),
			actionAnother:    bot.Private(offerKinds).AsCommand(),
			actionKind:       bot.Form(askForName).AsCommand(),
			actionAdopt:      bot.Public(c.adoptByForm).AsCommand(),
		},
		Suggest: c.suggest,
		Home:    c.homeServer,
		Lasting: true,
	}
}

// alertPlaceText tells an owner where their alerts will arrive.
func alertPlaceText(where pets.AlertPlace) string {
	switch where {
	case pets.Channel:
		return "When a pet needs care, I'll mention you in the channel where you adopted it."
	case pets.Off:
		return "Your alerts are off, so I won't tell you when a pet needs care, or dies."
	default:
		return "When a pet needs care, I'll send you a direct message (DM)."
	}
}

// showStatus answers /pet status. With no name given, it shows the only pet or the only living pet, or else the list.
func (c command) showStatus(ctx context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	if req.Text("name") == "" {
		if len(h.Pets) == 1 || len(h.Living()) == 1 {
			return c.petCard(req.Site, h, h.Pets[0], "") // living pets come first
		}
		return listPets(ctx, req, h)
	}
	p, err := findNamedPet(req, h)
	if err != nil {
		return bot.Message{}, err
	}
	return c.petCard(req.Site, h, p, "")
}

// listPets answers /pet list.
func listPets(_ context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	if len(h.Pets) == 0 {
		return bot.Message{}, noPetsError(req)
	}
	return petList(h, "", req.Mention), nil
}

// rename answers /pet rename.
func (c command) rename(ctx context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	before, err := findNamedPet(req, h)
	if err != nil {
		return bot.Message{}, err
	}
	h, err = c.pets.Rename(ctx, h.Owner, before.ID, req.Text("to"))
	if errors.Is(err, pet.ErrDead) {
		return bot.Message{}, bot.UserError("That pet has died, so it keeps its name.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	p, _ := h.Pet(before.ID)
	return c.petCard(req.Site, h, p, ui.Bold(before.Name)+" is now called "+ui.Bold(p.Name)+".")
}

// askToRelease answers /pet release with a question. Only its Release button lets the pet go.
func askToRelease(_ context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	p, err := findNamedPet(req, h)
	if err != nil {
		return bot.Message{}, err
	}
	return releaseQuestion(h.Owner, p), nil
}

// setAlerts answers /pet alerts.
func (c command) setAlerts(ctx context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	h, err := c.pets.SetAlerts(ctx, h.Owner, pets.AlertPlace(req.Text("where")))
	if err != nil {
		return bot.Message{}, err
	}
	text := alertPlaceText(h.Alerts)
	if h.Alerts == pets.DM {
		text += " If yours are closed, I'll mention you in the channel where you adopted it."
	}
	return bot.Note(text), nil
}
