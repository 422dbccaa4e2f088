package drivercmd

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/games/race/races"
)

// testRun is a test that a student has asked for, or that follows a save.
type testRun struct {
	program drivers.Program
	setup   drivers.Setup
	// news goes above the result.
	news       string
	offersUndo bool
}

// test answers /driver test. A seed with no track asks for the random track, since no other uses one.
func (c command) test(ctx context.Context, req *bot.Request) (bot.Message, error) {
	setup := drivers.Setup{Track: req.Text(trackOption), Vehicle: req.Text(vehicleOption), Seed: ui.ReadSeed(req)}
	if _, hasSeed := req.Number(ui.SeedOption("").Name); hasSeed && setup.Track == "" {
		setup.Track = race.Random
	}
	program, err := c.drivers.Program(ctx, turns.Player(req))
	if err != nil {
		return bot.Message{}, err
	}
	t := testRun{program: program, setup: setup.WithDefaults()}
	if program.Revision == 0 {
		t.news = "You have no program yet, so this is the starter. **Edit** opens it."
	}
	return c.runTest(req, t)
}

func (c command) runTest(req *bot.Request, t testRun) (bot.Message, error) {
	course, err := c.drivers.Course(t.setup)
	if err != nil {
		return bot.Message{}, err
	}
	ctx, done := req.AllowLongWait()
	defer done()
	trial, err := c.drivers.Test(ctx, InQueue(ctx, req), t.program.Source, course)
	if err != nil {
		return bot.Message{}, GiveUp(err)
	}
	return c.trialView(req, t, trial)
}

func (c command) trialView(req *bot.Request, t testRun, trial drivers.Trial) (bot.Message, error) {
	prints, printsFile := describePrints(trial.Lap)
	facts := strings.Join(trial.Facts(), "\n")
	card := bot.Card(trial.Verdict(), describeFault(trial.Fault, ""), facts, prints, editorLink(req))
	card.Footer = &discordgo.MessageEmbedFooter{Text: t.setup.String()}
	message := ui.Embed(card, t.buttons(trial))
	if trial.Car.Turns() > 0 {
		replay, err := c.drivers.Replay(t.setup, trial)
		if err != nil {
			return bot.Message{}, err
		}
		card.Description += "\n\n" + races.LiveryOf(0).Emoji + " Yours  " + races.LiveryOf(1).Emoji + " Perfect"
		const altText = "Your program's lap beside the perfect lap. The message gives the result as text."
		message = ui.EmbedWithPicture(card, gifFile(replay, altText), t.buttons(trial))
	}
	message.Content, message.Files = t.news, append(message.Files, printsFile...)
	return message, nil
}

func (t testRun) buttons(trial drivers.Trial) bot.Row {
	row := bot.Row{ui.Primary("Edit", editID(t.setup))}
	if trial.Fault == nil && t.program.Revision > 0 {
		// "Submit" could be taken for handing in homework.
		row = append(row, ui.Button("Enter the league", bot.ControlID(name, actionSubmit, "")))
	}
	if t.offersUndo {
		row = append(row, ui.Button("Undo", controlID(actionUndo, t.setup, t.program.Revision)))
	}
	return row
}

func gifFile(data []byte, altText string) bot.File {
	return bot.File{Name: "lap.gif", ContentType: "image/gif", Description: altText, Data: data}
}
