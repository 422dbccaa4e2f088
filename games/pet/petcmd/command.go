// Package petcmd is /pet, and the alerts that pets send.
package petcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/pets"
)

// These words are saved in the buttons of old messages.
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
)

type command struct {
	pets *pets.Store
}

// newCommand returns the command.
func newCommand(store *pets.Store) bot.Command {
	c := command{pets: store}
	return bot.Command{
		Definition: definition(),
		Teaches:    "compound growth, and why an index beats scanning everything",
		Slash: map[string]bot.Route{
			"adopt":   bot.Public(c.adopt),
			"status":  bot.Public(c.withHousehold(status)),
			"list":    bot.Public(c.withHousehold(list)),
			"rename":  bot.Private(c.withHousehold(c.rename)),
			"release": bot.Private(c.withHousehold(askToRelease)),
			"alerts":  bot.Private(c.withHousehold(c.setAlerts)),
		},
		Controls: map[string]bot.Route{
			actionFeed:    bot.Redraw(forOwner(c.care(pet.Feed))),
			actionPlay:    bot.Redraw(forOwner(c.care(pet.Play))),
			actionRead:    bot.Redraw(forOwner(c.care(pet.Read))),
			actionAll:     bot.Redraw(forOwner(c.careForAll)),
			actionRelease: bot.Redraw(forOwner(c.release)),
			actionKeep:    bot.Redraw(forOwner(c.keep)),
			actionShow:    bot.Private(forOwner(c.show)),
			actionExplain: bot.Private(c.explain),
		},
		Suggest: c.suggest,
		Home:    c.home,
		Lasting: true,
	}
}

func (c command) adopt(ctx context.Context, req *bot.Request) (bot.Message, error) {
	if req.GuildID == "" {
		return bot.Message{}, bot.UserError("Pets live in a server. Use " + req.Mention("pet adopt") + " in one of your class's channels.")
	}
	adoption := pets.Adoption{ID: req.ID, ChannelID: req.ChannelID, ParentID: req.ThreadParentID(), Kind: pet.Kind(req.Text("type")), Name: req.Text("name")}
	h, err := c.pets.Adopt(ctx, pets.Owner{GuildID: req.GuildID, UserID: req.UserID}, adoption)
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	p, _ := h.Pet(adoption.ID)
	rules := fmt.Sprintf("Hunger and boredom rise by 1%% every %s, and %s at 100%% hunger is fatal. Check in with %s.",
		span(1, h.Clock.Tick), span(h.Clock.StarveTicks, h.Clock.Tick), req.Mention("pet status"))
	return card(req.Site, h, p, rules+"\n"+alertsPromise(h.Alerts)+" "+req.Mention("pet alerts")+" changes that."), nil
}

func alertsPromise(where pets.AlertPlace) string {
	switch where {
	case pets.Channel:
		return "When a pet needs care, I'll mention you in the channel where you adopted it."
	case pets.Off:
		return "Your alerts are off, so I won't tell you when a pet needs care, or dies."
	default:
		return "When a pet needs care, I'll send you a direct message (DM)."
	}
}

func status(ctx context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	if req.Text("name") == "" {
		if len(h.Pets) == 1 || len(h.Living()) == 1 {
			return card(req.Site, h, h.Pets[0], ""), nil
		}
		return list(ctx, req, h)
	}
	p, err := named(req, h)
	if err != nil {
		return bot.Message{}, err
	}
	return card(req.Site, h, p, ""), nil
}

func list(_ context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	if len(h.Pets) == 0 {
		return bot.Message{}, noPets(req)
	}
	return roll(h, "", req.Mention), nil
}

func (c command) rename(ctx context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	before, err := named(req, h)
	if err != nil {
		return bot.Message{}, err
	}
	if h, err = c.pets.Rename(ctx, h.Owner, before.ID, req.Text("to")); errors.Is(err, pet.ErrDead) {
		return bot.Message{}, bot.UserError("That pet has died, so it keeps its name.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	p, _ := h.Pet(before.ID)
	return card(req.Site, h, p, ui.Bold(before.Name)+" is now called "+ui.Bold(p.Name)+"."), nil
}

func askToRelease(_ context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	p, err := named(req, h)
	if err != nil {
		return bot.Message{}, err
	}
	return releaseQuestion(h.Owner, p), nil
}

func (c command) setAlerts(ctx context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	h, err := c.pets.SetAlerts(ctx, h.Owner, pets.AlertPlace(req.Text("where")))
	if err != nil {
		return bot.Message{}, err
	}
	text := alertsPromise(h.Alerts)
	if h.Alerts == pets.DM {
		text += " If yours are closed, I'll mention you in the channel where you adopted it."
	}
	return bot.Note(text), nil
}
