package homeworkcmd

import (
	"context"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/deadline"
	"recess/class/homework"
	"recess/class/modcmd"
	"recess/class/roster"
	"recess/class/task"
	"recess/class/timezone"
	"recess/internal/names"
	"recess/internal/words"
)

// These options have the same names in /assign and /gradebook.
const (
	DueOption     = "due"
	SectionOption = "section"
)

const (
	titleOption  = "title"
	pointsOption = "points"

	maxPoints = 1000
)

// DefaultPoints is what an assignment is worth unless a TA says otherwise.
const DefaultPoints = 10

// assignCommand has a subcommand for each task. It is no game, so it works during a pause and in any channel.
func (c command) assignCommand() bot.Command {
	definition := &discordgo.ApplicationCommand{
		Name:                     "assign",
		Description:              "Set homework that marks itself (TAs)",
		DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)),
		DMPermission:             new(false),
	}
	routes := map[string]bot.Route{}
	for _, t := range c.tasks {
		definition.Options = append(definition.Options, ui.Subcommand(t.Name, t.Description, optionsOf(t)...))
		routes[t.Name] = bot.Public(bot.WithCheck(c.requireTA, c.assign(t))).Shared()
	}
	return bot.Command{
		Definition: definition,
		Unguarded:  true,
		Slash:      routes,
		Suggest:    bot.WithCheck(c.requireTA, c.suggest),
		OpenTo:     class.OpenToAllWho(c.requireTA),
	}
}

// optionsOf puts a task's own options among those of every assignment, with the required ones first.
func optionsOf(t *task.Task) []*ui.Option {
	required := slices.DeleteFunc(slices.Clone(t.Options), func(o *ui.Option) bool { return !o.Required })
	due := ui.AutocompleteOption(DueOption, "The deadline: 3d, friday 17:00, tomorrow 9am, 15 Jan or 2027-01-15 17:00")
	return slices.Concat(required, []*ui.Option{ui.Required(due)}, t.Options[len(required):], []*ui.Option{
		ui.TextOption(titleOption, "Its name, here and in your gradebook"),
		ui.NumberOption(pointsOption, fmt.Sprintf("What it is worth (default %d)", DefaultPoints), 0, maxPoints),
		ui.AutocompleteOption(SectionOption, "Set it for only this section of the class list"),
	})
}

// requireTA lets through any TA, and anyone else who may see the grades.
func (c command) requireTA(ctx context.Context, req *bot.Request) error {
	if req.GuildID == "" {
		return bot.UserError("Use `/assign` in your class's server.")
	}
	for _, hasRight := range []func(context.Context, *bot.Request) (bool, error){c.staff.IsTA, c.staff.MaySeeRecords} {
		isAllowed, err := hasRight(ctx, req)
		if err != nil {
			return err
		}
		if isAllowed {
			return nil
		}
	}
	return bot.UserError("Only TAs can set homework. " + req.Mention(name) + " lists yours.")
}

// assign makes the handler that sets one task, and replies with its card.
func (c command) assign(t *task.Task) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		draft, err := t.Draft(req)
		if err != nil {
			return bot.Message{}, err
		}
		a, err := c.readOptions(ctx, req, draft)
		if err != nil {
			return bot.Message{}, err
		}
		a, done, err := c.store.Assign(ctx, class.ActorOf(req), a, draft.Title)
		if err != nil {
			return bot.Message{}, err
		}
		req.WhenPosted(func(ctx context.Context, at bot.MessageRef) error {
			return c.store.RememberCard(ctx, a.ID, at.ChannelID, at.MessageID)
		})
		card := Card(req.Site, a)
		warnings := words.Join("\n\n",
			WarnOfBans(ctx, c.db, req, a.Due, Everyone), modcmd.CopyToLogChannel(ctx, c.discord, req, done))
		if warnings != "" {
			card.Aside = new(bot.Note(warnings))
		}
		return card, nil
	}
}

// readOptions fills in what every assignment has. The title stays empty if the TA gave none.
func (c command) readOptions(
	ctx context.Context, req *bot.Request, a homework.Assignment,
) (homework.Assignment, error) {
	a.ID, a.Title, a.Points = req.ID, "", DefaultPoints*homework.Point
	if points, isGiven := req.Number(pointsOption); isGiven {
		a.Points = homework.PointsOf(points)
	}
	zone, err := timezone.Of(ctx, c.db, req.GuildID)
	if err != nil {
		return a, err
	}
	a.Due, err = deadline.Parse(req.Text(DueOption), req.Arrived, zone.Zone)
	if err != nil {
		return a, err
	}
	if typed := req.Text(titleOption); typed != "" {
		a.Title, err = names.CleanFull(typed)
		if err != nil {
			return a, err
		}
	}
	if typed := req.Text(SectionOption); typed != "" {
		list, err := roster.Load(ctx, c.db.Reports, req.GuildID)
		if err != nil {
			return a, err
		}
		a.Section, err = list.FindSection(typed)
		return a, err
	}
	return a, nil
}

func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	if req.Focused == SectionOption {
		list, err := roster.Load(ctx, c.db.Reports, req.GuildID)
		return ui.TextChoices(list.SectionsLike(req.Text(SectionOption))), err
	}
	zone, err := timezone.Of(ctx, c.db, req.GuildID)
	return SuggestDeadlines(req, zone.Zone), err
}

// SuggestDeadlines shows how the option due will be read. Before anything is typed, it gives examples.
func SuggestDeadlines(req *bot.Request, zone timezone.Zone) (choices []*ui.Choice) {
	texts := []string{req.Text(DueOption)}
	if texts[0] == "" {
		texts = []string{"3 days", "1 week", "friday 17:00", "tomorrow 9am"}
	}
	for _, text := range texts {
		// The label reads as the same deadline, because Discord sends the label if the TA edits it.
		if reading, ok := deadline.Reading(text, req.Arrived, zone); ok {
			choices = append(choices, &ui.Choice{Name: reading, Value: reading})
		}
	}
	return choices
}
