package racecmd

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

// resultCard shows a race that is over, or that the player has quit.
func (c command) resultCard(
	ctx context.Context, req *bot.Request, track *race.Track, e races.Entry,
) (*discordgo.MessageEmbed, error) {
	record, err := c.recordText(ctx, req, e)
	if err != nil {
		return nil, err
	}
	return bot.Card(races.Verdict(track, *e.Race), lapText(track, e)+"\n"+record, standingsText(track, e)), nil
}

// lapText says how the player's lap ended, and compares the lap with the best possible.
func lapText(track *race.Track, e races.Entry) string {
	car, driver := e.Race.Player(), ui.Bold(e.Name)
	var text string
	switch {
	case car.Finished():
		text = fmt.Sprintf("%s took **%s**.", driver, races.TurnsText(car.Turns()))
	case e.Race.IsOver():
		outOfTime := fmt.Sprintf("%s had not finished at the limit of %s.", driver, races.TurnsText(race.TurnLimit))
		text = words.Join("\n", crashText(*e.Race), outOfTime)
	default:
		text = fmt.Sprintf("%s stopped after %s.", driver, races.TurnsText(car.Turns()))
	}
	fewest := track.Search(car.Vehicle).FewestTurns()
	text += fmt.Sprintf(" The fewest possible for the %s here is **%d**.", car.Vehicle.Name, fewest)
	if car.Finished() && car.Turns() == fewest {
		text += " A perfect lap!"
	}
	return text
}

// recordText gives the record for the player's track and vehicle: the server's, or in a direct message their own.
func (c command) recordText(ctx context.Context, req *bot.Request, e races.Entry) (string, error) {
	car := e.Race.Player()
	record, exists, err := c.races.Record(ctx, turns.Player(req), e.TrackID(), car.Vehicle.Name)
	if err != nil {
		return "", err
	}

	// The holder of a record from a private race is named only in a private race of their own.
	isOwnPrivateRace := e.Private && record.UserID == req.UserID
	title, holder := "Server record", fmt.Sprintf(", by <@%s>", record.UserID)
	switch {
	case req.GuildID == "":
		title, holder = "Your record", ""
	case record.Private && !isOwnPrivateRace:
		holder = ", in a private race"
	}
	best := "none yet"
	if exists {
		best = "**" + races.TurnsText(record.Turns) + "**" + holder
	}
	text := fmt.Sprintf("%s in the %s here: %s.", title, car.Vehicle.Name, best)

	// A lap is saved before it is shown, so a lap that still beats the record was not saved.
	beatsRecord := car.Finished() && (!exists || car.Turns() < record.Turns)
	if beatsRecord && e.Track == race.Random {
		text += fmt.Sprintf(" This lap is not recorded, because you have %s laps on random tracks here already.",
			words.Commas(races.MostRandomBests))
	}
	return text, nil
}
