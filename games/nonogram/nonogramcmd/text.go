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

// Text that is wider than a phone, or longer than this, is attached.
const maxInline = 2000

// textView is the board for a screen reader, or for copying.
func textView(req *bot.Request, b nonograms.Board) bot.Message {
	const key = "`#` is filled, `x` is crossed, and ✓ marks a finished clue."
	clues := clueLists(b.Game)
	message := bot.Message{Private: isPrivate(req, b)}
	text := "The grid and the clues are in the file. " + key
	for _, gap := range []string{" ", ""} {
		lines := slices.Concat(gridLines(b.Game, gap), clues)
		tooWide := slices.ContainsFunc(lines, func(line string) bool { return utf8.RuneCountInString(line) > ui.PhoneColumns })
		if block := bot.CodeBlock(lines); !tooWide && len(block) <= maxInline {
			message.Embeds = []*discordgo.MessageEmbed{card(b, status(b), key+"\n"+block, hintText(b.Hint))}
			return message
		}
	}
	message.Embeds = []*discordgo.MessageEmbed{card(b, status(b), text, hintText(b.Hint))}
	message.Files = []bot.File{ui.TextFile("nonogram.txt", slices.Concat(gridLines(b.Game, " "), clues)...)}
	return message
}

func gridLines(g nonogram.Game, gap string) []string {
	size := g.Puzzle.Size()
	rowLabel := func(y int) string { return nonogram.Line{Axis: nonogram.Row, Index: y}.Label() }
	columnLabel := func(x int) string { return nonogram.Line{Axis: nonogram.Column, Index: x}.Label() }
	line := func(label string, cell func(x int) string) string {
		cells := make([]string, size.Width)
		for x := range cells {
			cells[x] = fmt.Sprintf("%*s", len(columnLabel(size.Width-1)), cell(x))
		}
		return fmt.Sprintf("%*s %s", len(rowLabel(size.Height-1)), label, strings.Join(cells, gap))
	}
	symbols := [...]string{nonogram.Clear: ".", nonogram.Fill: "#", nonogram.Cross: "x"}
	lines := []string{line("", columnLabel)}
	for y := range size.Height {
		lines = append(lines, line(rowLabel(y), func(x int) string { return symbols[g.At(nonogram.Cell{X: x, Y: y})] }))
	}
	return lines
}

func clueLists(g nonogram.Game) (lines []string) {
	for line := range g.Puzzle.Clues.All() {
		if line.Index == 0 {
			lines = append(lines, "", [...]string{nonogram.Row: "Rows", nonogram.Column: "Columns"}[line.Axis])
		}
		lines = append(lines, line.Label()+": "+checkedClue(g, line))
	}
	return lines
}

func checkedClue(g nonogram.Game, line nonogram.Line) string {
	if g.Meets(line) {
		return g.Puzzle.Clues.Of(line).String() + " ✓"
	}
	return g.Puzzle.Clues.Of(line).String()
}
