package homeworkcmd

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/internal/words"
)

const (
	entriesPerPage = 12
	// maxPageLength leaves room in an embed for the headings and the advice.
	maxPageLength = 3400
)

// group is a part of a student's list. The list shows them in this order.
type group int

const (
	open group = iota
	missed
	done
)

func (g group) heading() string { return [...]string{"Open", "Missed", "Done"}[g] }

// entry is one assignment in a student's list.
type entry struct {
	homework.Record
	group       group
	now         time.Time
	hasReminder bool
}

// entriesOf sorts an agenda: open work by what is due first, and the rest by what was due last.
func entriesOf(agenda homework.Agenda, now time.Time) (entries []entry) {
	for _, r := range agenda.Records {
		e := entry{Record: r, group: missed, now: now, hasReminder: slices.Contains(agenda.Reminders, r.ID)}
		switch status := r.Status(); {
		case status == homework.Done, status == homework.Excused:
			e.group = done
		case r.IsOpen(now) && !r.WasLive():
			e.group = open
		}
		entries = append(entries, e)
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		byDeadline := a.Deadline().Compare(b.Deadline())
		if a.group != open {
			byDeadline = -byDeadline
		}
		return cmp.Or(cmp.Compare(a.group, b.group), byDeadline)
	})
	return entries
}

// standing says what the student has earned, or what is left to earn.
func (e entry) standing() string {
	score, _ := e.Grade(e.now)
	lateScore, hasLateWork := e.LateScore()
	outOf := fmt.Sprintf("%v/%v", score, e.Points)
	switch status := e.Status(); {
	case status == homework.Excused:
		return "excused"
	case status == homework.Done && e.canImprove():
		return "**" + outOf + "** · you can still improve it, due " + ui.RelativeTime(e.Deadline())
	case status == homework.Done && hasLateWork:
		return fmt.Sprintf("**%s** · late work scores %v if a TA extends", outOf, lateScore)
	case status == homework.Done:
		return "**" + outOf + "**"
	case status == homework.Late:
		return fmt.Sprintf("%s · late, and scores %v if a TA extends", outOf, lateScore)
	case e.group == open:
		return PointsText(e.Points) + " · due " + ui.RelativeTime(e.Deadline())
	case e.IsGradeDeleted:
		return "no grade, because the work was deleted"
	case e.WasLive():
		return outOf + " · held " + ui.RelativeTime(e.Due)
	}
	return outOf + " · was due " + ui.RelativeTime(e.Deadline())
}

func (e entry) canImprove() bool { return e.IsOpen(e.now) && !e.IsSettled() && !e.WasLive() }

func (e entry) line() string {
	line := ui.Name(e.Title) + " · " + e.standing()
	if e.hasReminder {
		line += " · 🔔"
	}
	return line
}

// buttons returns Start or Continue, and Remind me if there is time for a reminder.
func (e entry) buttons() (start discordgo.Button, more bot.Row) {
	start = startButton(e.ID, "Start")
	if e.HasStarted {
		start.Label = "Continue"
	}
	if !e.IsSettled() && e.RemindAt().After(e.now) {
		more = bot.Row{remindButton(e.ID)}
	}
	return start, more
}

// showAgenda answers /homework, its start button, and Previous and Next.
func (c command) showAgenda(ctx context.Context, req *bot.Request) (bot.Message, error) {
	agenda, err := c.store.Agenda(ctx, req.GuildID, req.UserID)
	if err != nil {
		return bot.Message{}, err
	}
	var linkAdvice string
	if agenda.NeedsLink {
		linkAdvice = task.LinkAdvice(req)
	}
	const title = "Your homework"
	if len(agenda.Records) == 0 {
		return ui.Embed(bot.Card(title, "You have no homework here. TAs set it with `/assign`.", linkAdvice)), nil
	}
	lengthOf := func(e entry) int { return spec.Length(e.line()) }
	pages := ui.Paginate(entriesOf(agenda, req.Arrived), entriesPerPage, maxPageLength, lengthOf)
	wanted, _ := strconv.Atoi(req.Argument)
	page := ui.NearestPage(wanted, len(pages))

	list, rows := listWithButtons(pages[page])
	card := bot.Card(title, list, linkAdvice)
	rows = append(rows, bot.Row{entryMenu(pages[page])})
	buttons, footer := ui.PageButtons(page, len(pages), func(page int) string {
		return bot.ControlID(name, actionPage, strconv.Itoa(page))
	})
	if footer != "" {
		card.Footer = &discordgo.MessageEmbedFooter{Text: footer}
		rows = append(rows, buttons)
	}
	return ui.Embed(card, rows...), nil
}

// listWithButtons writes a page under its headings. The first entries that have work left get a row of buttons each,
// and a number that ties the row to its line.
func listWithButtons(page []entry) (list string, rows []bot.Row) {
	numbers := []string{"1️⃣", "2️⃣", "3️⃣"} // the menu and the pages need the other two rows
	var lines []string
	for i, e := range page {
		if i == 0 || e.group != page[i-1].group {
			lines = append(lines, "### "+e.group.heading())
		}
		bullet := "•"
		hasWorkLeft := e.canImprove() || e.group == missed && len(e.Marks) == 0 && !e.WasLive()
		if hasWorkLeft && len(rows) < len(numbers) {
			bullet = numbers[len(rows)]
			start, more := e.buttons()
			start.Emoji = &discordgo.ComponentEmoji{Name: bullet}
			rows = append(rows, append(bot.Row{start}, more...))
		}
		lines = append(lines, bullet+" "+e.line())
	}
	return strings.Join(lines, "\n"), rows
}

func entryMenu(page []entry) discordgo.SelectMenu {
	menu := discordgo.SelectMenu{CustomID: bot.ControlID(name, actionPick, ""), Placeholder: "Look at any of these"}
	for _, e := range page {
		menu.Options = append(menu.Options, discordgo.SelectMenuOption{
			Label: bot.Shorten(e.Title, spec.MaxChoiceLength), Value: e.ID, Description: e.group.heading(),
		})
	}
	return menu
}

// showPicked shows the card of one assignment, with the student's own deadline and score.
func (c command) showPicked(ctx context.Context, req *bot.Request) (bot.Message, error) {
	work, err := c.store.Load(ctx, req.GuildID, req.UserID, strings.Join(req.Values, ""))
	if err != nil {
		return bot.Message{}, err
	}
	e := entriesOf(homework.Agenda{Records: []homework.Record{work.Record}}, req.Arrived)[0]
	card := assignmentCard(e.Record)
	if e.group != open {
		card.Description = words.Join("\n", card.Description, "**Your score** "+e.standing())
	}
	if e.WasLive() {
		return ui.Embed(card), nil
	}
	start, more := e.buttons()
	return ui.Embed(card, append(bot.Row{start}, more...)), nil
}
