package racecmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/live"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

const (
	votingRule  = "Everyone votes for an arrow, and the most voted is played."
	stoppedText = "The race has stopped, because nobody voted."
)

// Message shows the turn with its pad, or else the result. The votes that it draws are the last turn's.
func (r *roomRace) Message(scene live.Scene) (bot.Message, error) {
	track, err := r.races.Track(r.Entry)
	if err != nil {
		return bot.Message{}, err
	}
	lap, standings := *r.Entry.Race, standingsText(track, r.Entry)
	var card *discordgo.MessageEmbed
	var pad []bot.Row
	if scene.HasEnded() {
		card = bot.Card(r.verdict(track), lapText(track, r.Entry), standings)
	} else {
		options := lap.Options(track)
		card = turnCard(track, lap, options, standings)
		card.Description = words.Join("\n\n", card.Description, r.lastVotesText())
		idOf := func(arrow race.Arrow) string { return scene.AnswerID(live.ActionAnswer, r.turn(), int(arrow)) }
		pad = padWithIDs(idOf, options)
	}
	if r.IsStopped && !scene.HasEnded() {
		card.Description += "\n\n⏸️ " + stoppedText + " A TA presses **Next** to go on."
		for i, row := range pad {
			pad[i] = ui.DisableRow(row)
		}
	}
	picture, err := r.races.Picture(r.Entry, scene.HasEnded())
	return cardWithPicture(r.Entry, card, picture, pad...), err
}

func (r *roomRace) verdict(track *race.Track) string {
	if !r.Entry.Finished() {
		return "The race ended early"
	}
	return races.Verdict(track, *r.Entry.Race)
}

// lastVotesText draws the last turn's votes in the layout of the pad. Before the first turn, it gives the rule.
func (r *roomRace) lastVotesText() string {
	if r.Last == nil {
		return votingRule
	}
	var lines []string
	for _, row := range r.Last.pad() {
		var line strings.Builder
		for _, cell := range row {
			text := cell.Text + " "
			if cell.IsMarked {
				text = "[" + cell.Text + "]"
			}
			fmt.Fprintf(&line, "%9s", text)
		}
		lines = append(lines, line.String())
	}
	return fmt.Sprintf("**Votes in turn %d:** %s was played.\n%s",
		r.Last.Turn, padKeyFor(r.Last.Winner).emoji, bot.CodeBlock(lines))
}

// pad lays the votes out as the arrows are, and marks the winner.
func (t playedTurn) pad() [][]live.Cell {
	glyphs := []rune("↖↑↗←•→↙↓↘")
	var cells []live.Cell
	for arrow := range race.Arrows {
		text := string(glyphs[arrow]) + " " + strconv.Itoa(t.Votes[arrow])
		cells = append(cells, live.Cell{Text: text, IsMarked: arrow == t.Winner})
	}
	return slices.Collect(slices.Chunk(cells, 3))
}

// Slide shows the track beside the standings and the last turn's votes.
func (r *roomRace) Slide(scene live.Scene) (live.Slide, error) {
	track, err := r.races.Track(r.Entry)
	if err != nil {
		return live.Slide{}, err
	}
	lap := *r.Entry.Race
	var standings []string
	for place, i := range lap.Standings(track) {
		driver := opponentName(lap, i)
		if i == 0 {
			driver = races.LiveryOf(i).Emoji + " " + r.Entry.Name
		}
		standings = append(standings, words.Ordinal(place+1)+" "+driver)
	}
	velocity := cmp.Or(lap.Player().Velocity.InWords(", "), "at rest")
	slide := live.Slide{Title: fmt.Sprint("Turn ", r.turn(), " · Velocity: ", velocity)}
	news := live.Part{Text: votingRule}
	switch crash, hasCrashed := lap.Player().LastCrash(); {
	case scene.HasEnded():
		slide.Title = r.verdict(track)
		news.Text = fmt.Sprintf("The room drove %s. The fewest possible for a lap is %d.",
			races.TurnsText(lap.Player().Turns()), track.Search(lap.Player().Vehicle).FewestTurns())
	case r.IsStopped:
		news.Text = stoppedText
	case r.Last != nil:
		news = live.Part{Heading: fmt.Sprint("Votes in turn ", r.Last.Turn), Grid: r.Last.pad()}
		if hasCrashed && crash.Turn == r.Last.Turn {
			slide.Title = fmt.Sprint("Turn ", r.turn(), " · 💥 That was a crash")
		}
	}
	picture := &live.Picture{
		Description: "The " + r.Entry.Track + " track, with the cars.",
		Draw:        func() ([]byte, error) { return r.races.Picture(r.Entry, scene.HasEnded()) },
	}
	slide.Columns = []live.Column{{{Picture: picture}}, {{Text: strings.Join(standings, "\n")}, news}}
	return slide, nil
}
