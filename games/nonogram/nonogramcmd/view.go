package nonogramcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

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
	rulesText    = "The numbers give the runs of black cells in each row and column, in order, with white between them."
	pressingText = "Press a cell to fill it, again to cross it as white, and again to clear it."
	// maxCreditLength is where a message cuts an imported puzzle's title or credit. An export keeps them whole.
	maxCreditLength = 120
)

// view shows a saved board with its controls.
func (c command) view(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
	message, err := c.boardView(ctx, req, s.State)
	if err != nil {
		return bot.Message{}, err
	}
	embed := message.Embeds[0]
	link := req.Site.Link("Click and drag on the website", nonogramweb.Path(req.GuildID))
	embed.Description = words.Join("\n\n", embed.Description, link)
	// An embed's picture comes under its text, so what belongs beside the controls needs a second embed.
	if s.State.Hint != nil {
		message.Embeds = append(message.Embeds, bot.Card("", hintText(s.State.Hint)))
	}
	message.Rows = controls(s)
	if needsToolbar(req, s.State) {
		message.Aside = new(toolbar(s, toolbarText))
	}
	return message, nil
}

// boardView shows a board without controls. A daily puzzle also lists its solvers.
func (c command) boardView(ctx context.Context, req *bot.Request, b nonograms.Board) (bot.Message, error) {
	var intro string
	if !b.Solved() {
		intro = words.Join("\n\n", imageNote(b), rulesText+"\n"+howToPlay(req, b.Puzzle.Size()))
	}
	embed := card(b, intro, statusText(b))
	if b.Day != "" {
		solvers, err := c.solversField(ctx, req, b)
		if err != nil {
			return bot.Message{}, err
		}
		embed.Fields = []*discordgo.MessageEmbedField{solvers}
	}
	return c.withPicture(req, b, embed)
}

// quitView shows the board that a player has just quit.
func (c command) quitView(ctx context.Context, req *bot.Request, b nonograms.Board) (bot.Message, error) {
	today, err := c.boards.Today(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	b, err = c.boards.WithCredits(ctx, b)
	if err != nil {
		return bot.Message{}, err
	}
	another := "Start another with " + req.Mention(startCommand) + "."
	if b.IsPicture() {
		another = "Start another with " + req.Mention("nonogram picture") + "."
	}
	text := "You quit this puzzle. " + another
	switch {
	case b.Solved():
		text = statusText(b) + "\nThanks for playing. " + another
	case today.Has(b):
		text = "You quit the daily puzzle. " + req.Mention("nonogram daily") +
			" takes it up again, and its clock runs on meanwhile."
	}
	b.Hint, b.Row = nil, noRow
	return c.withPicture(req, b, card(b, text))
}

// withPicture makes a message of an embed and the board's picture.
// If the painter is busy, a note replaces the picture.
func (c command) withPicture(req *bot.Request, b nonograms.Board, embed *discordgo.MessageEmbed) (bot.Message, error) {
	picture, description, err := c.drawPicture(req, b)
	var message bot.Message
	switch {
	case errors.Is(err, errStillDrawing):
		note := "That is done, but I was still drawing your last picture. " +
			req.Mention("nonogram show") + " draws your board."
		message = turns.WithNote(ui.Embed(embed), note)
	case err != nil:
		return bot.Message{}, err
	default:
		message = ui.EmbedWithPicture(embed, ui.PNG("nonogram.png", picture, description))
	}
	message.Private = isPrivate(req, b)
	return message, nil
}

// drawPicture returns a board's PNG, and describes it for a screen reader.
func (c command) drawPicture(req *bot.Request, b nonograms.Board) (png []byte, description string, err error) {
	size := b.Puzzle.Size()
	if b.Solved() && b.IsPicture() {
		png, err = drawReward(c.painter.pool, b.Puzzle.Goal)
		subject := cmp.Or(b.Subject, b.Credits.Title, "untitled")
		return png, fmt.Sprintf("The finished picture: %s, in %v cells.", subject, size), err
	}
	row := noRow
	if usesSelects(size) && !b.Solved() {
		row = b.Row
	}
	png, err = c.painter.draw(req.UserID, b.Game, row)
	return png, fmt.Sprintf("The %v board and its clues. /nonogram show text:true gives them as text.", size), err
}

// isPrivate reports whether a reply must be a new private message, as any command about a private board needs.
// A press redraws its own message instead, whoever can see that message.
func isPrivate(req *bot.Request, b nonograms.Board) bool { return b.Private && !req.IsControl() }

// card makes a board's embed from the paragraphs that are not empty. The title and the footer name the puzzle.
func card(b nonograms.Board, paragraphs ...string) *discordgo.MessageEmbed {
	kind, origin := b.Heading()
	title := cmp.Or(formatCredit(b.Credits.Title), kind)
	if b.Solved() {
		title += " · Solved"
	}
	footer := fmt.Sprintf("%v · %s · %s", b.Puzzle.Size(), b.Puzzle.Grade(), origin)
	paragraphs = slices.Insert(paragraphs, 0, creditsText(b.Credits))
	return &discordgo.MessageEmbed{
		Title:       title,
		Description: words.Join("\n\n", paragraphs...),
		Color:       bot.Colour,
		Footer:      &discordgo.MessageEmbedFooter{Text: footer},
	}
}

// imageNote says how faithful a puzzle is to the player's image. It is empty for any other puzzle.
func imageNote(b nonograms.Board) string {
	if !b.FromImage {
		return ""
	}
	return "I made this from your image, which I haven't kept. " + changedText(b.Changed)
}

// describe names an unfinished puzzle in a question about replacing it.
func describe(b nonograms.Board) string {
	moves := words.Count(b.Moves, "move", "moves")
	if b.Day != "" {
		return "daily puzzle of " + b.Day + ", with " + moves + " (a daily stays saved until its day ends)"
	}
	return fmt.Sprintf("%v puzzle, with %s", b.Puzzle.Size(), moves)
}

func formatCredit(text string) string { return bot.Escape(bot.Shorten(text, maxCreditLength)) }

// creditsText names an imported puzzle's author, copyright and licence, where its file gave them.
func creditsText(c nonfile.Credits) string {
	withLabel := func(label, text string) string {
		if text == "" {
			return ""
		}
		return label + formatCredit(text)
	}
	return words.Join(" · ", withLabel("By ", c.By), withLabel("", c.Copyright), withLabel("Licence: ", c.Licence))
}

// howToPlay explains the controls that a board of some size has.
func howToPlay(req *bot.Request, size nonogram.Size) string {
	typing := "moves such as `B2-B5`, here or with " + req.Mention("nonogram move") + "."
	switch {
	case cellsFillEveryRow(size):
		// The toolbar is private, and so is lost when Discord reloads. These links last.
		return words.Join(" ", pressingText, req.Mention("nonogram hint"), req.Mention("nonogram undo"),
			req.Mention("nonogram explain"), req.Mention("nonogram quit"))
	case usesButtons(size):
		return pressingText
	case usesSelects(size):
		return "Pick a row and tick its cells, or type " + typing
	}
	return "Type " + typing
}

func statusText(b nonograms.Board) string {
	return b.Status(func(text string) string { return "**" + text + "**" })
}

// hintText gives the reason for a hint, and then its move. It is empty if there is no hint.
func hintText(hint *nonogram.Hint) string {
	if hint == nil {
		return ""
	}
	return fmt.Sprintf("💡 %s\n**%s** `%v`", hint.Text, nonograms.Verb(hint.Move), hint.Move.Cells())
}
