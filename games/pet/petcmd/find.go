package petcmd

import (
	"context"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet/pets"
	"recess/internal/names"
)

// withHousehold gives a subcommand the caller's pets.
func (c command) withHousehold(handle func(context.Context, *bot.Request, pets.Household) (bot.Message, error)) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		h, err := c.household(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		return handle(ctx, req, h)
	}
}

// home lets /pet work in a direct message, where the alerts arrive. A control names its server.
// A command means the one where the user has pets, and has no home if there are none or several.
func (c command) home(ctx context.Context, req *bot.Request) (string, error) {
	if req.IsControl() {
		return targetOf(req).GuildID, nil
	}
	if req.GuildID != "" {
		return req.GuildID, nil
	}
	servers, err := c.pets.Servers(ctx, req.UserID)
	if len(servers) != 1 {
		return "", err
	}
	return servers[0], err
}

func (c command) household(ctx context.Context, req *bot.Request) (pets.Household, error) {
	if req.HomeID != "" {
		return c.pets.Household(ctx, pets.Owner{GuildID: req.HomeID, UserID: req.UserID})
	}
	switch servers, err := c.pets.Servers(ctx, req.UserID); {
	case err != nil:
		return pets.Household{}, err
	case len(servers) == 0:
		return pets.Household{}, bot.UserError("You have no pets yet. Use " + req.Mention("pet adopt") + " in one of your class's channels.")
	default:
		return pets.Household{}, bot.UserError("You have pets in more than one server. Please use this command in the one that you mean.")
	}
}

func noPets(req *bot.Request) error {
	return bot.UserError("You have no pets in this server yet. Get one with " + req.Mention("pet adopt") + ".")
}

func petName(p pets.Pet) string { return p.Name }

// named finds the pet in the option "name".
func named(req *bot.Request, h pets.Household) (pets.Pet, error) {
	typed := req.Text("name")
	if found := names.Find(h.Pets, typed, petName, names.SameName); len(found) > 0 {
		return found[0], nil
	}
	if p, found := h.Pet(strings.TrimPrefix(typed, bot.IDMark)); found {
		return p, nil
	}
	if len(h.Pets) == 0 {
		return pets.Pet{}, noPets(req)
	}
	return pets.Pet{}, bot.UserError("You have no pet called " + ui.Quote(typed) + ". " +
		req.Mention("pet list") + " shows the ones that you have.")
}

func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	h, err := c.household(ctx, req)
	if err != nil {
		return nil, err
	}
	offered := map[string]bool{}
	var choices []*ui.Choice
	for _, p := range names.Find(h.Pets, req.Text(req.Focused), petName, names.Substring) {
		key := names.Key(p.Name)
		if offered[key] {
			continue
		}
		offered[key] = true
		choices = append(choices, bot.NameChoice(p.Name, p.ID))
	}
	return choices, nil
}
