package petcmd

import (
	"context"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/internal/names"
	"recess/internal/words"
)

const (
	nameField   = "name"
	kindsPerRow = 3
)

// launch answers the start button. An owner gets what /pet status shows, and a newcomer gets the kinds to pick from.
func (c command) launch(ctx context.Context, req *bot.Request, h pets.Household) (bot.Message, error) {
	if len(h.Pets) == 0 {
		return offerKinds(ctx, req)
	}
	status, err := c.showStatus(ctx, req, h)
	if err != nil {
		return bot.Message{}, err
	}
	if req.GuildID != "" { // nobody can adopt in a direct message
		status.Rows = append(status.Rows, bot.Row{ui.Button("Adopt another", bot.ControlID(name, actionAnother, ""))})
	}
	return status, nil
}

// offerKinds shows a button for each kind of pet.
func offerKinds(context.Context, *bot.Request) (bot.Message, error) {
	var buttons bot.Row
	for _, traits := range pet.Kinds() {
		kind := string(traits.Kind)
		button := ui.Button(words.Capitalised(kind), bot.ControlID(name, actionKind, kind))
		button.Emoji = &discordgo.ComponentEmoji{Name: traits.Face}
		buttons = append(buttons, button)
	}
	card := bot.Card("Adopt a pet", "Pick a kind, and give it a name. Then feed it, play with it and read to it.")
	return ui.Embed(card, slices.Collect(slices.Chunk(buttons, kindsPerRow))...), nil
}

// askForName answers a kind's button with a form. The field has no MaxLength, because Discord would count an emoji
// as several characters.
func askForName(_ context.Context, req *bot.Request) (bot.Modal, error) {
	return bot.Modal{
		ID:    bot.ControlID(name, actionAdopt, req.Argument),
		Title: "Name your " + req.Argument,
		Fields: []discordgo.TextInput{{
			CustomID:    nameField,
			Label:       "Its name",
			Placeholder: fmt.Sprintf("Up to %d characters", names.MaxLength),
			Style:       discordgo.TextInputShort,
			Required:    true,
		}},
	}, nil
}

func (c command) adoptByForm(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.adopt(ctx, req, pet.Kind(req.Argument), req.Field(nameField))
}

func (c command) adoptByCommand(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.adopt(ctx, req, pet.Kind(req.Text("type")), req.Text("name"))
}

// adopt answers with the new pet's card, under the rules of the game.
func (c command) adopt(ctx context.Context, req *bot.Request, kind pet.Kind, typedName string) (bot.Message, error) {
	if req.GuildID == "" {
		return bot.Message{}, bot.UserError("Pets live in a server. " + adoptInServerText(req))
	}
	adoption := pets.Adoption{
		ID:        req.ID,
		ChannelID: req.ChannelID,
		ParentID:  req.ThreadParentID(),
		Kind:      kind,
		Name:      typedName,
	}
	h, err := c.pets.Adopt(ctx, pets.Owner{GuildID: req.GuildID, UserID: req.UserID}, adoption)
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()

	p, _ := h.Pet(adoption.ID)
	rules := fmt.Sprintf("Hunger and boredom rise by 1%% every %s, and %s at 100%% hunger is fatal. Check in with %s.",
		durationText(1, h.Clock.Tick), durationText(h.Clock.StarveTicks, h.Clock.Tick), req.Mention("pet status"))
	alerts := alertPlaceText(h.Alerts) + " " + req.Mention("pet alerts") + " changes that."
	return c.petCard(req.Site, h, p, rules+"\n"+alerts)
}
