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

// resultCard shows a race that is over, or was quit.
func (c command) resultCard(ctx context.Context, req *bot.Request, track *race.Track, e races.Entry) (*discordgo.MessageEmbed, error) {
	r, car := *e.Race, e.Race.Player()
	record, err := c.recordText(ctx, req, e)
	if err != nil {
		return nil, err
	}
	fewest := track.Search(car.Vehicle).Fewest()
	lap := fmt.Sprintf("%s stopped after %s.", ui.Bold(e.Name), turnCount(car.Turns()))
	switch {
	case car.Finished():
		lap = fmt.Sprintf("%s took **%s**.", ui.Bold(e.Name), turnCount(car.Turns()))
	case r.IsOver():
		lap = words.Join("\n", crashText(r), fmt.Sprintf("%s had not finished at the limit of %s.", ui.Bold(e.Name), turnCount(race.TurnLimit)))
	}
	lap += fmt.Sprintf(" The fewest possible for the %s here is **%d**.", car.Vehicle.Name, fewest)
	if car.Finished() && car.Turns() == fewest {
		lap += " A perfect lap!"
	}
	return bot.Card(races.Verdict(track, r), lap+"\n"+record, standings(track, e)), nil
}

func (c command) recordText(ctx context.Context, req *bot.Request, e races.Entry) (string, error) {
	car := e.Race.Player()
	record, exists, err := c.races.Record(ctx, turns.Player(req), e.TrackID(), car.Vehicle.Name)
	title, holder := "Server record", fmt.Sprintf(", by <@%s>", record.UserID)
	switch {
	case req.GuildID == "":
		title, holder = "Your record", ""
	case record.Private && (record.UserID != req.UserID || !e.Private): // only a private race of their own may name them
		holder = ", in a private race"
	}
	text := fmt.Sprintf("%s in the %s here: **%s**%s.", title, car.Vehicle.Name, turnCount(record.Turns), holder)
	if !exists {
		text = fmt.Sprintf("%s in the %s here: none yet.", title, car.Vehicle.Name)
	}
	if e.Track == race.Random && car.Finished() && (!exists || car.Turns() < record.Turns) {
		text += fmt.Sprintf(" This lap is not recorded, because you have %s laps on random tracks here already.", words.Commas(races.MostRandomBests))
	}
	return text, err
}
