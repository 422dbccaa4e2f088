package racecmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/define"
	"recess/games/race"
)

const (
	nameOption    = "name"
	vehicleOption = "vehicle"
	trackOption   = "track"
	levelOption   = "level"
)

func definition() *discordgo.ApplicationCommand {
	var vehicles, levels []string
	for _, vehicle := range race.Vehicles() {
		vehicles = append(vehicles, vehicle.Name)
	}
	for _, level := range race.Levels() {
		levels = append(levels, level.Name)
	}
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Steer a car with momentum round a track, against three computer drivers",
		Options: []*define.Option{
			define.Text(nameOption, "Your name in the standings (default: your display name)"),
			define.OneOf(vehicleOption, "Leave it out to compare them in the garage", vehicles...),
			define.OneOf(trackOption, "oval (default), bends, quarry, or random, which is made from the seed", race.TrackNames()...),
			define.OneOf(levelOption, "Picks your opponents (default normal)", levels...),
			define.Seed("Replay the opponents, and the random track, of an earlier race"),
			bot.PrivateOption(),
		},
	}
}
