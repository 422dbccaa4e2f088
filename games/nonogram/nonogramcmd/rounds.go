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

// errEarlierRound means that the pressed message shows a puzzle from before Play again.
var errEarlierRound = errors.New("the control is for an earlier puzzle")

// addressedBoard is a board with the means to make the ids of its controls, in free play or in homework.
type addressedBoard struct {
	nonograms.Board
	freeID func(action, detail string) string
}

func inSession(s nonograms.Session) addressedBoard {
	freeID := func(action, detail string) string { return turns.FreeID(name, action, s.Ref, detail) }
	return addressedBoard{Board: s.State, freeID: freeID}
}

// controlID makes the id of a control that acts on the present board. Play again keeps the session, so the id also
// names the round. The target is a cell, or a row and its ticks, or empty.
func (b addressedBoard) controlID(action, target string) string {
	return b.freeID(action, strconv.Itoa(b.Round)+":"+target)
}

// controlTarget returns the target that controlID put in the pressed control's id.
func controlTarget(req *bot.Request) string {
	_, target, _ := strings.Cut(turns.Detail(req), ":")
	return target
}

// isForCurrentRound reports whether the pressed control was drawn for the board's present round.
func isForCurrentRound(req *bot.Request, b nonograms.Board) bool {
	return strings.HasPrefix(turns.Detail(req), strconv.Itoa(b.Round)+":")
}

// checkPlayable fails if the pressed control is from an earlier round, or the puzzle is solved.
func checkPlayable(req *bot.Request, b nonograms.Board) error {
	switch {
	case !isForCurrentRound(req, b):
		return errEarlierRound
	case b.Solved():
		return nonogram.ErrSolved
	}
	return nil
}

// moveInRound wraps a free move, so that it changes only the unsolved puzzle that its control was drawn for.
func moveInRound(move turns.Move[nonograms.Board]) turns.Move[nonograms.Board] {
	return func(req *bot.Request, b nonograms.Board) (nonograms.Board, error) {
		if err := checkPlayable(req, b); err != nil {
			return b, err
		}
		return move(req, b)
	}
}

// lookInRound wraps a view, so that it sees only the puzzle that its control was drawn for.
func lookInRound(view turns.View[nonograms.Board]) turns.View[nonograms.Board] {
	return func(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
		if !isForCurrentRound(req, s.State) {
			return bot.Message{}, errEarlierRound
		}
		return view(ctx, req, s)
	}
}
