package racecmd

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race/races"
	"recess/games/race/raceweb"
	"recess/internal/words"
)

// view shows a saved entry with its controls: the garage, a turn, or the result.
func (c command) view(ctx context.Context, req *bot.Request, s races.Session) (bot.Message, error) {
	e := s.State
	track, err := c.races.Track(e)
	if err != nil {
		return bot.Message{}, err
	}
	id := func(action string) string { return turns.ButtonID(name, action, s.Ref) }
	quit, explain := ui.Button("Quit", id(actionQuit)), ui.Button("Explain", id(actionExplain))
	linked := func(card *discordgo.MessageEmbed) *discordgo.MessageEmbed {
		card.Description = words.Join("\n\n", card.Description, req.Site.Link("Drive with the arrow keys on the website", raceweb.Path(req.GuildID)))
		return card
	}
	switch {
	case e.Race == nil:
		return c.message(e, linked(garageCard(track, e)), false, garageControls(s, quit)...)
	case !e.Finished():
		options := e.Race.Options(track)
		return c.message(e, linked(turnCard(track, e, options)), false, append(pad(s.Ref, options), bot.Row{quit, explain})...)
	}
	result, err := c.resultCard(ctx, req, track, e)
	if err != nil {
		return bot.Message{}, err
	}
	afterwards := bot.Row{quit, explain, ui.Primary("Race again", id(actionAgain)), ui.Button("Garage", id(actionGarage))}
	return c.message(e, linked(result), false, append(disabledPad(s.Ref), afterwards)...)
}

func describe(e races.Entry) string {
	if e.Race == nil {
		return "visit to the garage"
	}
	return fmt.Sprintf("race on the %s track, at turn %d", e.Track, e.Race.Turns+1)
}

// farewell shows an entry that was quit.
func (c command) farewell(ctx context.Context, req *bot.Request, s races.Session) (bot.Message, error) {
	e := s.State
	another := "Start another race with " + req.Mention(name) + "."
	if e.Race == nil {
		return bot.Message{Content: "You left the garage. " + another}, nil
	}
	track, err := c.races.Track(e)
	if err != nil {
		return bot.Message{}, err
	}
	result, err := c.resultCard(ctx, req, track, e)
	if err != nil {
		return bot.Message{}, err
	}
	result.Description += "\n\n" + another
	return c.message(e, result, true)
}

// message puts the picture and the settings under a card.
func (c command) message(e races.Entry, card *discordgo.MessageEmbed, quit bool, rows ...bot.Row) (bot.Message, error) {
	picture, err := c.races.Picture(e, quit)
	var vehicle string
	if e.Race != nil {
		vehicle = e.Race.Player().Vehicle.Name
	}
	card.Footer = &discordgo.MessageEmbedFooter{Text: words.Join(" · ", vehicle, e.Track, e.Level, fmt.Sprint("seed ", e.Seed))}
	return ui.EmbedWithPicture(card, ui.PNG("race.png", picture, "The "+e.Track+" track. The message gives what you need to race as text."), rows...), err
}
