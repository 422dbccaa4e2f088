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

// garageKey explains the rows of the garage's table.
const garageKey = "**Brakes** is the highest speed at which it can brake and steer at once. " +
	"**Grip** is its top speed on the speckled gravel. " +
	"**Best lap** is the fewest turns possible on this track."

// garageCard compares the vehicles on the chosen track, with a column for each vehicle.
func garageCard(track *race.Track, e races.Entry) *discordgo.MessageEmbed {
	table := []string{"         ", "Top speed", "Brakes   ", "Grip     ", "Best lap "}
	for _, v := range race.Vehicles() {
		table[0] += fmt.Sprintf("%7s", words.Capitalised(v.Name))
		for i, figure := range [...]int{v.TopSpeed, v.Brakes, v.Grip, track.Search(v).FewestTurns()} {
			table[i+1] += fmt.Sprintf("%7d", figure)
		}
	}
	prompt := "Choose a vehicle for " + ui.Bold(e.Name) + ", and the race starts."
	return bot.Card("Garage", words.Join("\n", garageRules, prompt, bot.CodeBlock(table), garageKey))
}

// garageControls returns the menus for the track and the level, a button for each vehicle, and a last row of buttons.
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
	lastRow := bot.Row{ui.Button("Edit name", id(actionEditName, ""))}
	if s.State.Track == race.Random {
		lastRow = append(lastRow, ui.Button("New track", id(actionNewTrack, "")))
	}
	return []bot.Row{{tracks}, {levels}, vehicles, append(lastRow, quit)}
}

// menuOption makes an option of a select menu.
// The label repeats the menu's name, because the chosen option hides the placeholder.
func menuOption(menu, value, chosen string) discordgo.SelectMenuOption {
	return discordgo.SelectMenuOption{
		Label:       menu + ": " + value,
		Value:       value,
		Description: races.About(value),
		Default:     value == chosen,
	}
}

// refuseClosedGarage words the refusal for a press on Edit name after the session has ended or been replaced.
func refuseClosedGarage(req *bot.Request, err error) error {
	if turns.IsGone(err) {
		return bot.UserError("This garage has closed. Open another with " + req.Mention(name) + ".")
	}
	return err
}

// askName opens the form behind the Edit name button.
func askName(_ *bot.Request, s races.Session) (bot.Modal, error) {
	return bot.Modal{
		ID:    turns.FreeID(name, actionSaveName, s.Ref, ""),
		Title: "Edit name",
		Fields: []discordgo.TextInput{{
			CustomID: nameOption,
			Label:    "Your name in the standings",
			Style:    discordgo.TextInputShort,
			Value:    s.State.Name,
			Required: true,
		}},
	}, nil
}

// saveName takes the driver's name from the form that askName opened.
func saveName(req *bot.Request, e races.Entry) (races.Entry, error) {
	return e.WithName(req.Field(nameOption))
}
