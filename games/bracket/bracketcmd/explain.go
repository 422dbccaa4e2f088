package bracketcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/internal/words"
)

// explanation shows each doubling from the bracket of 2 up to this one.
func explanation(size int) (bot.Message, error) {
	var steps []string
	var seeds []int
	for step := bracket.MinSize; step <= size; step *= 2 {
		var err error
		if seeds, err = bracket.Order(step); err != nil {
			return bot.Message{}, err
		}
		steps = append(steps, stepLine(seeds, len(strconv.Itoa(size))))
	}

	lines := []string{
		"Start with 1 against 2. To double a bracket, replace each seed with a match: it gets the opponent that makes the pair " +
			"add up to the new size plus 1, and the odd seed goes first.",
		bot.CodeBlock(steps),
	}
	if size == bracket.MinSize {
		lines = append(lines, "This bracket is the **base case**: it needs no doubling, and every larger one is built from it.")
	} else {
		half := bracket.Favourites(seeds)
		lines = append(lines,
			fmt.Sprintf("In the last step every pair adds up to %d: seed %d became %d-%d, and seed %d became %d-%d.",
				size+1, half[0], seeds[0], seeds[1], half[1], seeds[2], seeds[3]),
			fmt.Sprintf("\nPlaying a round undoes a step: if every favourite wins, the bracket of %s remains. "+
				"So seeds 1 and 2 can meet only in round %d, the final.", words.Commas(size/2), bracket.Rounds(size)),
			fmt.Sprintf("\nThat is **recursion**: a base case, and %s of one rule.", words.Count(len(steps)-1, "use", "uses")),
		)
	}
	return ui.Embed(bot.Card("How the bracket of "+words.Commas(size)+" is built", strings.Join(lines, "\n"))), nil
}

// stepLine lists as many of a bracket's pairs as fit on a phone.
func stepLine(seeds []int, labelWidth int) string {
	line := fmt.Sprintf("%*d:", labelWidth, len(seeds))
	for pair := range slices.Chunk(seeds, 2) {
		longer := fmt.Sprintf("%s %d-%d", line, pair[0], pair[1])
		if len(longer) > ui.PhoneColumns-2 {
			return line + " …"
		}
		line = longer
	}
	return line
}
