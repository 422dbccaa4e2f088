package task

import (
	"context"
	"errors"
	"time"

	"recess/bot"
	"recess/class/homework"
)

// This file is for a game whose move is worked out long after its press, as by a chore. The game stores the press
// with its time, and the mark gets that time, so neither a queue nor a restart makes anyone late.

// WorkID names one member's work on one assignment.
type WorkID struct{ GuildID, UserID, AssignmentID string }

// WaitingPress is a press whose move has been stored, and not yet worked out.
type WaitingPress struct {
	WorkID
	At time.Time
}

// WorkID names the work that the play is part of.
func (p Play[G, State]) WorkID() WorkID {
	return WorkID{GuildID: p.work.GuildID, UserID: p.work.UserID, AssignmentID: p.work.ID}
}

// request stands in for a press that has been answered.
func (id WorkID) request(arrived time.Time) *bot.Request {
	return &bot.Request{GuildID: id.GuildID, UserID: id.UserID, Arrived: arrived}
}

// IsGone reports whether an error means that the work, or its assignment, has been deleted.
func IsGone(err error) bool {
	return errors.Is(err, errNoWork) || errors.Is(err, homework.ErrNoAssignment)
}

// Load returns some work as it stands.
func (g Game[G, State]) Load(ctx context.Context, id WorkID) (Play[G, State], error) {
	work, err := g.load(ctx, id.request(time.Time{}), id.AssignmentID)
	if err != nil {
		return Play[G, State]{}, err
	}
	return decode[G, State](work)
}

// MoveAsOf saves a move that was asked for at an earlier time.
func (g Game[G, State]) MoveAsOf(ctx context.Context, id WorkID, pressed time.Time, move Move[G, State]) error {
	apply := func(req *bot.Request, work homework.Work) (homework.Work, error) { return g.apply(req, work, move) }
	_, err := g.update(ctx, id.request(pressed), id.AssignmentID, apply)
	return err
}

// Show shows some work as it stands, with its deadline and its result.
func (g Game[G, State]) Show(ctx context.Context, req *bot.Request, id WorkID) (bot.Message, error) {
	play, err := g.Load(ctx, id)
	if err != nil {
		return bot.Message{}, err
	}
	return g.show(ctx, req, play)
}
