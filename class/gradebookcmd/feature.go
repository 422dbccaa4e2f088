package gradebookcmd

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/gradebookweb"
	"recess/class/homework"
	"recess/class/homeworkcmd"
	"recess/class/task"
	"recess/internal/refusal"
	"recess/internal/store"
)

// These words are in the buttons of old messages, so they must not change.
const (
	name = "gradebook"

	actionPage     = "page"
	actionForward  = "forward"
	actionUnexcuse = "unexcuse"
	actionDelete   = "delete"
	actionKeep     = "keep"
)

const (
	assignmentOption = "assignment"
	studentOption    = "student"
	formatOption     = "format"
	dueOption        = homeworkcmd.DueOption
	sectionOption    = homeworkcmd.SectionOption
)

type command struct {
	db      *store.DB
	store   *homework.Store
	staff   class.Staff
	discord bot.Messenger
	bot     class.Bot
	tasks   task.List
}

// Feature is /gradebook and its page on the website, for the homework of some other features.
func Feature(env class.Env, games []class.Feature) class.Feature {
	c := command{
		db: env.DB, store: env.Homework, staff: env.Staff, discord: env.Discord, bot: env.Bot,
		tasks: class.Tasks(games),
	}
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{c.routes()},
		Pages:    gradebookweb.Pages(env.Homework),
		Refusals: refusalFor,
		Archive:  c.archive,
	}
}

func definition() *discordgo.ApplicationCommand {
	assignment := func() *ui.Option { return ui.AutocompleteOption(assignmentOption, "Its title") }
	return &discordgo.ApplicationCommand{
		Name:                     name,
		Description:              "See and export the results of homework (TAs)",
		DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)),
		DMPermission:             new(false),
		Options: []*ui.Option{
			ui.Subcommand("show", "See who has done the homework, and how it went",
				assignment(), ui.AutocompleteOption(sectionOption, "Only this section")),
			ui.Subcommand("export", "Download the grades, for a spreadsheet, Canvas or Moodle",
				ui.ChoiceOption(formatOption, "plain (default) has everything. The others import as they stand",
					plainFormat, canvasFormat, moodleFormat)),
			ui.Subcommand("extend", "Give the class, or one student, more time",
				ui.Required(assignment()),
				ui.Required(ui.AutocompleteOption(dueOption,
					"The new deadline, such as friday 17:00, or how much to add to the present one, such as 2d")),
				ui.AutocompleteOption(studentOption, "Only this student (default: the whole class)")),
			ui.Subcommand("excuse", "Let a student off one assignment",
				ui.Required(assignment()),
				ui.Required(ui.AutocompleteOption(studentOption, "Their name, ID or email"))),
			ui.Subcommand("delete", "Delete an assignment, with all its results (asks first)",
				ui.Required(assignment())),
		},
	}
}

func (c command) routes() bot.Command {
	forRecords := func(handle bot.Handler) bot.Handler { return bot.WithCheck(c.requireRecords, handle) }
	return bot.Command{
		Definition: definition(),
		Unguarded:  true,
		OpenTo:     class.OpenToAllWho(c.requireRecords),
		Slash: map[string]bot.Route{
			"show":   bot.Private(forRecords(c.show)),
			"export": bot.Private(forRecords(c.export)),
			"extend": bot.Private(forRecords(c.extend)),
			"excuse": bot.Private(forRecords(c.excuse)),
			"delete": bot.Private(forRecords(c.askToDelete)),
		},
		Controls: map[string]bot.Route{
			actionPage:     bot.Redraw(forRecords(c.turnPage)),
			actionForward:  bot.Redraw(forRecords(c.bringForward)),
			actionUnexcuse: bot.Redraw(forRecords(c.unexcuse)),
			actionDelete:   bot.Redraw(forRecords(c.delete)),
			actionKeep:     ui.KeepRoute(),
		},
		Suggest: bot.WithCheck(c.requireRecords, c.suggest),
	}
}

func (c command) requireRecords(ctx context.Context, req *bot.Request) error {
	if req.GuildID == "" {
		return bot.UserError("Use `/gradebook` in your class's server.")
	}
	denied := bot.UserError("Only TAs can do that: grades need Manage Server, or the role that an admin has set " +
		"with `/mod role`. " + req.Mention(task.Command) + " shows your own.")
	return c.staff.RequireRecords(ctx, req, denied)
}

func refusalFor(err error, _ refusal.Style) *refusal.Refusal {
	if errors.Is(err, homework.ErrBeforeClass) {
		return refusal.Invalid.WithText("Nothing changed, because that is before the deadline of the whole class.")
	}
	return nil
}
