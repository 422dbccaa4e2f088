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
	"recess/session"
)

// view shows a saved game: its open question, or its end.
func view(_ context.Context, _ *bot.Request, s session.Session[guess.Game]) (bot.Message, error) {
	id := func(action string) string { return turns.ButtonID(name, action, s.Ref) }
	g := s.State
	yes, no, undo := ui.Success("Yes", id(actionYes)), ui.Danger("No", id(actionNo)), ui.Button("Undo", id(actionUndo))
	undo.Disabled = len(g.Answers) == 0
	row := bot.Row{yes, no, undo, ui.Button("Quit", id(actionQuit))}
	if !g.Finished() {
		return card(g, fmt.Sprintf("Question %d of %d", len(g.Answers)+1, g.Questions()), question(g), row), nil
	}
	// Every button keeps its place, so that one press too many on Yes or No does nothing.
	row = slices.Concat(ui.DisableRow(row[:2]), row[2:], bot.Row{ui.Primary("Play again", id(actionAgain))})
	title, text := verdict(g)
	return card(g, title, text, row, bot.Row{ui.Button("Explain", id(actionExplain))}), nil
}

// farewell shows a game that was quit.
func farewell(_ context.Context, req *bot.Request, s session.Session[guess.Game]) (bot.Message, error) {
	g := s.State
	again := "Thanks for playing. Start another with " + req.Mention(name) + "."
	if !g.Finished() {
		return card(g, "You quit this game", again), nil
	}
	title, _ := verdict(g)
	return card(g, title, again), nil
}

func card(g guess.Game, title, text string, rows ...bot.Row) bot.Message {
	embed := bot.Card(title, text)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("%s · %d bits · seed %d", g.Mode, g.Bits, g.Seed)}
	return ui.Embed(embed, rows...)
}

// question repeats the rules each time, so that the buttons stay where the finger is.
func question(g guess.Game) string {
	rule := "Answer truthfully, and I'll find it."
	if g.Mode == guess.Liar {
		rule = "You may lie once. I'll still find it."
	}
	open := len(g.Answers)
	text := fmt.Sprintf("Think of a number from 0 to %d.\n%s\n\n**Is your number here?**\n%s", g.Max(), rule, grid(g.Set(open), g.Max()))
	// A check that covers one other question has to ask about the same digit.
	if masks := g.Masks(); open == 0 || masks[open] != masks[open-1] {
		return text
	}
	if g.Complements[open] != g.Complements[open-1] {
		return text + "\nThis is the opposite of the last set, on purpose."
	}
	return text + "\nThis is the same set as the last one, on purpose."
}

// grid aligns numbers in rows of four, or of eight when there are more than sixteen.
func grid(numbers []int, largest int) string {
	columns := 4
	if len(numbers) > 16 {
		columns = 8
	}
	width := len(strconv.Itoa(largest))
	var lines []string
	for row := range slices.Chunk(numbers, columns) {
		cells := make([]string, len(row))
		for i, n := range row {
			cells[i] = fmt.Sprintf("%*d", width, n)
		}
		lines = append(lines, strings.Join(cells, strings.Repeat(" ", 8/columns)))
	}
	return bot.CodeBlock(lines)
}

func verdict(g guess.Game) (title, text string) {
	result, found := g.Result()
	if !found {
		return "I can't tell which number it is",
			"No single lie explains those answers, so at least two of them were false. Undo takes back a mis-tap."
	}
	title = fmt.Sprintf("Your number is %d", result.Number)
	if g.Mode == guess.Classic {
		return title, fmt.Sprintf("%d answers picked it out of %d numbers. Press Explain to see how.", g.Questions(), g.Max()+1)
	}
	text = "**You told the truth.**"
	if result.Lie > 0 {
		text = fmt.Sprintf("**You lied on question %d.**", result.Lie)
	}
	return title, text + "\nThis holds only if you lied at most once. Press Explain to see how I know."
}
