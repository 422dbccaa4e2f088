package homeworkcmd

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class"
	"recess/class/deadline"
	"recess/class/homework"
	"recess/class/homeworkweb"
	"recess/class/task"
	"recess/internal/refusal"
	"recess/internal/store"
)

// These words are in the controls of old messages, so they must not change.
const (
	name = task.Command

	actionStart    = "start"
	actionRemind   = "remind"
	actionUnremind = "unremind"
	actionPage     = "page"
	actionPick     = "pick"
)

type command struct {
	db      *store.DB
	store   *homework.Store
	staff   class.Staff
	discord bot.Messenger
	tasks   task.List
}

// Feature is homework with the tasks of some other features.
func Feature(env class.Env, games []class.Feature) class.Feature {
	c := command{db: env.DB, store: env.Homework, staff: env.Staff, discord: env.Discord, tasks: class.Tasks(games)}
	reminders := newReminders(env)
	tables := homework.Tables()
	tables.Servers = env.Homework.Servers
	return class.Feature{
		Name:       name,
		Commands:   []bot.Command{c.homeworkCommand(reminders), c.assignCommand()},
		Pages:      homeworkweb.Pages(env.Homework, c.tasks),
		Tables:     tables,
		Refusals:   refusalFor,
		Chores:     []class.Chore{reminders.chore()},
		OnImport:   homework.FollowSections,
		Keeps:      "homework",
		BanWarning: c.warnOfDeadlines,
	}
}

// homeworkCommand lets a student see their deadlines even during a mute or a pause, which stop only the work itself.
func (c command) homeworkCommand(reminders reminders) bot.Command {
	controls := map[string]bot.Route{
		bot.ActionLaunch: bot.Private(c.showAgenda).AsCommand().AlwaysOpen(),
		actionPage:       bot.Redraw(c.showAgenda).AlwaysOpen(),
		actionPick:       bot.Private(c.showPicked).AlwaysOpen(),
		actionRemind:     bot.Private(reminders.add).AlwaysOpen(),
		actionUnremind:   bot.Redraw(reminders.cancel).AlwaysOpen(),
		actionStart:      bot.Private(c.start).Heavy(), // dealing a version can take a search
	}
	for _, t := range c.tasks {
		maps.Copy(controls, t.Controls)
	}
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name: name, Description: "See what is due, do it, and check your scores", DMPermission: new(false),
		},
		Intro:      &bot.Intro{Emoji: "📚", Title: "Homework", Summary: "See what is due.", Example: "/homework"},
		Slash:      map[string]bot.Route{"": bot.Private(c.showAgenda).AlwaysOpen()},
		Controls:   controls,
		Lasting:    true,
		AnyChannel: true,
	}
}

// start answers Start and Continue.
func (c command) start(ctx context.Context, req *bot.Request) (bot.Message, error) {
	id := task.WorkID(req, req.Argument)
	work, err := task.LoadToStart(ctx, c.store, id)
	if err != nil {
		return bot.Message{}, err
	}
	t, err := c.tasks.Begin(ctx, work, req.ID, req.Username)
	if err != nil {
		return bot.Message{}, err
	}
	if !work.HasStarted {
		req.StartedGame()
	}
	return t.Open(ctx, req, id)
}

// refusalFor words the errors of homework and deadlines, for /gradebook too.
func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	if unreadable, ok := errors.AsType[deadline.Error](err); ok {
		return refusal.Invalid.WithText("Nothing changed. " + bot.EscapeQuoted(string(unreadable)))
	}
	switch {
	case errors.Is(err, deadline.ErrNoZone):
		return refusal.Conflict.WithText("Nothing changed, because I don't know the class's time zone, which a day " +
			"or a clock time needs. Set it first with " + style.Command("class timezone") + ", and then try again. " +
			"A length of time, such as " + style.Code("3d") + ", works without it.")
	case errors.Is(err, homework.ErrTooMany):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"Nothing was set, because this server has %d assignments, which is the limit. Save the grades with %s, "+
				"and then make room with %s.",
			homework.MaxAssignments, style.Command("gradebook export"), style.Command("gradebook delete")))
	case errors.Is(err, homework.ErrTitleTaken):
		return refusal.Conflict.WithText("Nothing was set, because another assignment has that title. " +
			"Each needs its own, since the title names its column in the gradebook.")
	}
	return task.Refusal(err, style)
}
