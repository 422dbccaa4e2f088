package nonogramcmd

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
)

// maxCodeBlock is the longest text form that goes in the message itself, in bytes.
const maxCodeBlock = 2000

// textView shows a board as text, for a screen reader or for copying. Text that is too wide for a phone, or too
// long for the message, goes in a file.
func textView(b nonograms.Board, cardOf func(nonograms.Board, ...string) *discordgo.MessageEmbed) bot.Message {
	const legend = "`#` is filled, `x` is crossed, and ✓ marks a finished clue."
	messageWith := func(text string) bot.Message { return ui.Embed(cardOf(b, statusText(b), text, hintText(b.Hint))) }
	clues := clueLists(b.Game)
	spaced := slices.Concat(gridLines(b.Game, " "), clues)
	compact := slices.Concat(gridLines(b.Game, ""), clues)
	for _, lines := range [][]string{spaced, compact} {
		block := bot.CodeBlock(lines)
		if len(block) <= maxCodeBlock && !slices.ContainsFunc(lines, isTooWideForPhone) {
			return messageWith(legend + "\n" + block)
		}
	}
	message := messageWith("The grid and the clues are in the file. " + legend)
	message.Files = []bot.File{ui.TextFile("nonogram.txt", spaced...)}
	return message
}

func isTooWideForPhone(line string) bool { return utf8.RuneCountInString(line) > ui.PhoneColumns }

// gridLines writes the marks under the columns' letters, with gap between the cells.
func gridLines(g nonogram.Game, gap string) []string {
	size := g.Puzzle.Size()
	rowLabel := func(y int) string { return nonogram.Line{Axis: nonogram.Row, Index: y}.Label() }
	columnLabel := func(x int) string { return nonogram.Line{Axis: nonogram.Column, Index: x}.Label() }
	formatRow := func(label string, cell func(x int) string) string {
		cells := make([]string, size.Width)
		for x := range cells {
			cells[x] = fmt.Sprintf("%*s", len(columnLabel(size.Width-1)), cell(x))
		}
		return fmt.Sprintf("%*s %s", len(rowLabel(size.Height-1)), label, strings.Join(cells, gap))
	}
	symbols := [...]string{nonogram.Clear: ".", nonogram.Fill: "#", nonogram.Cross: "x"}
	lines := []string{formatRow("", columnLabel)}
	for y := range size.Height {
		symbolAt := func(x int) string { return symbols[g.At(nonogram.Cell{X: x, Y: y})] }
		lines = append(lines, formatRow(rowLabel(y), symbolAt))
	}
	return lines
}

// clueLists writes the rows' clues and then the columns' clues, each list under a heading.
func clueLists(g nonogram.Game) []string {
	headings := [...]string{nonogram.Row: "Rows", nonogram.Column: "Columns"}
	var lines []string
	for line := range g.Puzzle.Clues.All() {
		if line.Index == 0 {
			lines = append(lines, "", headings[line.Axis])
		}
		lines = append(lines, line.Label()+": "+clueWithTick(g, line))
	}
	return lines
}

// clueWithTick writes a line's clue, with a tick if the marks meet it.
func clueWithTick(g nonogram.Game, line nonogram.Line) string {
	if g.MatchesClue(line) {
		return g.Puzzle.Clues.Of(line).String() + " ✓"
	}
	return g.Puzzle.Clues.Of(line).String()
}
