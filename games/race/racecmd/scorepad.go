package racecmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/games/race"
	"recess/internal/words"
)

// scorePadsText shows the two drivers' scores side by side, each laid out like the arrows, above a key.
func scorePadsText(c race.Comparison) string {
	lines := []string{fmt.Sprintf("%-16s %s", " Greedy: steps", " Search: turns")}
	for row := range 3 {
		line := fmt.Sprintf("%-16s %s", padRow(c.Greedy, row), padRow(c.Searcher, row))
		lines = append(lines, strings.TrimRight(line, " "))
	}
	var key []string
	for _, score := range slices.Concat(c.Greedy.Scores[:], c.Searcher.Scores[:]) {
		if meaning := symbolKey(score); !slices.Contains(key, meaning) {
			key = append(key, meaning)
		}
	}
	return bot.CodeBlock(lines) + "\n-# " + words.Join(" · ", append([]string{"[ ] is its choice"}, key...)...)
}

// padRow writes three of a driver's scores, with brackets round the chosen one.
func padRow(choice race.Choice, row int) (text string) {
	for column := range 3 {
		arrow := race.Arrow(3*row + column)
		cell := scoreText(choice.Scores[arrow]) + " "
		if arrow == choice.Arrow {
			cell = "[" + scoreText(choice.Scores[arrow]) + "]"
		}
		text += fmt.Sprintf("%5s", cell)
	}
	return text
}

// scoreText writes a score as a number, or as a symbol if the arrow is a bad choice.
func scoreText(score int) string {
	switch score {
	case race.ScoreStanding, race.ScoreBeyondLimits:
		return "-"
	case race.ScoreDoomed:
		return "!"
	case race.ScoreCrash:
		return "x"
	default:
		return strconv.Itoa(score)
	}
}

// symbolKey says what a score's symbol means. It is empty for a number.
func symbolKey(score int) string {
	return map[string]string{
		"-": "- is too fast, or stands still",
		"!": "! crashes later, or goes the wrong way",
		"x": "x crashes now",
	}[scoreText(score)]
}
