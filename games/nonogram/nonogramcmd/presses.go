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
	"recess/session"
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

// route is turns.Route, except that a private board which has gone may be the daily, whose clock runs on.
func (c command) route(handle turns.Handler) bot.Route {
	return turns.Route(startCommand, func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		message, err := handle(ctx, req, ref)
		if gone := errors.Is(err, session.ErrEnded) || errors.Is(err, session.ErrReplaced); !gone || req.PublicMessageID() != "" {
			return message, err
		}
		switch attempt, begun, err := c.boards.Attempt(ctx, turns.Player(req)); {
		case err != nil:
			return bot.Message{}, err
		case begun && !attempt.Solved():
			return bot.Message{Content: "This board has ended or been replaced. Your work on the daily is kept, and " + req.Mention("nonogram daily") + " opens it."}, nil
		}
		return message, err
	})
}

// freeMove, turn and pressed make the routes of controls. One that is out of date changes nothing, says so, and redraws the board.
func (c command) freeMove(move change) bot.Route {
	return c.route(func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		s, err := c.boards.Move(ctx, turns.Player(req), ref, func(b nonograms.Board) (nonograms.Board, error) {
			switch {
			case !isOfRound(req, b):
				return b, errEarlierRound
			case b.Solved():
				return b, nonogram.ErrSolved
			}
			return move(req, b)
		})
		if errors.Is(err, errEarlierRound) || errors.Is(err, nonogram.ErrSolved) {
			s, err = c.boards.Load(ctx, turns.Player(req), ref)
			s.Stale = true
		}
		if typo, ok := errors.AsType[*modalTypoError](err); ok {
			return typo.note(), nil
		}
		if err != nil {
			return bot.Message{}, err
		}
		return c.view(ctx, req, s)
	})
}

func (c command) turn(move change) bot.Route {
	return c.route(func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		s, err := c.boards.Turn(ctx, turns.Player(req), ref, move.by(req))
		if err != nil {
			return bot.Message{}, err
		}
		return c.view(ctx, req, s)
	})
}

func (c command) pressed(read reader) bot.Route {
	return c.route(func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		s, err := c.boards.Load(ctx, turns.Player(req), ref)
		switch {
		case err != nil:
			return bot.Message{}, err
		case !isOfRound(req, s.State):
			s.Stale = true
			return c.view(ctx, req, s)
		}
		return read(ctx, req, s)
	})
}
