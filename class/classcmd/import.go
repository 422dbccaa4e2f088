package classcmd

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class"
	"recess/class/modcmd"
	"recess/class/roster"
	"recess/class/rosterfile"
	"recess/class/rosterpreview"
	"recess/internal/words"
)

const (
	listField   = "list"
	notImported = "I can't import that list"
)

func askForList(context.Context, *bot.Request) (bot.Modal, error) {
	return bot.Modal{
		ID:    bot.ControlID(name, actionPasted, ""),
		Title: "Import the class list",
		Fields: []discordgo.TextInput{{
			CustomID:    listField,
			Label:       "Paste names, or a table with its headings",
			Placeholder: "Up to 4,000 characters. For a longer list, attach a file to /class import.",
			Style:       discordgo.TextInputParagraph,
			Required:    true,
			MaxLength:   spec.MaxFieldValue,
		}},
	}, nil
}

func (c command) previewFile(ctx context.Context, req *bot.Request) (bot.Message, error) {
	data, err := c.discord.Download(ctx, req, fileOption, rosterfile.MaxBytes)
	if err != nil {
		return bot.Message{}, err
	}
	message, err := c.openPreview(ctx, req, rosterfile.Source{Data: data})
	return message, ui.FileRefusal(err, notImported)
}

func (c command) previewPasted(ctx context.Context, req *bot.Request) (bot.Message, error) {
	pasted := req.Field(listField)
	message, err := c.openPreview(ctx, req, rosterfile.Source{Data: []byte(pasted), IsTyped: true})
	if err != nil {
		return rosterpreview.ReturnTyped(req, ui.FileRefusal(err, notImported), pasted)
	}
	// Discord cuts a long paste off without a word.
	const nearlyFull = spec.MaxFieldValue * 49 / 50
	if len([]rune(pasted)) >= nearlyFull {
		message.Content = "⚠️ That filled the form, so Discord may have cut off the end. " +
			"If students are missing, attach the list as a file."
	}
	return message, nil
}

func (c command) openPreview(ctx context.Context, req *bot.Request, source rosterfile.Source) (bot.Message, error) {
	upload := rosterpreview.Upload{Source: source, Purpose: rosterfile.Purpose{MaxNames: roster.MaxStudents}}
	reading, err := rosterfile.Read(upload.Source, upload.Purpose, rosterfile.Choices{})
	if err != nil {
		return bot.Message{}, err
	}
	preview, err := c.previews.Open(ctx, req, upload, reading)
	if err != nil {
		return bot.Message{}, err
	}
	return c.showPreview(ctx, req, preview)
}

func (c command) changePreview(ctx context.Context, req *bot.Request) (bot.Message, error) {
	preview, err := c.previews.Resume(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	return c.showPreview(ctx, req, preview)
}

// showPreview shows how a file was read, and what it would change on the list as that is now.
func (c command) showPreview(ctx context.Context, req *bot.Request, p rosterpreview.Preview) (bot.Message, error) {
	save := ui.Success("Save", p.ButtonID(actionSave, ""))
	if !p.IsReady() {
		return p.Message(nil, save), nil
	}
	list, err := c.store.List(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	changes := roster.Merge(list, p.People())
	parts := []rosterpreview.Part{linkingPart(changes.Result())}
	if len(list) > 0 {
		parts = append(parts, changeParts(changes)...)
	}
	if len(changes.Missing) == 0 {
		return p.Message(parts, save), nil
	}
	drop := ui.Danger("Drop and save", p.ButtonID(actionDrop, fmt.Sprint(changes.MissingChecksum())))
	message := p.Message(parts, save, drop)
	message.Embeds[0].Footer.Text += " “Save” keeps the missing students, and “Drop and save” drops them."
	return message, nil
}

// save handles both Save and Drop and save.
func (c command) save(ctx context.Context, req *bot.Request) (bot.Message, error) {
	preview, err := c.previews.Resume(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	if !preview.IsReady() {
		return c.showPreview(ctx, req, preview)
	}
	imported, err := c.importPreview(ctx, req, preview)
	if errors.Is(err, roster.ErrListChanged) {
		message, err := c.showPreview(ctx, req, preview)
		message.Content = "⚠️ Nothing was saved, because the class list has changed meanwhile. " +
			"Check who is missing now."
		return message, err
	}
	if err != nil {
		return bot.Message{}, err
	}
	if err := c.previews.Close(ctx, preview); err != nil {
		return bot.Message{}, err
	}
	text := words.Join("\n", savedText(req, imported), words.Join("\n", imported.Notes...))
	return modcmd.Report(ctx, c.discord, req, imported.Logged, text), nil
}

func (c command) importPreview(
	ctx context.Context, req *bot.Request, p rosterpreview.Preview,
) (roster.Imported, error) {
	if req.Subcommand() == actionSave {
		return c.store.Import(ctx, class.ActorOf(req), p.People())
	}
	checksum, err := strconv.ParseUint(p.Extra, 10, 32)
	if err != nil {
		return roster.Imported{}, err
	}
	return c.store.ImportAndDrop(ctx, class.ActorOf(req), p.People(), uint32(checksum))
}

func savedText(req *bot.Request, imported roster.Imported) string {
	text := "Saved. The class list has **" + studentCount(len(imported.List)) + "**"
	if isFirst := len(imported.New) == len(imported.List) && len(imported.Missing) == 0; !isFirst {
		missing := "kept though not in the file"
		if req.Subcommand() == actionDrop {
			missing = "dropped"
		}
		text += fmt.Sprintf(": %s new, %s changed and %s %s", words.Commas(len(imported.New)),
			words.Commas(len(imported.Changed)), words.Commas(len(imported.Missing)), missing)
	}
	return text + ".\nAsk your students to run " + req.Mention("class join") + " and type their " +
		nounFor(imported.List.LinkBy()) + ". " + req.Mention("class list") + " shows who hasn't yet."
}

func studentCount(n int) string { return words.Count(n, "student", "students") }
