package petcmd

import (
	"context"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet/pets"
	"recess/internal/names"
	"recess/internal/words"
)

// maxCandidates is how many pets are listed when a typed name matches several.
const maxCandidates = 8

// householdHandler answers a subcommand, given the caller's pets.
type householdHandler func(context.Context, *bot.Request, pets.Household) (bot.Message, error)

// withHousehold loads the caller's pets before a subcommand's handler runs.
func (c command) withHousehold(handle householdHandler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		h, err := c.loadHousehold(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		return handle(ctx, req, h)
	}
}

// homeServer returns the server that a request is about, so that /pet works in a direct message too.
// There, a command is about the only server where the user has pets. With none or several, the result is empty.
func (c command) homeServer(ctx context.Context, req *bot.Request) (string, error) {
	if req.IsControl() {
		return parseTarget(req).GuildID, nil
	}
	if req.GuildID != "" {
		return req.GuildID, nil
	}
	servers, err := c.pets.Servers(ctx, req.UserID)
	if err != nil {
		return "", err
	}
	if len(servers) != 1 {
		return "", nil
	}
	return servers[0], nil
}

// loadHousehold loads the caller's pets from the server that homeServer found, or says why it found no server.
func (c command) loadHousehold(ctx context.Context, req *bot.Request) (pets.Household, error) {
	if req.HomeID != "" {
		return c.pets.Household(ctx, pets.Owner{GuildID: req.HomeID, UserID: req.UserID})
	}
	servers, err := c.pets.Servers(ctx, req.UserID)
	if err != nil {
		return pets.Household{}, err
	}
	if len(servers) == 0 {
		return pets.Household{}, bot.UserError("You have no pets yet. " + adoptInServerText(req))
	}
	return pets.Household{}, bot.UserError(
		"You have pets in more than one server. Please use this command in the one that you mean.")
}

func petName(p pets.Pet) string { return p.Name }

// findNamedPet finds the pet that the option "name" means.
// The option holds a name, or the pet's id if the user took a suggestion whose name was too long for Discord.
func findNamedPet(req *bot.Request, h pets.Household) (pets.Pet, error) {
	typed := req.Text("name")
	named := withoutNamesakes(names.Find(h.Pets, typed, petName, names.SameName))
	if len(named) == 1 {
		return named[0], nil
	}
	if len(named) > 1 {
		choices := words.ShortList(named, maxCandidates, func(p pets.Pet) string { return ui.Name(p.Name) })
		return pets.Pet{}, bot.UserError("Which do you mean by " + ui.Quote(typed) + "? You have " + choices + ".")
	}
	if p, found := h.Pet(strings.TrimPrefix(typed, bot.IDMark)); found {
		return p, nil
	}
	if len(h.Pets) == 0 {
		return pets.Pet{}, noPetsError(req)
	}
	return pets.Pet{}, bot.UserError("You have no pet called " + ui.Quote(typed) + ". " +
		req.Mention("pet list") + " shows the ones that you have.")
}

// suggest offers the names of the caller's pets while they type.
func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	h, err := c.loadHousehold(ctx, req)
	if err != nil {
		return nil, err
	}
	var choices []*ui.Choice
	for _, p := range withoutNamesakes(names.Suggest(h.Pets, req.Text(req.Focused), petName, names.Substring)) {
		choices = append(choices, bot.NameChoice(p.Name, p.ID))
	}
	return choices, nil
}

// withoutNamesakes keeps the first pet of each name. A dead pet can share its name with another pet,
// and a household lists the living first.
func withoutNamesakes(all []pets.Pet) (kept []pets.Pet) {
	seen := map[string]bool{}
	for _, p := range all {
		if key := names.Key(p.Name); !seen[key] {
			seen[key] = true
			kept = append(kept, p)
		}
	}
	return kept
}
