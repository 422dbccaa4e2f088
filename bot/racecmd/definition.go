package racecmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/define"
	"recess/games/race"
)

const (
	nameOption    = "name"
	vehicleOption = "vehicle"
	trackOption   = "track"
	levelOption   = "level"
	seedOption    = "seed"
)

func definition() *discordgo.ApplicationCommand {
	const text = discordgo.ApplicationCommandOptionString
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
			{Type: text, Name: nameOption, Description: "Your name in the standings (default: your display name)"},
			{Type: text, Name: vehicleOption, Description: "Leave it out to compare them in the garage", Choices: define.Choices(vehicles...)},
			{Type: text, Name: trackOption, Description: "oval (default), bends, quarry, or random, which is made from the seed", Choices: define.Choices(race.TrackNames()...)},
			{Type: text, Name: levelOption, Description: "Picks your opponents (default normal)", Choices: define.Choices(levels...)},
			{Type: discordgo.ApplicationCommandOptionInteger, Name: seedOption, Description: "Replay the opponents, and the random track, of an earlier race", MinValue: new(0.0)},
			bot.PrivateOption(),
		},
	}
}
