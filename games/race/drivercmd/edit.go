package drivercmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race/drivers"
	"recess/games/race/raceweb"
	"recess/games/race/script"
	"recess/internal/textfile"
	"recess/internal/words"
)

const programField = "program"

// controlID makes the id of a control that leads to a test.
func controlID(action string, setup drivers.Setup, revision int64) string {
	return bot.ControlID(name, action, fmt.Sprintf("%s:%s:%d:%d", setup.Track, setup.Vehicle, setup.Seed, revision))
}

// editID opens whatever revision is saved at the press.
func editID(setup drivers.Setup) string { return controlID(actionEdit, setup, drivers.AnyRevision) }

// readID reads what controlID wrote. A slash command has no id, and gets the default setup.
func readID(req *bot.Request) (setup drivers.Setup, revision int64) {
	var parts [4]string
	copy(parts[:], strings.Split(req.Argument, ":"))
	seed, _ := strconv.ParseInt(parts[2], 10, 64)
	revision, _ = strconv.ParseInt(parts[3], 10, 64)
	return drivers.Setup{Track: parts[0], Vehicle: parts[1], Seed: seed}.WithDefaults(), revision
}

// openEditor opens the form, unless the program is too long for it.
func (c command) openEditor(ctx context.Context, req *bot.Request) (bot.Modal, error) {
	program, err := c.drivers.Program(ctx, turns.Player(req))
	if err != nil {
		return bot.Modal{}, err
	}
	text := strings.TrimSuffix(program.Source, "\n")
	if spec.Length(text) > spec.MaxFieldValue {
		return bot.Modal{}, bot.ErrSkipForm
	}
	setup, _ := readID(req)
	return bot.Modal{
		ID:    controlID(actionSave, setup, program.Revision),
		Title: "Your driver",
		Fields: []discordgo.TextInput{{
			CustomID: programField,
			Label:    "Starlark, which reads as Python",
			Style:    discordgo.TextInputParagraph,
			Value:    text,
			Required: true,
		}},
	}, nil
}

// sendLongProgram answers in place of a form that could not hold the whole program.
func (c command) sendLongProgram(ctx context.Context, req *bot.Request) (bot.Message, error) {
	program, err := c.drivers.Program(ctx, turns.Player(req))
	text := "Your program is over the " + words.Commas(spec.MaxFieldValue) + " characters that a form can hold, " +
		"so here it is as a file. Change it, and send it back with " + req.Mention("driver upload") + "."
	file := bot.File{Name: "driver.py", ContentType: textfile.ContentType, Data: []byte(program.Source)}
	return bot.Message{Content: words.Join("\n", text, editorLink(req)), Files: []bot.File{file}}, err
}

func editorLink(req *bot.Request) string {
	return req.Site.Link("Edit it, and step through the lap, on the website", raceweb.DriverPath(req.GuildID))
}

// saveForm saves what was typed even if the program has changed meanwhile, because the form has closed by now.
func (c command) saveForm(ctx context.Context, req *bot.Request) (bot.Message, error) {
	source, err := script.Clean([]byte(req.Field(programField)))
	if err != nil {
		return bot.Message{}, ui.FileRefusal(err, "I can't save that program", untouched)
	}
	setup, shown := readID(req)
	t := testRun{setup: setup, news: "Saved."}
	t.program, err = c.drivers.Save(ctx, turns.Player(req), req.Username, source, shown)
	if errors.Is(err, drivers.ErrChanged) {
		t.news = "Saved, over a program that you saved after this form opened. **Undo** brings that back."
		t.offersUndo = true
		t.program, err = c.drivers.Save(ctx, turns.Player(req), req.Username, source, drivers.AnyRevision)
	}
	if err != nil {
		return bot.Message{}, err
	}
	return c.runTest(req, t)
}

const untouched = "-# Any program that you had saved is untouched."

func (c command) upload(ctx context.Context, req *bot.Request) (bot.Message, error) {
	data, err := c.discord.Download(ctx, req, fileOption, script.MaxBytes)
	if err != nil {
		return bot.Message{}, err
	}
	source, err := script.Clean(data)
	if err != nil {
		return bot.Message{}, ui.FileRefusal(err, "I can't save that file", untouched)
	}
	before, err := c.drivers.Program(ctx, turns.Player(req))
	if err != nil {
		return bot.Message{}, err
	}
	t := testRun{setup: drivers.Setup{}.WithDefaults(), news: "Saved."}
	if before.Revision > 0 && before.Source != source {
		t.news, t.offersUndo = "Saved. **Undo** brings back the program that you had.", true
	}
	t.program, err = c.drivers.Save(ctx, turns.Player(req), req.Username, source, drivers.AnyRevision)
	if err != nil {
		return bot.Message{}, err
	}
	return c.runTest(req, t)
}

func (c command) undo(ctx context.Context, req *bot.Request) (bot.Message, error) {
	setup, revision := readID(req)
	program, err := c.drivers.Undo(ctx, turns.Player(req), revision)
	if errors.Is(err, drivers.ErrChanged) {
		return bot.Message{}, bot.UserError("Nothing was undone, because your program has changed since that message.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	const news = "The program before is back. **Undo** swaps them again."
	return c.runTest(req, testRun{program: program, setup: setup, news: news, offersUndo: true})
}
