package racecmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/race"
)

// The names of the slash command's options.
const (
	nameOption    = "name"
	vehicleOption = "vehicle"
	trackOption   = "track"
	levelOption   = "level"
	rivalOption   = "rival"
	ghostOption   = "ghost"
)

// definition describes the slash command and its options to Discord.
func definition() *discordgo.ApplicationCommand {
	var levels []string
	for _, level := range race.Levels() {
		levels = append(levels, level.Name)
	}
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Steer a car with momentum round a track, against three computer drivers",
		Options: []*ui.Option{
			ui.TextOption(nameOption, "Your name in the standings (default: your display name)"),
			ui.ChoiceOption(vehicleOption, "Leave it out to compare them in the garage", race.VehicleNames()...),
			ui.ChoiceOption(trackOption, "oval (default), bends, quarry, or random, which is made from the seed",
				race.TrackNames()...),
			ui.ChoiceOption(levelOption, "Picks your opponents (default normal)", levels...),
			ui.SeedOption("Replay the opponents, and the random track, of an earlier race"),
			ui.UserOption(rivalOption, "Race against this member's entry in the drivers' league, or your own"),
			ui.BoolOption(ghostOption, "Show the record lap as a ghost"),
			bot.PrivateOption(),
		},
	}
}
