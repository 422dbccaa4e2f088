package racecmd

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

const (
	withinOption  = "within"
	defaultWithin = 5
	// maxWithin keeps every goal inside race.TurnLimit.
	maxWithin = 50
)

type lapPlay = task.Play[races.LapGoal, race.Race]

// homeworkTask is /assign race.
func (c command) homeworkTask(store *homework.Store) *task.Task {
	about := fmt.Sprintf("How many turns over a perfect lap still pass (default %d)", defaultWithin)
	game := task.Game[races.LapGoal, race.Race]{
		Rules:       c.races.HomeworkRules(store),
		Description: "Set a lap to drive, on a different track for each student",
		Options:     []*ui.Option{ui.IntOption(withinOption, about, 0, maxWithin)},
		ReadGoal: func(req *bot.Request) (races.LapGoal, error) {
			return races.LapGoal{Within: int(req.Int(withinOption, defaultWithin))}, nil
		},
		View: c.lapView,
	}
	controls := map[string]bot.Route{
		actionAgain:   game.Button(c.races.StartLap),
		actionExplain: game.Look(c.explainLap),
	}
	for arrow := range race.Arrows {
		controls[padKeyFor(arrow).action] = game.Button(c.races.SteerInLap(arrow))
	}
	return game.Task(controls)
}

func (c command) lapView(_ context.Context, _ *bot.Request, p lapPlay) (bot.Message, error) {
	l, err := c.races.LapOf(p.Play)
	if err != nil {
		return bot.Message{}, err
	}
	var card *discordgo.MessageEmbed
	var rows []bot.Row
	if l.IsOver() {
		card = lapResultCard(l)
		again := ui.Primary("Race again", p.TurnID(actionAgain))
		rows = append(disabledPad(p.TurnID), bot.Row{ui.Button("Explain", p.TurnID(actionExplain)), again})
	} else {
		options := l.Options(l.Track)
		card = turnCard(l.Track, l.Race, options, lapProgressText(l))
		restart := ui.Button("Restart lap", p.TurnID(actionAgain))
		restart.Disabled = l.Turns == 0
		rows = append(arrowPad(p.TurnID, options), bot.Row{restart})
	}
	card.Footer = &discordgo.MessageEmbedFooter{Text: races.HomeworkVehicle + " · your own track"}
	picture, err := c.races.Picture(l.Entry, false)
	const altText = "Your track. The message gives what you need to race as text."
	return ui.EmbedWithPicture(card, ui.PNG("race.png", picture, altText), rows...), err
}

func lapProgressText(l races.Lap) string {
	text := fmt.Sprintf("**Goal:** finish by turn **%d**. A perfect lap takes %d.\n%d steps to go",
		l.Allowed, l.Fewest, l.Track.Steps(l.Player().State))
	return words.Join("\n", text, l.SlowWarning("**Restart lap**"))
}

func lapResultCard(l races.Lap) *discordgo.MessageEmbed {
	const advice = "**Explain** shows where you lost turns. The track stays the same when you race again."
	switch {
	case l.ReachesGoal():
		return bot.Card(l.Verdict(), l.ResultText())
	case l.Player().Finished():
		return bot.Card(l.Verdict(), l.ResultText(), advice)
	}
	return bot.Card(l.Verdict(), words.Join("\n", crashText(l.Race), l.ResultText()), advice)
}

// explainLap goes over a lap that has ended. It has no Try one or Show the code, whose ids would hold the seed.
func (c command) explainLap(_ context.Context, _ *bot.Request, p lapPlay) (bot.Message, error) {
	l, err := c.races.LapOf(p.Play)
	if err != nil {
		return bot.Message{}, err
	}
	comparison, hasMoved := l.Compare(l.Track)
	if !hasMoved || !l.IsOver() {
		return bot.Message{}, bot.UserError("Finish the lap first.")
	}
	return ui.Embed(comparisonCard(l.Track, l.Race, comparison)), nil
}
