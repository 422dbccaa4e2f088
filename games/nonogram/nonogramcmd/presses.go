package nonogramcmd

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/turns"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
)

// errEarlierRound is a press on a message that shows the puzzle from before Play again.
var errEarlierRound = errors.New("the control is for an earlier puzzle")

// freeID names the round too, because Play again keeps the session. where is a cell, or a row and its ticks, if the control has either.
func freeID(s nonograms.Session, action, where string) string {
	return turns.FreeID(name, action, s.Ref, strconv.Itoa(s.State.Round)+":"+where)
}

func whereOf(req *bot.Request) string {
	_, where, _ := strings.Cut(turns.Detail(req), ":")
	return where
}

func isOfRound(req *bot.Request, b nonograms.Board) bool {
	return strings.HasPrefix(turns.Detail(req), strconv.Itoa(b.Round)+":")
}

// checkPlayable fails if the pressed control is from an earlier round, or the puzzle is solved.
func checkPlayable(req *bot.Request, b nonograms.Board) error {
	switch {
	case !isOfRound(req, b):
		return errEarlierRound
	case b.Solved():
		return nonogram.ErrSolved
	}
	return nil
}

// moveInRound lets a free move change only the unsolved puzzle that its control was drawn for.
func moveInRound(move turns.Move[nonograms.Board]) turns.Move[nonograms.Board] {
	return func(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
		if err := checkPlayable(req, b); err != nil {
			return b, err
		}
		return move(req, b)
	}
}

// lookInRound lets a view see only the puzzle that its control was drawn for.
func lookInRound(view turns.View[nonograms.Board]) turns.View[nonograms.Board] {
	return func(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
		if !isOfRound(req, s.State) {
			return bot.Message{}, errEarlierRound
		}
		return view(ctx, req, s)
	}
}

// answerPressError hands back mistyped moves. It also tells a player whose private board
// has gone that their daily puzzle is kept, because the daily's clock runs on.
func (c command) answerPressError(ctx context.Context, req *bot.Request, pressErr error) (bot.Message, error) {
	if typo, ok := errors.AsType[*modalTypoError](pressErr); ok {
		return typo.note(), nil
	}
	if !turns.IsGone(pressErr) || req.PublicMessageID() != "" {
		return bot.Message{}, pressErr
	}
	attempt, begun, err := c.boards.Attempt(ctx, turns.Player(req))
	if err != nil {
		return bot.Message{}, err
	}
	if !begun || attempt.Solved() {
		return bot.Message{}, pressErr
	}
	text := "This board has ended or been replaced. " +
		"Your work on the daily is kept, and " + req.Mention("nonogram daily") + " opens it."
	return bot.Message{Content: text}, nil
}
