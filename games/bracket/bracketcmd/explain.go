package bracketcmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/internal/words"
)

// explain answers the Explain button.
func explain(_ context.Context, req *bot.Request) (bot.Message, error) {
	size, err := parseSize(req.Argument)
	if err != nil {
		return bot.Message{}, fmt.Errorf("no size in the button's id %q", req.Argument)
	}
	return explanation(size)
}

// explanation shows each doubling, from the bracket of 2 up to the bracket of a size.
func explanation(size int) (bot.Message, error) {
	var steps []string
	var seeds []int
	for stepSize := bracket.MinSize; stepSize <= size; stepSize *= 2 {
		var err error
		seeds, err = bracket.Order(stepSize)
		if err != nil {
			return bot.Message{}, err
		}
		steps = append(steps, stepLine(seeds, len(strconv.Itoa(size))))
	}

	const rule = "Start with 1 against 2. To double a bracket, replace each seed with a match: " +
		"it gets the opponent that makes the pair add up to the new size plus 1, and the odd seed goes first."
	title := "How the bracket of " + words.Commas(size) + " is built"
	text := rule + "\n" + bot.CodeBlock(steps) + "\n" + recursionText(seeds, len(steps)-1)
	return ui.Embed(bot.Card(title, text)), nil
}

// recursionText draws the lesson from a bracket that took some doublings to build.
func recursionText(seeds []int, doublings int) string {
	if doublings == 0 {
		return "This bracket is the **base case**: it needs no doubling, and every larger one is built from it."
	}
	size := len(seeds)
	half := bracket.Favourites(seeds)
	paragraphs := []string{
		fmt.Sprintf("In the last step every pair adds up to %d: seed %d became %d-%d, and seed %d became %d-%d.",
			size+1, half[0], seeds[0], seeds[1], half[1], seeds[2], seeds[3]),
		fmt.Sprintf("Playing a round undoes a step: if every favourite wins, the bracket of %s remains. "+
			"So seeds 1 and 2 can meet only in round %d, the final.", words.Commas(size/2), bracket.Rounds(size)),
		fmt.Sprintf("That is **recursion**: a base case, and %s of one rule.", words.Count(doublings, "use", "uses")),
	}
	return strings.Join(paragraphs, "\n\n")
}

// stepLine lists as many of a bracket's pairs as fit on a phone.
func stepLine(seeds []int, labelWidth int) string {
	line := fmt.Sprintf("%*d:", labelWidth, len(seeds))
	const ellipsisColumns = 2
	for pair := range slices.Chunk(seeds, 2) {
		longer := fmt.Sprintf("%s %d-%d", line, pair[0], pair[1])
		if len(longer) > ui.PhoneColumns-ellipsisColumns {
			return line + " …"
		}
		line = longer
	}
	return line
}
