package nonogramcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonfile"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramweb"
	"recess/internal/words"
)

const (
	rules = "The numbers give the runs of black cells in each row and column, in order, with white between them."
	// A longer credit is cut short here, and kept whole in an export.
	creditShown = 120
)

// view shows a saved board with its controls.
func (c command) view(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
	message, err := c.boardView(ctx, req, s.State)
	if err != nil {
		return bot.Message{}, err
	}
	card := message.Embeds[0]
	card.Description = words.Join("\n\n", card.Description, req.Site.Link("Click and drag on the website", nonogramweb.Path(req.GuildID)))
	message.Rows = controls(s)
	return message, nil
}

func (c command) boardView(ctx context.Context, req *bot.Request, b nonograms.Board) (bot.Message, error) {
	var intro string
	if !b.Solved() {
		intro = rules + "\n" + howToPlay(req, b.Puzzle.Size())
	}
	embed := card(b, intro, status(b), hintText(b.Hint))
	if b.Day != "" {
		solvers, err := c.standings(ctx, req, b)
		if err != nil {
			return bot.Message{}, err
		}
		embed.Fields = []*discordgo.MessageEmbedField{solvers}
	}
	return c.withPicture(req, b, embed)
}

// farewell shows a board that was quit.
func (c command) farewell(req *bot.Request, b nonograms.Board) (bot.Message, error) {
	text := "You quit this puzzle. Start another with " + req.Mention(startCommand) + "."
	switch {
	case b.Solved():
		text = status(b) + "\nThanks for playing. Start another with " + req.Mention(startCommand) + "."
	case b.Day == nonograms.Today():
		text = "You quit the daily puzzle. " + req.Mention("nonogram daily") + " takes it up again, and its clock runs on meanwhile."
	}
	b.Hint, b.Row = nil, noRow
	return c.withPicture(req, b, card(b, text))
}

func (c command) withPicture(req *bot.Request, b nonograms.Board, embed *discordgo.MessageEmbed) (bot.Message, error) {
	row := noRow
	if hasSelects(b.Puzzle.Size()) && !b.Solved() {
		row = b.Row
	}
	picture, err := c.painter.draw(req.UserID, b.Game, row)
	var message bot.Message
	switch {
	case errors.Is(err, errStillDrawing):
		message = turns.WithNote(ui.Embed(embed), "That is done, but I was still drawing your last picture. "+req.Mention("nonogram show")+" draws your board.")
	case err != nil:
		return bot.Message{}, err
	default:
		description := fmt.Sprintf("The %v board and its clues. /nonogram show text:true gives them as text.", b.Puzzle.Size())
		message = ui.EmbedWithPicture(embed, ui.PNG("nonogram.png", picture, description))
	}
	message.Private = isPrivate(req, b)
	return message, nil
}

// isPrivate keeps each new message about a private board private. A press redraws its message, whoever sees that.
func isPrivate(req *bot.Request, b nonograms.Board) bool { return b.Private && !req.IsControl() }

// card names the puzzle, round the paragraphs that are not empty.
func card(b nonograms.Board, paragraphs ...string) *discordgo.MessageEmbed {
	title, origin := "Nonogram", "imported"
	switch {
	case b.Seed != nil:
		origin = fmt.Sprint("seed ", *b.Seed)
	case b.Day != "":
		title, origin = "Daily nonogram", b.Day
	case b.Credits.Title != "":
		title = shownCredit(b.Credits.Title)
	}
	if b.Solved() {
		title += " · Solved"
	}
	return &discordgo.MessageEmbed{
		Title: title, Description: words.Join("\n\n", slices.Insert(paragraphs, 0, credits(b.Credits))...), Color: bot.Colour,
		Footer: &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("%v · %s · %s", b.Puzzle.Size(), b.Puzzle.Grade(), origin)},
	}
}

func describe(b nonograms.Board) string {
	moves := words.Count(b.Moves, "move", "moves")
	if b.Day == nonograms.Today() {
		return "daily puzzle, with " + moves + " (your work on it stays saved for today)"
	}
	return fmt.Sprintf("%v puzzle, with %s", b.Puzzle.Size(), moves)
}

func shownCredit(text string) string { return bot.Escape(bot.Shorten(text, creditShown)) }

func credits(c nonfile.Credits) string {
	var parts []string
	for _, part := range [][2]string{{"By ", c.By}, {"", c.Copyright}, {"Licence: ", c.Licence}} {
		if label, text := part[0], part[1]; text != "" {
			parts = append(parts, label+shownCredit(text))
		}
	}
	return strings.Join(parts, " · ")
}

func howToPlay(req *bot.Request, size nonogram.Size) string {
	const taps = "Press a cell to fill it, again to cross it as white, and again to clear it."
	typing := "moves such as `B2-B5`, here or with " + req.Mention("nonogram move") + "."
	switch {
	case hasOnlyCells(size):
		return fmt.Sprintf("%s %s %s %s %s", taps, req.Mention("nonogram hint"), req.Mention("nonogram undo"), req.Mention("nonogram explain"), req.Mention("nonogram quit"))
	case hasButtons(size):
		return taps
	case hasSelects(size):
		return "Pick a row and tick its cells, or type " + typing
	}
	return "Type " + typing
}

func status(b nonograms.Board) string {
	return b.Status(func(text string) string { return "**" + text + "**" })
}

func hintText(hint *nonogram.Hint) string {
	if hint == nil {
		return ""
	}
	return fmt.Sprintf("💡 %s\n**%s** `%v`", hint.Text, nonograms.Verb(hint.Move), hint.Move.Cells())
}
