package drivercmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/internal/words"
)

func (c command) submit(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return submitAndAwait(ctx, req, c.drivers, submission{
		receipt:     "Submitted.",
		whereToLook: "driver league",
		describe: func(ctx context.Context, failure *drivers.Failure) (bot.Message, error) {
			return c.describeOutcome(ctx, req, failure)
		},
	})
}

// submission is what differs between the league and homework.
type submission struct {
	assignmentID string
	// receipt begins the reply while the program waits, and whereToLook is the command that will have the result.
	receipt, whereToLook string
	describe             func(context.Context, *drivers.Failure) (bot.Message, error)
}

// submitAndAwait saves a submission, and then only watches it. It is run whatever becomes of the reply.
func submitAndAwait(ctx context.Context, req *bot.Request, store *drivers.Store, s submission) (bot.Message, error) {
	sub := drivers.Submission{
		ID: req.ID, At: req.Arrived, GuildID: req.GuildID, UserID: req.UserID, AssignmentID: s.assignmentID,
	}
	if err := store.Submit(ctx, sub, req.Username); err != nil {
		return bot.Message{}, err
	}
	ctx, done := req.AllowLongWait()
	defer done()
	later := req.Mention(s.whereToLook) + " will have the result too."
	tell := placeTeller(ctx, req, "⏳ "+s.receipt+" Your program is ", " in the queue. "+later)
	failure, err := store.Await(ctx, sub, tell)
	var message bot.Message
	if err == nil {
		message, err = s.describe(ctx, failure)
	}
	if err != nil && ctx.Err() != nil { // the bot is stopping, or the reply can wait no longer
		return bot.Note(s.receipt + " Your program keeps its place in the queue, and " +
			req.Mention(s.whereToLook) + " will have the result."), nil
	}
	return message, err
}

// describeOutcome says what has become of the request's submission to the league.
func (c command) describeOutcome(ctx context.Context, req *bot.Request, failure *drivers.Failure) (bot.Message, error) {
	table, err := c.drivers.Table(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	row, hasEntry := table.Find(req.UserID)
	switch {
	case failure != nil:
		var stands string
		if hasEntry {
			stands = "Your last entry stands: " + describeRank(table, row) + "."
		}
		card := bot.Card("Not entered", describeFailure(req, failure), stands)
		return ui.Embed(card, bot.Row{ui.Primary("Edit", editID(drivers.PublicSetup()))}), nil
	case row.SubmissionID != req.ID:
		return bot.Note("This submission has been replaced by a newer one, or deleted."), nil
	}
	result := fmt.Sprintf("You are %s over the %d secret tracks, and %s.",
		describeRank(table, row), drivers.LeagueTracks, words.Count(row.Steps, "computing step", "computing steps"))
	if row.Unfinished > 0 {
		result += fmt.Sprintf("\nUnfinished laps: %d, which count %d each.", row.Unfinished, race.TurnLimit)
	}
	landmarks := fmt.Sprintf("🚩 Greedy takes %d, Look-ahead %d, and Search %d, which is perfect.",
		table.Landmark(race.Greedy).Turns, table.Landmark(race.LookAhead).Turns, table.Landmark(race.Searcher).Turns)
	card := bot.Card("Entered in the league", result, landmarks, req.Mention("driver league")+" shows the table.")
	return ui.Embed(card, bot.Row{watchButton()}), nil
}
