package racecmd

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

const garageRules = "Race one lap against three computer drivers. Each turn, an arrow changes your velocity by 1."

const garageKey = "**Brakes** is the highest speed at which it can brake and steer at once. **Grip** is its top speed on the speckled gravel. " +
	"**Best lap** is the fewest turns possible on this track."

func garageCard(track *race.Track, e races.Entry) *discordgo.MessageEmbed {
	table := []string{"         ", "Top speed", "Brakes   ", "Grip     ", "Best lap "}
	for _, v := range race.Vehicles() {
		table[0] += fmt.Sprintf("%7s", words.Capitalised(v.Name))
		for i, figure := range [...]int{v.TopSpeed, v.Brakes, v.Grip, track.Search(v).Fewest()} {
			table[i+1] += fmt.Sprintf("%7d", figure)
		}
	}
	return bot.Card("Garage", garageRules+"\nChoose a vehicle for "+ui.Bold(e.Name)+", and the race starts.\n"+bot.CodeBlock(table)+"\n"+garageKey)
}

func garageControls(s races.Session, quit discordgo.Button) []bot.Row {
	id := func(action, detail string) string { return turns.FreeID(name, action, s.Ref, detail) }
	tracks := discordgo.SelectMenu{CustomID: id(actionTrack, ""), Placeholder: "Track"}
	for _, track := range race.TrackNames() {
		tracks.Options = append(tracks.Options, menuOption("Track", track, s.State.Track))
	}
	levels := discordgo.SelectMenu{CustomID: id(actionLevel, ""), Placeholder: "Level"}
	for _, level := range race.Levels() {
		levels.Options = append(levels.Options, menuOption("Level", level.Name, s.State.Level))
	}
	var vehicles bot.Row
	for _, v := range race.Vehicles() {
		vehicles = append(vehicles, ui.Primary(words.Capitalised(v.Name), id(actionDrive, v.Name)))
	}
	others := bot.Row{ui.Button("Edit name", id(actionName, ""))}
	if s.State.Track == race.Random {
		others = append(others, ui.Button("New track", id(actionReseed, "")))
	}
	return []bot.Row{{tracks}, {levels}, vehicles, append(others, quit)}
}

// menuOption names its menu too, because the chosen option hides the placeholder.
func menuOption(menu, value, chosen string) discordgo.SelectMenuOption {
	return discordgo.SelectMenuOption{Label: menu + ": " + value, Value: value, Description: races.About(value), Default: value == chosen}
}

// refuseClosedGarage answers a press on Edit name after the race has gone.
func refuseClosedGarage(req *bot.Request, err error) error {
	if turns.IsGone(err) {
		return bot.UserError("This garage has closed. Open another with " + req.Mention(name) + ".")
	}
	return err
}

func askName(_ *bot.Request, s races.Session) (bot.Modal, error) {
	field := discordgo.TextInput{CustomID: nameOption, Label: "Your name in the standings", Style: discordgo.TextInputShort, Value: s.State.Name, Required: true}
	return bot.Modal{ID: turns.FreeID(name, actionNamed, s.Ref, ""), Title: "Edit name", Fields: []discordgo.TextInput{field}}, nil
}

func rename(req *bot.Request, e races.Entry) (races.Entry, error) {
	return e.WithName(req.Field(nameOption))
}
