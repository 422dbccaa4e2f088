package drivercmd

import (
	"context"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/games/race/races"
	"recess/internal/store"
)

const (
	withinOption = "within"
	// defaultWithin passes the lab's look-ahead on nearly any tracks, and its greedy program on none.
	defaultWithin = 25
	maxWithin     = 100

	// homeworkTracks gives each vehicle one track.
	homeworkTracks = 3
)

// goal is what /assign driver asks for. Within is in percent.
type goal struct {
	Within int `json:"within"`
}

func (g goal) Title() string { return "Driver" }

func (g goal) Text() string {
	margin := fmt.Sprintf("within **%d%%** of the fewest turns possible", g.Within)
	if g.Within == 0 {
		margin = "in the **fewest** turns possible"
	}
	return fmt.Sprintf("Write a program that finishes %d secret tracks of your own, %s in all. "+
		"You can hand in as often as you like.", homeworkTracks, margin)
}

// allowed is the most turns that reach the goal.
func (g goal) allowed(fewest int) int { return fewest * (100 + g.Within) / 100 }

func (g goal) isReachedBy(scores []drivers.Score) bool {
	turns, fewest, unfinished := drivers.Total(scores)
	return len(scores) > 0 && unfinished == 0 && turns <= g.allowed(fewest)
}

// handIn is a student's latest hand-in that has run. Source is kept, for the TAs, only if it reached the goal.
type handIn struct {
	Scores  []drivers.Score  `json:"scores,omitempty"`
	Failure *drivers.Failure `json:"failure,omitempty"`
	Source  string           `json:"source,omitempty"`
}

type play = task.Play[goal, handIn]

func isPassed(p play) bool { return p.Goal.isReachedBy(p.State.Scores) }

// handIns is /assign driver. It implements drivers.Homework.
type handIns struct {
	game    task.Game[goal, handIn]
	drivers *drivers.Store
}

func newHandIns(store *homework.Store, programs *drivers.Store) *handIns {
	h := &handIns{drivers: programs}
	about := fmt.Sprintf("How many percent over the perfect laps still pass (default %d)", defaultWithin)
	h.game = task.Game[goal, handIn]{
		Store:       store,
		Name:        name,
		Description: "Set a program to write, which must drive each student's own secret tracks",
		Options:     []*ui.Option{ui.IntOption(withinOption, about, 0, maxWithin)},
		ReadGoal: func(req *bot.Request) (goal, error) {
			return goal{Within: int(req.Int(withinOption, defaultWithin))}, nil
		},
		Deal: func(play) (handIn, error) { return handIn{}, nil },
		Mark: mark,
		View: h.view,
	}
	return h
}

func (h *handIns) task() *task.Task {
	t := h.game.Task(map[string]bot.Route{actionHandIn: h.game.Look(h.handIn)})
	t.Waiting = listWaiting
	return t
}

func listWaiting(ctx context.Context, db store.Querier, guildID string) (presses []task.WaitingPress, err error) {
	waiting, err := drivers.WaitingHandIns(ctx, db, guildID)
	for _, sub := range waiting {
		presses = append(presses, task.WaitingPress{WorkID: workOf(sub), At: sub.At})
	}
	return presses, err
}

func mark(p play) (*homework.Share, error) {
	if !isPassed(p) {
		return nil, nil
	}
	return new(homework.Full()), nil
}

// handIn queues the program as it is saved at the press, so a wait gives no time to change it.
func (h *handIns) handIn(ctx context.Context, req *bot.Request, p play) (bot.Message, error) {
	show := func(ctx context.Context, _ *drivers.Failure) (bot.Message, error) {
		return h.game.Show(ctx, req, p.WorkID())
	}
	if isPassed(p) {
		return show(ctx, nil)
	}
	return submitAndAwait(ctx, req, h.drivers, submission{
		assignmentID: p.WorkID().AssignmentID,
		receipt:      "Handed in, and it counts from that press.",
		whereToLook:  task.Command,
		describe:     show,
	})
}

func workOf(sub drivers.Submission) task.WorkID {
	return task.WorkID{GuildID: sub.GuildID, UserID: sub.UserID, AssignmentID: sub.AssignmentID}
}

// Courses implements drivers.Homework.
func (h *handIns) Courses(ctx context.Context, sub drivers.Submission) ([]race.Course, error) {
	p, err := h.game.Load(ctx, workOf(sub))
	switch {
	case task.IsGone(err), isPassed(p):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return drivers.SecretCourses(p.Seed, homeworkTracks)
}

// Save implements drivers.Homework.
func (h *handIns) Save(ctx context.Context, sub drivers.Submission, source string, result drivers.Result) error {
	err := h.game.MoveAsOf(ctx, workOf(sub), sub.At, func(_ *bot.Request, p play) (handIn, error) {
		if p.Goal.isReachedBy(result.Scores) {
			return handIn{Scores: result.Scores, Source: source}, nil
		}
		return handIn{Scores: result.Scores, Failure: result.Failure}, nil
	})
	if task.IsGone(err) {
		return nil
	}
	return err
}

func (h *handIns) view(ctx context.Context, req *bot.Request, p play) (bot.Message, error) {
	if isPassed(p) {
		return ui.Embed(bot.Card("Goal reached 🏁", describeScores(p))), nil
	}
	waiting, err := h.drivers.LastSubmission(ctx, turns.Player(req), p.WorkID().AssignmentID)
	if err != nil {
		return bot.Message{}, err
	}
	next := "**Edit** your program, and try it with " + req.Mention("driver test") + " in each vehicle. " +
		"**Hand in** then runs it on your secret tracks."
	if waiting != nil {
		next = "⏳ Your hand-in of " + ui.RelativeTime(waiting.At) + " is still in the queue. It counts from then."
	}
	card := bot.Card("Program a race car", p.Goal.Text(), next, editorLink(req))
	switch {
	case p.State.Failure != nil:
		card = bot.Card("The program stopped", describeFailure(req, p.State.Failure), next)
	case len(p.State.Scores) > 0:
		card = bot.Card("Not there yet", describeScores(p), next)
	}
	edit := ui.Button("Edit", editID(drivers.Setup{}.WithDefaults()))
	return ui.Embed(card, bot.Row{edit, ui.Primary("Hand in", p.FreeID(actionHandIn, ""))}), nil
}

func describeScores(p play) string {
	const row = "%-8s %10v %8v"
	table := []string{fmt.Sprintf(row, "Vehicle", "Turns", "Perfect")}
	for _, score := range p.State.Scores {
		took := "unfinished"
		if score.IsFinished {
			took = strconv.Itoa(score.Turns)
		}
		table = append(table, fmt.Sprintf(row, score.Vehicle, took, score.Fewest))
	}
	total, fewest, unfinished := drivers.Total(p.State.Scores)
	summary := "Your program took **" + races.TurnsText(total) + "** in all."
	if unfinished > 0 {
		summary = "Your program must finish every track."
	}
	return summary + " The goal is " + races.TurnsText(p.Goal.allowed(fewest)) + " or fewer.\n" + bot.CodeBlock(table)
}
