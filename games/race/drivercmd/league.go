package drivercmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/games/race/races"
	"recess/internal/words"
)

const rowsPerPage = 20

// showLeague answers /driver league. What concerns only the student who asked follows in private.
func (c command) showLeague(ctx context.Context, req *bot.Request) (bot.Message, error) {
	table, err := c.drivers.Table(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	sub, err := c.drivers.LastSubmission(ctx, turns.Player(req), "")
	if err != nil {
		return bot.Message{}, err
	}
	var ownRow, ownSubmission string
	row, hasEntry := table.Find(req.UserID)
	if _, isOnFirstPage := pagesOf(table)[0].Find(req.UserID); hasEntry && !isOnFirstPage {
		ownRow = "You are " + describeRank(table, row) + "."
	}
	switch {
	case sub == nil:
	case sub.Failure != nil:
		ownSubmission = "Your last submission was not entered.\n" + describeFailure(req, sub.Failure)
	default:
		place, err := c.drivers.Place(ctx, *sub)
		if err != nil {
			return bot.Message{}, err
		}
		ownSubmission = "⏳ Your submission is **" + words.Ordinal(place) + "** in the queue."
	}
	message := leaguePage(req, table, 0)
	if ownRow != "" || ownSubmission != "" {
		message.Aside = new(ui.Embed(bot.Card("", ownRow, ownSubmission)))
	}
	return message, nil
}

// turnPage leaves a public table as it is for everyone else.
func (c command) turnPage(ctx context.Context, req *bot.Request) (bot.Message, error) {
	table, err := c.drivers.Table(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	wanted, _ := strconv.Atoi(req.Argument)
	message := leaguePage(req, table, wanted)
	message.Private = req.PublicMessageID() != ""
	return message, nil
}

func pagesOf(table drivers.Table) []drivers.Table {
	return slices.Collect(slices.Chunk(table, rowsPerPage))
}

func leaguePage(req *bot.Request, table drivers.Table, wanted int) bot.Message {
	pages := pagesOf(table)
	page := ui.NearestPage(wanted, len(pages))
	var lines []string
	for _, row := range pages[page] {
		lines = append(lines, describeRow(row))
	}
	rules := fmt.Sprintf("Total turns over %d secret tracks, where an unfinished lap counts %d. "+
		"A tie goes to fewer computing steps.", drivers.LeagueTracks, race.TurnLimit)
	invitation := "Write a program with " + req.Mention("driver edit") + ", and enter it with " +
		req.Mention("driver submit") + "."
	card := bot.Card("Drivers' league", rules, strings.Join(lines, "\n"), invitation)
	buttons, footer := ui.PageButtons(page, len(pages), func(page int) string {
		return bot.ControlID(name, actionPage, strconv.Itoa(page))
	})
	entries := words.Count(len(table.Entries()), "entry", "entries")
	card.Footer = &discordgo.MessageEmbedFooter{Text: words.Join(" · ", entries, footer)}
	return ui.Embed(card, append(bot.Row{watchButton()}, buttons...))
}

func watchButton() discordgo.Button { return ui.Primary("Watch", bot.ControlID(name, actionWatch, "")) }

func describeRow(row drivers.Standing) string {
	var steps, unfinished string
	if row.UserID != "" {
		steps = words.Count(row.Steps, "step", "steps")
	}
	if row.Unfinished > 0 {
		unfinished = fmt.Sprint(row.Unfinished, " unfinished")
	}
	return words.Join(" · ", whoIs(row), "**"+races.TurnsText(row.Turns)+"**", steps, unfinished)
}

func whoIs(row drivers.Standing) string {
	if row.UserID == "" {
		return "🚩 *" + words.Capitalised(string(row.Landmark)) + "*"
	}
	return words.Ordinal(row.Rank) + " " + ui.Mention(row.UserID)
}

// describeRank writes "**3rd** of 12, with 410 turns".
func describeRank(table drivers.Table, row drivers.Standing) string {
	return fmt.Sprintf("**%s** of %s, with %s",
		words.Ordinal(row.Rank), words.Commas(len(table.Entries())), races.TurnsText(row.Turns))
}

func (c command) watch(ctx context.Context, req *bot.Request) (bot.Message, error) {
	show, err := c.drivers.Watch(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	var lines []string
	for i, car := range show.Cars {
		lap := "unfinished"
		if car.Finished() {
			lap = races.TurnsText(car.Turns())
		}
		if len(car.Crashes) > 0 {
			lap += ", " + words.Count(len(car.Crashes), "crash", "crashes")
		}
		lines = append(lines, races.LiveryOf(i).Emoji+" "+whoIs(show.Drivers[i])+" · "+lap)
	}
	card := bot.Card("The league's leaders", "Each drives as if alone. This lap does not count in the table.",
		strings.Join(lines, "\n"))
	card.Footer = &discordgo.MessageEmbedFooter{Text: drivers.PublicSetup().String()}
	return ui.EmbedWithPicture(card, gifFile(show.GIF, "The leaders' laps. The message gives their turns.")), nil
}
