package guesscmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/lesson"
	"recess/class/live"
	"recess/games/guess"
	"recess/internal/draw"
)

// These words and numbers are in the buttons of old messages. A vote is a set's number, counted from 1.
const (
	actionNumber = "number"

	choiceYes, choiceNo = 0, 1
)

// roomTrick is the number trick for a whole room, in which everyone has their own number and answers the same sets.
type roomTrick struct {
	// Game has the questions, and never any answers.
	Game guess.Game `json:"game"`
	// Current is the index of the set on show, or the number of sets once all are done.
	Current int `json:"current"`

	pool *draw.Pool
}

// liveGame is /live guess.
func liveGame(env class.Env) *live.Game {
	return &live.Game{
		Name:        name,
		Description: "Find the secret number of everyone in the room at once",
		Options:     []*ui.Option{bitsOption(), ui.SeedOption("Replay the questions of an earlier game")},
		Moves:       []live.Move{live.Next},
		ReadSettings: func(req *bot.Request) string {
			return fmt.Sprint(req.Int("bits", guess.DefaultBits), ui.ReadSeed(req))
		},
		Start: startRoomTrick,
		Blank: func() live.State { return &roomTrick{pool: env.Drawing} },
		Receipt: func(vote, choice int) string {
			return fmt.Sprintf("**%s** for question %d", choose(choice == choiceYes, "Yes", "No"), vote)
		},
		OwnViews:     map[string]live.OwnView{actionNumber: showNumber, actionExplain: explainOwn(env.Explainer(name))},
		AfterCatchUp: showNumber,
	}
}

func startRoomTrick(settings string) (live.State, error) {
	var bits int
	var seed uint64
	if _, err := fmt.Sscan(settings, &bits, &seed); err != nil {
		return nil, fmt.Errorf("read the trick's settings: %w", err)
	}
	g, err := guess.New(bits, guess.Classic, seed)
	return &roomTrick{Game: g}, err
}

func (t *roomTrick) Phase() live.Phase {
	if t.Current == t.Game.Questions() {
		return live.Phase{IsOver: true}
	}
	return live.Phase{Vote: t.Current + 1, Moves: []live.Move{live.Next}}
}

func (t *roomTrick) Apply(live.Move, live.Tally) error {
	t.Current++
	return nil
}

// gameOf plays a member's answers, up to the first set that they missed.
func (t *roomTrick) gameOf(sheet live.Sheet) guess.Game {
	g := t.Game
	for !g.Finished() {
		choice, hasAnswered := sheet.Choices[len(g.Answers)+1]
		if !hasAnswered {
			break
		}
		g, _ = g.Answer(choice == choiceYes) // only a finished game refuses an answer
	}
	return g
}

// histogram counts how many members have each number. It leaves out anyone who has missed a set.
func (t *roomTrick) histogram(sheets live.Sheets) (counts []int, total int) {
	counts = make([]int, t.Game.Max()+1)
	for _, sheet := range sheets {
		if result, found := t.gameOf(sheet).Result(); found {
			counts[result.Number]++
			total++
		}
	}
	return counts, total
}

// ownGame returns a member's game, as far as they have answered.
func ownGame(scene live.Scene) (guess.Game, error) {
	var trick roomTrick
	if err := scene.Decode(&trick); err != nil {
		return guess.Game{}, err
	}
	if len(scene.Sheets) == 0 {
		return trick.Game, nil
	}
	return trick.gameOf(scene.Sheets[0]), nil
}

// showNumber answers My number.
func showNumber(_ context.Context, _ *bot.Request, scene live.Scene) (bot.Message, error) {
	g, err := ownGame(scene)
	if err != nil {
		return bot.Message{}, err
	}
	return numberView(scene.Round, g), nil
}

// explainOwn answers the Explain under a member's number.
func explainOwn(explainer lesson.Explainer) live.OwnView {
	return func(ctx context.Context, req *bot.Request, scene live.Scene) (bot.Message, error) {
		g, err := ownGame(scene)
		if err != nil {
			return bot.Message{}, err
		}
		if !g.Finished() { // the member has deleted their data
			return numberView(scene.Round, g), nil
		}
		return explainer.Explain(ctx, req, exampleOf(g), explainClassic(g)), nil
	}
}
