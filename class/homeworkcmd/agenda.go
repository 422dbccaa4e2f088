package homeworkcmd

import (
	"context"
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
	"recess/class/taskweb"
	"recess/internal/words"
)

const (
	entriesPerPage = 12
	// maxPageLength leaves room in an embed for the headings and the advice.
	maxPageLength = 3400
)

// entry is one assignment in a student's list.
type entry struct {
	homework.Entry
	hasReminder bool
}

func entriesOf(agenda homework.Agenda, now time.Time) (entries []entry) {
	for _, e := range agenda.Entries(now) {
		entries = append(entries, entry{Entry: e, hasReminder: slices.Contains(agenda.Reminders, e.ID)})
	}
	return entries
}

func (e entry) standingText() string {
	standing := e.Standing()
	if standing.Time.IsZero() {
		return standing.Text
	}
	return standing.Text + " " + ui.RelativeTime(standing.Time)
}

func (e entry) line() string {
	line := ui.Name(e.Title) + " · " + e.standingText()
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
	if !e.IsSettled() && e.RemindAt().After(e.Now) {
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
	link := req.Site.Link("Do your homework on the website", taskweb.ListPath(req.GuildID))
	card := bot.Card(title, list, linkAdvice, link)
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
		if i == 0 || e.Group() != page[i-1].Group() {
			lines = append(lines, "### "+e.Group().Heading())
		}
		bullet := "•"
		if e.HasWorkLeft() && len(rows) < len(numbers) {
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
			Label: bot.Shorten(e.Title, spec.MaxChoiceLength), Value: e.ID, Description: e.Group().Heading(),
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
	e := entry{Entry: homework.Entry{Record: work.Record, Now: req.Arrived}}
	card := assignmentCard(e.Record)
	if e.Group() != homework.OpenGroup {
		card.Description = words.Join("\n", card.Description, "**Your score** "+e.standingText())
	}
	if e.WasLive() {
		return ui.Embed(card), nil
	}
	start, more := e.buttons()
	return ui.Embed(card, append(bot.Row{start}, more...)), nil
}
