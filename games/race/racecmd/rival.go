package racecmd

import (
	"cmp"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/race/drivercmd"
	"recess/games/race/races"
	"recess/internal/words"
	"recess/session"
)

// startAgainstRival skips the garage, because the rival's program drives its whole lap now, and the race replays that.
// Only the first message names the rival, so that nobody's race stores anything of another member's.
func (c command) startAgainstRival(req *bot.Request, choices races.Choices) (bot.Message, error) {
	switch {
	case req.GuildID == "":
		return bot.Message{}, bot.UserError("A rival comes from a server's league, so use this in your class's server.")
	case choices.Level != "":
		return bot.Message{}, bot.UserError("A level and a rival each pick your opponents, so give only one of them.")
	}
	entry, err := c.newEntry(req, races.Choices{Name: choices.Name, Track: choices.Track})
	if err != nil {
		return bot.Message{}, err
	}
	course, err := c.races.Course(entry, cmp.Or(choices.Vehicle, races.GentlestVehicle))
	if err != nil {
		return bot.Message{}, err
	}
	ctx, done := req.AllowLongWaitBeforeSaving()
	defer done()
	rival := session.Player{GuildID: req.GuildID, UserID: req.Text(rivalOption)}
	lap, err := c.drivers.RivalLap(ctx, drivercmd.InQueue(ctx, req), rival, course)
	if err != nil {
		return bot.Message{}, drivercmd.GiveUp(err)
	}
	entry.Race = new(course.Against(lap))
	message, err := c.game().Start(ctx, req, entry)
	about := "The new race is against the program of " + ui.Mention(rival.UserID) + ". The cars can't collide."
	message.Content = words.Join("\n", about, message.Content)
	return message, err
}
