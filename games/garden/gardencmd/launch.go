package gardencmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
)

// askForFirstGarden opens the start button's form. A member who has a garden skips the form, and sees that garden.
func (c command) askForFirstGarden(ctx context.Context, req *bot.Request) (bot.Modal, error) {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil {
		return bot.Modal{}, err
	}
	if len(all) > 0 {
		return bot.Modal{}, bot.ErrSkipForm
	}
	sides := fmt.Sprintf("(%v to %v)", garden.MinSide, garden.MaxSide)
	return bot.Modal{
		ID:    bot.ControlID(name, actionCreate, ""),
		Title: "Start a public garden",
		Fields: []discordgo.TextInput{
			formField("name", "Its name", "My garden"),
			formField("length", "Metres from west to east "+sides, "12"),
			formField("width", "Metres from north to south "+sides, "8"),
			formField("latitude", "Latitude (negative south of the equator)", strconv.Itoa(garden.DefaultLatitude)),
		},
	}, nil
}

func formField(id, label, value string) discordgo.TextInput {
	return discordgo.TextInput{
		CustomID: id, Label: label, Value: value, Style: discordgo.TextInputShort, Required: true,
	}
}

// createFromForm starts the garden that the start button's form describes.
func (c command) createFromForm(ctx context.Context, req *bot.Request) (bot.Message, error) {
	length, lengthErr := numberField(req, "length", "m")
	width, widthErr := numberField(req, "width", "m")
	latitude, latitudeErr := numberField(req, "latitude", "°")
	if err := errors.Join(lengthErr, widthErr, latitudeErr); err != nil {
		return bot.Message{}, err
	}
	plan, err := garden.New(garden.FromMetres(length), garden.FromMetres(width), latitude)
	if err != nil {
		return bot.Message{}, err
	}
	return c.start(ctx, req, req.Field("name"), plan)
}

// numberField reads a number from the start button's form.
func numberField(req *bot.Request, field, unit string) (float64, error) {
	typed := req.Field(field)
	number, err := gardens.ParseNumber(typed, unit)
	if err != nil {
		return 0, bot.UserError(fmt.Sprintf("I made no garden, because the %s %s is not a number. "+
			"Start again, with a number such as 12.5.", field, ui.Quote(typed)))
	}
	return number, nil
}
