package guesscmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/live"
	"recess/games/guess"
	"recess/internal/words"
)

const (
	isItHere     = "Is your number here?"
	finaleTitle  = "I know your numbers"
	halvingTitle = "Each answer halved what was left"
)

// Message shows the set that is open, or else what the room was thinking of.
func (t *roomTrick) Message(scene live.Scene) (bot.Message, error) {
	if scene.HasEnded() {
		return t.finaleView(scene)
	}
	text := words.Join("\n\n",
		t.rules()+"\nAnswer truthfully. Only you will see your number.",
		"**"+isItHere+"**\n"+numberGrid(t.Game.Set(t.Current), t.Game.Max())+"\n"+t.progressText())
	return card(t.Game, t.heading(), text, yesAndNo(scene.Round, live.ActionAnswer, t.Current)), nil
}

func (t *roomTrick) heading() string {
	return fmt.Sprintf("Question %d of %d", t.Current+1, t.Game.Questions())
}

func (t *roomTrick) rules() string {
	return fmt.Sprintf("Everyone: think of your own number from 0 to %d.", t.Game.Max())
}

// possibleAfter is how many numbers a member could still have, after some answers.
func (t *roomTrick) possibleAfter(answers int) int { return (t.Game.Max() + 1) >> answers }

// progressText shows the halving so far, as in "32 → 16 → 8".
func (t *roomTrick) progressText() string {
	var steps []string
	for answers := range t.Current + 1 {
		steps = append(steps, strconv.Itoa(t.possibleAfter(answers)))
	}
	return "Numbers that could be yours: " + strings.Join(steps, " → ")
}

func yesAndNo(round live.Round, action string, question int) bot.Row {
	return bot.Row{
		ui.Success("Yes", round.AnswerID(action, question+1, choiceYes)),
		ui.Danger("No", round.AnswerID(action, question+1, choiceNo)),
	}
}

// finaleView shows the histogram and the halving. Yes and No keep their places, for a late press.
func (t *roomTrick) finaleView(scene live.Scene) (bot.Message, error) {
	counts, total := t.histogram(scene.Sheets)
	text := words.Join("\n\n",
		"Press **My number** to see yours. If you missed a question, I'll ask it first.",
		"**"+halvingTitle+"**\n"+bot.CodeBlock(t.halvingTable(scene))+"\n"+favouritesText(counts, total))
	message := card(t.Game, t.finaleHeading(), text,
		ui.DisableRow(yesAndNo(scene.Round, live.ActionAnswer, t.Current)),
		bot.Row{ui.Primary("My number", scene.ControlID(actionNumber))})
	if total == 0 {
		return message, nil
	}
	picture, err := drawHistogram(t.pool, counts)
	file := ui.PNG("numbers.png", picture, histogramDescription)
	return ui.EmbedWithPicture(message.Embeds[0], file, message.Rows...), err
}

func (t *roomTrick) finaleHeading() string {
	if t.Current < t.Game.Questions() {
		return "The trick ended at question " + strconv.Itoa(t.Current+1)
	}
	return finaleTitle
}

// halvingTable has a heading, and then a row for each set that was asked, with how it split the room and the numbers.
func (t *roomTrick) halvingTable(scene live.Scene) []string {
	table := []string{"Q  Yes   No  Possible"}
	for question := range scene.Vote {
		tally := scene.Tally(question + 1)
		table = append(table, fmt.Sprintf("%d %4d %4d  %3d → %d",
			question+1, tally[choiceYes], tally[choiceNo], t.possibleAfter(question), t.possibleAfter(question+1)))
	}
	return table
}

// favouritesText is the histogram in words: the few numbers that most members share.
func favouritesText(counts []int, total int) string {
	const maxListed = 5
	if total == 0 {
		return "Nobody answered every question."
	}
	var numbers []int
	for number, count := range counts {
		if count > 1 {
			numbers = append(numbers, number)
		}
	}
	slices.SortStableFunc(numbers, func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
	var listed []string
	for _, number := range numbers[:min(len(numbers), maxListed)] {
		listed = append(listed, fmt.Sprintf("%d (×%d)", number, counts[number]))
	}
	found := "I found " + words.Count(total, "number", "numbers") + "."
	if len(listed) == 0 {
		return found
	}
	return found + " The commonest: " + words.List(listed) + "."
}

// numberView tells one member their number, or asks the first set that they missed.
func numberView(round live.Round, g guess.Game) bot.Message {
	if question := len(g.Answers); !g.Finished() {
		title := fmt.Sprintf("You missed question %d of %d", question+1, g.Questions())
		return card(g, title, questionText(g), yesAndNo(round, live.ActionCatchUp, question))
	}
	title, text := resultText(g)
	return card(g, title, text, bot.Row{ui.Button("Explain", round.ControlID(actionExplain))})
}

// Slide shows the set that is open, or else the histogram beside the halving.
func (t *roomTrick) Slide(scene live.Scene) (live.Slide, error) {
	if scene.HasEnded() {
		return t.finaleSlide(scene), nil
	}
	set := t.Game.Set(t.Current)
	var grid [][]live.Cell
	for numbers := range slices.Chunk(set, gridColumns(set)) {
		var row []live.Cell
		for _, n := range numbers {
			row = append(row, live.Cell{Text: strconv.Itoa(n)})
		}
		grid = append(grid, row)
	}
	return live.Slide{Title: t.heading(), Columns: []live.Column{
		{{Text: t.rules()}, {Heading: isItHere, Text: "Press Yes or No in Discord."}, {Text: t.progressText()}},
		{{Grid: grid}},
	}}, nil
}

func (t *roomTrick) finaleSlide(scene live.Scene) live.Slide {
	counts, total := t.histogram(scene.Sheets)
	histogram := live.Part{Text: favouritesText(counts, total)}
	if total > 0 {
		histogram.Picture = &live.Picture{
			Description: histogramDescription,
			Version:     total,
			Draw:        func() ([]byte, error) { return drawHistogram(t.pool, counts) },
		}
	}
	return live.Slide{
		Title:   t.finaleHeading() + " · Press My number in Discord",
		Columns: []live.Column{{histogram}, {{Heading: halvingTitle, Listing: t.halvingTable(scene)}}},
	}
}
