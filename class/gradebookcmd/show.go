package gradebookcmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/classcmd"
	"recess/class/gradebookweb"
	"recess/class/homework"
	"recess/class/homeworkcmd"
	"recess/internal/words"
)

const assignmentsPerPage = 10

// selection is the part of a gradebook that a TA has asked for.
type selection struct {
	homework.Gradebook
	section string
	// unlinked counts the members with work who are not linked, whether or not the selection leaves them out.
	unlinked int
}

func selectSection(book homework.Gradebook, section string) selection {
	return selection{Gradebook: book.InSection(section), section: section, unlinked: len(book.Unlinked())}
}

func (c command) show(ctx context.Context, req *bot.Request) (bot.Message, error) {
	var id string
	if req.Text(assignmentOption) != "" {
		a, err := c.findAssignment(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		id = a.ID
	}
	book, err := c.store.Gradebook(ctx, req.GuildID, id)
	if err != nil {
		return bot.Message{}, err
	}
	var section string
	if typed := req.Text(sectionOption); typed != "" {
		section, err = book.List.FindSection(typed)
		if err != nil {
			return bot.Message{}, err
		}
	}
	if id != "" {
		return c.details(ctx, req, selectSection(book, section))
	}
	return overview(req, selectSection(book, section), 0)
}

func (c command) turnPage(ctx context.Context, req *bot.Request) (bot.Message, error) {
	book, err := c.store.Gradebook(ctx, req.GuildID, "")
	if err != nil {
		return bot.Message{}, err
	}
	code, digits, _ := strings.Cut(req.Argument, ":")
	page, _ := strconv.Atoi(digits)
	section, err := classcmd.SectionWithCode(book.List, code)
	if err != nil {
		return bot.Message{}, err
	}
	return overview(req, selectSection(book, section), page)
}

// overview lists the assignments, the newest first.
func overview(req *bot.Request, s selection, wantedPage int) (bot.Message, error) {
	if len(s.Assignments) == 0 {
		return bot.Message{}, noHomeworkError(req)
	}
	var entries []string
	for column, a := range slices.Backward(s.Assignments) {
		tally := s.Tally(column)
		var mean string
		if len(tally.Scores) > 0 {
			mean = fmt.Sprintf("mean %v/%v", tally.Mean(), a.Points)
		}
		heading := words.Join(" · ", ui.Name(a.Title), a.DueOrHeld()+" "+ui.RelativeTime(a.Due), mean)
		entries = append(entries, heading+"\n"+countsText(tally))
	}
	pages := slices.Collect(slices.Chunk(entries, assignmentsPerPage))
	page := ui.NearestPage(wantedPage, len(pages))
	advice := "-# " + req.Mention("gradebook show") + " with an assignment gives its scores, and who is missing."
	card := bot.Card("Gradebook", s.sectionText(), strings.Join(pages[page], "\n\n"), s.notes(req), advice)

	buttons, footer := ui.PageButtons(page, len(pages), func(page int) string {
		return bot.ControlID(name, actionPage, classcmd.SectionCode(s.section)+":"+strconv.Itoa(page))
	})
	if footer == "" {
		return ui.Embed(card), nil
	}
	card.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	return ui.Embed(card, buttons), nil
}

// countsText always gives the four usual statuses, and the others only if someone has them.
func countsText(tally homework.Tally) string {
	count := func(status homework.Status) string { return words.Commas(tally.Counts[status]) + " " + string(status) }
	parts := []string{count(homework.Done), count(homework.Started), count(homework.Missing), count(homework.Late)}
	for _, status := range []homework.Status{homework.Excused, homework.Deleted} {
		if tally.Counts[status] > 0 {
			parts = append(parts, count(status))
		}
	}
	return strings.Join(parts, " · ")
}

func (s selection) sectionText() string {
	if s.section == "" {
		return ""
	}
	return "Only the students in " + ui.Name(s.section) + "."
}

// notes says whom the counts may get wrong, and links to the whole table.
func (s selection) notes(req *bot.Request) string {
	members := words.Count(s.unlinked, "member", "members")
	var note string
	switch {
	case len(s.List) == 0:
		note = "⚠️ There is no class list, so I count only members who have started something. " +
			req.Mention("class import") + " adds one."
	case s.unlinked > 0 && s.section != "":
		note = "⚠️ This leaves out the work of " + members + " not yet linked, whose section I don't know."
	case s.unlinked > 0:
		note = "⚠️ This counts the work of " + members + " not yet linked. Until they link, their places on the " +
			"class list count as missing too."
	}
	return words.Join("\n", note, req.Site.Link("The whole table, on the website", gradebookweb.Path(req.GuildID)))
}

// details reports on the one assignment of a selection.
func (c command) details(ctx context.Context, req *bot.Request, s selection) (bot.Message, error) {
	a, tally := s.Assignments[0], s.Tally(0)
	facts := words.Capitalised(a.DueOrHeld()) + " " + ui.Time(a.Due) + " · " + a.Points.Text()
	if a.Section != "" {
		facts += " · for " + ui.Name(a.Section)
	}
	summary := bot.Card(homeworkcmd.CardTitle(&a),
		words.Join("\n", facts, s.sectionText()), "**"+countsText(tally)+"**", spreadText(tally, a.Points))

	var review string
	if t, found := c.tasks.Named(a.Task); found && t.Review != nil {
		var userIDs []string
		for _, row := range s.Rows {
			userIDs = append(userIDs, row.UserID)
		}
		var err error
		review, err = t.Review(ctx, a, userIDs)
		if err != nil {
			return bot.Message{}, err
		}
	}
	summary.Description = words.Join("\n\n", summary.Description, review)
	message := ui.Embed(summary)
	if rest := words.Join("\n\n", s.namesText(), s.notes(req)); rest != "" {
		message.Embeds = append(message.Embeds, bot.Card("", rest))
	}
	return message, nil
}

// spreadText draws how many of the students who are done have each fifth of the points, or all of them.
func spreadText(tally homework.Tally, points homework.Points) string {
	if len(tally.Scores) == 0 || points == 0 {
		return ""
	}
	const fifths, barWidth = 5, 16
	var counts [fifths + 1]int
	for _, score := range tally.Scores {
		// Half a hundredth is added, because a score may have been rounded down from an exact fifth.
		counts[min((2*score+1)*fifths/(2*points), fifths)]++
	}
	most := slices.Max(counts[:])
	var lines []string
	for fifth, count := range slices.Backward(counts[:]) {
		label := fmt.Sprintf("%d-%d%%", 20*fifth, 20*fifth+19)
		if fifth == fifths {
			label = "100%"
		}
		bar := ui.Bar(count, most, barWidth)
		lines = append(lines, fmt.Sprintf("%6s %s", label, words.Join(" ", bar, strconv.Itoa(count))))
	}
	return fmt.Sprintf("**Scores** of those who are done: mean %v, median %v, from %v to %v\n%s",
		tally.Mean(), tally.Median(), tally.Scores[0], slices.Max(tally.Scores), bot.CodeBlock(lines))
}

// namesText names the students who are not done with the selection's one assignment, as far as they fit.
func (s selection) namesText() string {
	const lengthForEach = 550
	var lines []string
	for _, status := range []homework.Status{
		homework.Late, homework.Started, homework.Missing, homework.Excused, homework.Deleted,
	} {
		var names []string
		for _, row := range s.Rows {
			if row.Records[0].Status() == status {
				names = append(names, plainName(row.Student))
			}
		}
		if len(names) > 0 {
			lines = append(lines, "**"+words.Capitalised(string(status))+":** "+listThatFits(names, lengthForEach))
		}
	}
	return strings.Join(lines, "\n")
}
