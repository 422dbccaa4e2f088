package racecmd

import (
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/games/race"
)

// scorePad holds one driver's scores for the nine arrows. They are shown three by three, as the arrows are.
type scorePad struct {
	title  string
	scores [race.Arrows]int
}

// lines returns the pad's title, and then its three rows.
func (p scorePad) lines() [4]string {
	lines := [4]string{p.title}
	for arrow, score := range p.scores {
		lines[1+arrow/3] += fmt.Sprintf("%3s", scoreText(score))
	}
	return lines
}

// scorePadsText puts pads side by side in a code block, above a key to their symbols.
func scorePadsText(pads []scorePad) string {
	const (
		padWidth = 11
		key      = "-# x is a crash, ! has no safe way on, and - is ruled out: too fast, or standing still"
	)
	lines := make([]string, 4)
	for _, pad := range pads {
		for i, line := range pad.lines() {
			lines[i] += fmt.Sprintf("%-*s", padWidth, line)
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return bot.CodeBlock(lines) + "\n" + key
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
