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
	e, err := c.races.WithGhost(ctx, turns.Player(req), s.State)
	if err != nil {
		return bot.Message{}, err
	}
	track, err := c.races.Track(e)
	if err != nil {
		return bot.Message{}, err
	}
	id := func(action string) string { return turns.ButtonID(name, action, s.Ref) }
	quit := ui.Button("Quit", id(actionQuit))
	explain := ui.Button("Explain", id(actionExplain))

	var card *discordgo.MessageEmbed
	var rows []bot.Row
	switch {
	case e.Race == nil:
		card = garageCard(track, e)
		rows = garageControls(s, quit)
	case !e.Finished():
		options := e.Race.Options(track)
		card = turnCard(track, *e.Race, options, standingsText(track, e))
		rows = append(arrowPad(id, options), bot.Row{quit, explain})
	default:
		card, err = c.resultCard(ctx, req, track, e)
		if err != nil {
			return bot.Message{}, err
		}
		again := ui.Primary("Race again", id(actionAgain))
		garage := ui.Button("Garage", id(actionGarage))
		rows = append(disabledPad(id), bot.Row{quit, explain, again, garage})
	}
	link := req.Site.Link("Drive with the arrow keys on the website", raceweb.Path(req.GuildID))
	card.Description = words.Join("\n\n", card.Description, link)

	picture, err := c.races.Picture(e, false)
	if err != nil {
		return bot.Message{}, err
	}
	return cardWithPicture(e, card, picture, rows...), nil
}

// quitView shows an entry that the player has quit.
func (c command) quitView(ctx context.Context, req *bot.Request, s races.Session) (bot.Message, error) {
	e, err := c.races.WithGhost(ctx, turns.Player(req), s.State)
	if err != nil {
		return bot.Message{}, err
	}
	nextStep := "Start another race with " + req.Mention(name) + "."
	if e.Race == nil {
		return bot.Message{Content: "You left the garage. " + nextStep}, nil
	}
	track, err := c.races.Track(e)
	if err != nil {
		return bot.Message{}, err
	}
	card, err := c.resultCard(ctx, req, track, e)
	if err != nil {
		return bot.Message{}, err
	}
	card.Description += "\n\n" + nextStep

	picture, err := c.races.Picture(e, true)
	if err != nil {
		return bot.Message{}, err
	}
	return cardWithPicture(e, card, picture), nil
}

// cardWithPicture builds a message from a card and the track's picture, with the race's settings in the footer.
func cardWithPicture(e races.Entry, card *discordgo.MessageEmbed, picture []byte, rows ...bot.Row) bot.Message {
	var vehicle string
	if e.Race != nil {
		vehicle = e.Race.Player().Vehicle.Name
	}
	settings := words.Join(" · ", vehicle, e.Track, e.Opponents(), fmt.Sprint("seed ", e.Seed))
	card.Footer = &discordgo.MessageEmbedFooter{Text: settings}
	altText := "The " + e.Track + " track. The message gives what you need to race as text."
	return ui.EmbedWithPicture(card, ui.PNG("race.png", picture, altText), rows...)
}

// describeEntry names an unfinished entry, for the question of whether to replace it.
func describeEntry(e races.Entry) string {
	if e.Race == nil {
		return "visit to the garage"
	}
	return fmt.Sprintf("race on the %s track, at turn %d", e.Track, e.Race.Turns+1)
}
