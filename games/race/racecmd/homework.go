package racecmd

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

const (
	withinOption  = "within"
	defaultWithin = 5
	// maxWithin keeps every goal inside race.TurnLimit.
	maxWithin = 50

	homeworkVehicle = "kart"
)

// lapGoal is what /assign race asks for.
type lapGoal struct {
	Within int `json:"within"`
}

func (g lapGoal) Title() string { return "Race" }

func (g lapGoal) Text() string {
	lap := "a lap within **" + races.TurnsText(g.Within) + "** of the fewest possible"
	if g.Within == 0 {
		lap = "a **perfect** lap, in the fewest turns possible"
	}
	return "Drive " + lap + ", on a track of your own. You can try as often as you like."
}

// lapPlay is a student's lap. The track is made from the secret seed each time, and is not stored.
// There are no opponents, because a car in the way could put the goal out of reach.
type lapPlay = task.Play[lapGoal, race.Race]

// lap is a play with its track.
type lap struct {
	race.Race
	entry races.Entry
	track *race.Track
	// fewest is the turns of a perfect lap, and allowed the most that reach the goal.
	fewest, allowed int
}

func (c command) lapOf(p lapPlay) (lap, error) {
	l := lap{Race: p.State, entry: races.Entry{Track: race.Random, Seed: p.Seed, Race: &p.State}}
	track, err := c.races.Track(l.entry)
	if err != nil {
		return l, err
	}
	vehicle, _ := race.VehicleNamed(homeworkVehicle)
	if len(l.Cars) == 0 {
		l.Race = race.NewCourse(track, vehicle).TimeTrial()
	}
	l.track, l.fewest = track, track.Search(vehicle).FewestTurns()
	l.allowed = l.fewest + p.Goal.Within
	return l, nil
}

func (l lap) reachesGoal() bool { return l.Player().Finished() && l.Player().Turns() <= l.allowed }

// homeworkTask is /assign race.
func (c command) homeworkTask(store *homework.Store) *task.Task {
	about := fmt.Sprintf("How many turns over a perfect lap still pass (default %d)", defaultWithin)
	game := task.Game[lapGoal, race.Race]{
		Store:       store,
		Name:        name,
		Description: "Set a lap to drive, on a different track for each student",
		Options:     []*ui.Option{ui.IntOption(withinOption, about, 0, maxWithin)},
		ReadGoal: func(req *bot.Request) (lapGoal, error) {
			return lapGoal{Within: int(req.Int(withinOption, defaultWithin))}, nil
		},
		Deal: c.startLap,
		Mark: c.markLap,
		View: c.lapView,
	}
	controls := map[string]bot.Route{
		actionAgain:   game.Move(func(_ *bot.Request, p lapPlay) (race.Race, error) { return c.startLap(p) }),
		actionExplain: game.Look(c.explainLap),
	}
	for arrow := range race.Arrows {
		controls[padKeyFor(arrow).action] = game.Move(c.steerInLap(arrow))
	}
	return game.Task(controls)
}

func (c command) startLap(p lapPlay) (race.Race, error) {
	p.State = race.Race{}
	l, err := c.lapOf(p)
	return l.Race, err
}

func (c command) steerInLap(arrow race.Arrow) task.Move[lapGoal, race.Race] {
	return func(_ *bot.Request, p lapPlay) (race.Race, error) {
		l, err := c.lapOf(p)
		if err != nil {
			return p.State, err
		}
		if l.IsOver() {
			return p.State, turns.ErrStale
		}
		return l.Steer(l.track, arrow)
	}
}

func (c command) markLap(p lapPlay) (*homework.Share, error) {
	l, err := c.lapOf(p)
	if err != nil {
		return nil, err
	}
	if !l.reachesGoal() {
		return nil, nil
	}
	return new(homework.Full()), nil
}

func (c command) lapView(_ context.Context, _ *bot.Request, p lapPlay) (bot.Message, error) {
	l, err := c.lapOf(p)
	if err != nil {
		return bot.Message{}, err
	}
	var card *discordgo.MessageEmbed
	var rows []bot.Row
	if l.IsOver() {
		card = l.resultCard()
		again := ui.Primary("Race again", p.TurnID(actionAgain))
		rows = append(disabledPad(p.TurnID), bot.Row{ui.Button("Explain", p.TurnID(actionExplain)), again})
	} else {
		options := l.Options(l.track)
		card = turnCard(l.track, l.Race, options, l.progressText())
		restart := ui.Button("Restart lap", p.TurnID(actionAgain))
		restart.Disabled = l.Turns == 0
		rows = append(arrowPad(p.TurnID, options), bot.Row{restart})
	}
	card.Footer = &discordgo.MessageEmbedFooter{Text: homeworkVehicle + " · your own track"}
	picture, err := c.races.Picture(l.entry, false)
	const altText = "Your track. The message gives what you need to race as text."
	return ui.EmbedWithPicture(card, ui.PNG("race.png", picture, altText), rows...), err
}

func (l lap) progressText() string {
	text := fmt.Sprintf("**Goal:** finish by turn **%d**. A perfect lap takes %d.\n%d steps to go",
		l.allowed, l.fewest, l.track.Steps(l.Player().State))
	if l.Turns >= l.allowed {
		text += "\n⚠️ This lap is too slow to count. Finish it for practice, or press **Restart lap**."
	}
	return text
}

func (l lap) resultCard() *discordgo.MessageEmbed {
	target := fmt.Sprintf("The goal is %s, and a perfect lap takes %d.", races.TurnsText(l.allowed), l.fewest)
	took := "You took **" + races.TurnsText(l.Player().Turns()) + "**. "
	const advice = "**Explain** shows where you lost turns. The track stays the same when you race again."
	switch {
	case l.reachesGoal():
		return bot.Card("Goal reached 🏁", took+target)
	case l.Player().Finished():
		return bot.Card("Too slow to count", took+target, advice)
	}
	return bot.Card("Out of time", words.Join("\n", crashText(l.Race), target), advice)
}

// explainLap goes over a lap that has ended. It has no Try one or Show the code, whose ids would hold the seed.
func (c command) explainLap(_ context.Context, _ *bot.Request, p lapPlay) (bot.Message, error) {
	l, err := c.lapOf(p)
	if err != nil {
		return bot.Message{}, err
	}
	comparison, hasMoved := l.Compare(l.track)
	if !hasMoved || !l.IsOver() {
		return bot.Message{}, bot.UserError("Finish the lap first.")
	}
	return ui.Embed(comparisonCard(l.track, l.Race, comparison)), nil
}
