package drivercmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/internal/words"
)

// submit saves the submission, and then only watches it. It is ranked whatever becomes of the reply.
func (c command) submit(ctx context.Context, req *bot.Request) (bot.Message, error) {
	if err := c.drivers.Submit(ctx, turns.Player(req), req.ID); err != nil {
		return bot.Message{}, err
	}
	ctx, done := req.AllowLongWait()
	defer done()
	whereToLook := req.Mention("driver league") + " will show the result."
	tell := placeTeller(ctx, req, "⏳ Submitted. Your program is ", " in the queue. "+whereToLook)
	left, err := c.drivers.AwaitRank(ctx, turns.Player(req), req.ID, tell)
	var message bot.Message
	if err == nil {
		message, err = c.describeOutcome(ctx, req, left)
	}
	if err != nil && ctx.Err() != nil { // the bot is stopping, or the reply can wait no longer
		return bot.Note("Submitted. Your program keeps its place in the queue, and " + whereToLook), nil
	}
	return message, err
}

// describeOutcome says what has become of the request's submission, given what the student has in the queue now.
func (c command) describeOutcome(ctx context.Context, req *bot.Request, left *drivers.Submission) (bot.Message, error) {
	table, err := c.drivers.Table(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	row, hasEntry := table.Find(req.UserID)
	switch {
	case left != nil && left.ID == req.ID:
		var stands string
		if hasEntry {
			stands = "Your last entry stands: " + describeRank(table, row) + "."
		}
		card := bot.Card("Not entered", describeFailure(req, left.Failure), stands)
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
