package guesscmd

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
	"recess/games/guess"
	"recess/games/guess/guessweb"
	"recess/internal/words"
	"recess/session"
)

// view shows a saved game: the next question, or else the result.
func view(_ context.Context, req *bot.Request, s session.Session[guess.Game]) (bot.Message, error) {
	g := s.State
	id := func(action string) string { return turns.ButtonID(name, action, s.Ref) }
	yes := ui.Success("Yes", id(actionYes))
	no := ui.Danger("No", id(actionNo))
	undo := ui.Button("Undo", id(actionUndo))
	undo.Disabled = len(g.Answers) == 0
	quit := ui.Button("Quit", id(actionQuit))
	link := req.Site.Link("Play with cards on the website", guessweb.Path(req.GuildID))

	if !g.Finished() {
		title := fmt.Sprintf("Question %d of %d", len(g.Answers)+1, g.Questions())
		return card(g, title, words.Join("\n", questionText(g), link), bot.Row{yes, no, undo, quit}), nil
	}

	// Yes and No keep their places, so that one press too many does not land on another button.
	yes.Disabled, no.Disabled = true, true
	again := ui.Primary("Play again", id(actionAgain))
	explain := ui.Button("Explain", id(actionExplain))
	title, text := resultText(g)
	return card(g, title, words.Join("\n\n", text, link), bot.Row{yes, no, undo, quit, again}, bot.Row{explain}), nil
}

// quitView shows a game that the player has quit. A finished game keeps its result as the title.
func quitView(_ context.Context, req *bot.Request, s session.Session[guess.Game]) (bot.Message, error) {
	title := "You quit this game"
	if s.State.Finished() {
		title, _ = resultText(s.State)
	}
	return card(s.State, title, "Thanks for playing. Start another with "+req.Mention(name)+"."), nil
}

// card builds a message, with the game's settings in the footer so that anyone can replay the game.
func card(g guess.Game, title, text string, rows ...bot.Row) bot.Message {
	embed := bot.Card(title, text)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("%s · %d bits · seed %d", g.Mode, g.Bits, g.Seed)}
	return ui.Embed(embed, rows...)
}

// questionText asks the next question.
// It repeats the rules each time, so that the message keeps its height and the buttons do not move.
func questionText(g guess.Game) string {
	rule := "Answer truthfully, and I'll find it."
	if g.Mode == guess.Liar {
		rule = "You may lie once. I'll still find it."
	}
	question := len(g.Answers)
	return fmt.Sprintf("Think of a number from 0 to %d.\n", g.Max()) +
		rule + "\n\n" +
		"**Is your number here?**\n" +
		numberGrid(g.Set(question), g.Max()) +
		repeatNote(g, question)
}

// repeatNote tells the player that a question which repeats the previous question is no bug. It is usually empty.
func repeatNote(g guess.Game, question int) string {
	if !g.Repeats(question) {
		return ""
	}
	if g.Complements[question] != g.Complements[question-1] {
		return "\nThis is the opposite of the last set, on purpose."
	}
	return "\nThis is the same set as the last one, on purpose."
}

// numberGrid aligns numbers in a code block that fits a phone.
func numberGrid(numbers []int, largest int) string {
	columns, gap := gridColumns(numbers), "  "
	if columns > 4 {
		gap = " "
	}
	width := len(strconv.Itoa(largest))
	var lines []string
	for row := range slices.Chunk(numbers, columns) {
		var cells []string
		for _, n := range row {
			cells = append(cells, fmt.Sprintf("%*d", width, n))
		}
		lines = append(lines, strings.Join(cells, gap))
	}
	return bot.CodeBlock(lines)
}

func gridColumns(numbers []int) int {
	if len(numbers) > 16 {
		return 8
	}
	return 4
}

// resultText announces the player's number, and in liar mode the lie.
func resultText(g guess.Game) (title, text string) {
	result, found := g.Result()
	if !found {
		return "I can't tell which number it is",
			"No single lie explains those answers, so at least two of them were false. Undo takes back a mis-tap."
	}
	title = fmt.Sprintf("Your number is %d", result.Number)
	if g.Mode == guess.Classic {
		text = fmt.Sprintf("%d answers picked it out of %d numbers.", g.Questions(), g.Max()+1)
		return title, text + " Press Explain to see how."
	}
	text = "**You told the truth.**"
	if result.Lie > 0 {
		text = fmt.Sprintf("**You lied on question %d.**", result.Lie)
	}
	return title, text + "\nThis holds only if you lied at most once. Press Explain to see how I know."
}
