// Package nonogramcmd is /nonogram, the picture puzzle.
package nonogramcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/session"
)

// These words are in the controls of old messages.
const (
	name = "nonogram"

	actionCell    = "cell"
	actionRow     = "row"
	actionFill    = "fill"
	actionCross   = "cross"
	actionType    = "type"
	actionTyped   = "typed"
	actionHint    = "hint"
	actionUndo    = "undo"
	actionExplain = "explain"
	actionQuit    = "quit"
	actionAgain   = "again"
	actionDaily   = "daily"
)

const startCommand = "nonogram play"

type command struct {
	boards  *nonograms.Store
	discord bot.Messenger
	painter *painter
}

func (c command) starter() turns.Starter[nonograms.Board] {
	return turns.Starter[nonograms.Board]{
		Games: c.boards.Game, Command: name, StartCommand: startCommand, View: c.view, Describe: describe,
		IsPrivate: func(b nonograms.Board) bool { return b.Private }, Begin: nonograms.Board.StartingNow,
	}
}

// New returns the command. It downloads imported files through discord.
func New(boards *nonograms.Store, discord bot.Messenger) bot.Command {
	c := command{boards: boards, discord: discord, painter: new(painter)}
	return bot.Command{
		Definition: definition(),
		Teaches:    "constraint propagation, as rows and columns take turns to settle each other's cells",
		Slash: map[string]bot.Route{
			"play":    bot.Public(c.play),
			"daily":   bot.Private(c.daily),
			"import":  bot.Public(c.importFile).Heavy(),
			"move":    bot.Public(c.changing(typedMove)),
			"hint":    bot.Public(c.changing(askHint)),
			"undo":    bot.Public(c.changing(undo)),
			"show":    bot.Public(c.reading(c.show)),
			"explain": bot.Private(c.reading(explain)),
			"export":  bot.Private(c.reading(export)).ReadOnly(),
			"quit":    bot.Private(c.reading(c.quit)),
		},
		Controls: map[string]bot.Route{
			actionCell:    c.freeMove(tapCell),
			actionRow:     c.freeMove(pickRow),
			actionFill:    c.freeMove(pickCells(nonogram.Fill)),
			actionCross:   c.freeMove(pickCells(nonogram.Cross)),
			actionType:    bot.Form(c.openModal),
			actionTyped:   c.freeMove(modalMove),
			actionHint:    c.freeMove(askHint),
			actionUndo:    c.turn(undo),
			actionAgain:   c.turn(playAgain),
			actionExplain: c.pressed(explain),
			actionQuit:    c.pressed(c.quit),
			actionDaily:   turns.Route(startCommand, c.openDaily),

			turns.ActionReplace: turns.Route(startCommand, c.starter().Replace),
			turns.ActionKeep:    turns.Route(startCommand, c.starter().Keep),
		},
	}
}

// reader answers a request about a board, and change makes a move on one.
type (
	reader func(context.Context, *bot.Request, nonograms.Session) (bot.Message, error)
	change func(*bot.Request, nonograms.Board) (nonograms.Board, error)
)

func (move change) by(req *bot.Request) func(nonograms.Board) (nonograms.Board, error) {
	return func(b nonograms.Board) (nonograms.Board, error) { return move(req, b) }
}

// reading and changing make subcommands, which act on whichever puzzle the player has.
func (c command) reading(read reader) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		player := turns.Player(req)
		s, err := c.boards.Load(ctx, player, player.Present())
		if err != nil {
			return bot.Message{}, refusal(req, err)
		}
		return read(ctx, req, s)
	}
}

func (c command) changing(move change) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		player := turns.Player(req)
		s, err := c.boards.Move(ctx, player, player.Present(), move.by(req))
		if err != nil {
			return bot.Message{}, refusal(req, err)
		}
		return c.view(ctx, req, s)
	}
}

// refusal words an error for a request that has no board to redraw.
func refusal(req *bot.Request, err error) error {
	switch {
	case errors.Is(err, session.ErrEnded):
		return bot.UserError("You have no puzzle here. Start one with " + req.Mention(startCommand) + ".")
	case errors.Is(err, session.ErrReplaced), errors.Is(err, errEarlierRound):
		return bot.UserError("That puzzle was replaced by a newer one. " + req.Mention("nonogram show") + " shows it.")
	case errors.Is(err, nonogram.ErrSolved):
		return bot.UserError("Your puzzle is solved already. Start another with " + req.Mention(startCommand) + ".")
	case errors.Is(err, nonogram.ErrNothingToUndo):
		return bot.UserError("There is no move to undo.")
	}
	return err
}

func (c command) play(ctx context.Context, req *bot.Request) (bot.Message, error) {
	typed := cmp.Or(req.Text(sizeOption), "5")
	size, ok := nonogram.ParseSize(typed)
	if !ok {
		return bot.Message{}, bot.UserError(fmt.Sprintf("I can't read %s as a size. Type a width and a height, such as `10x15`, or one number for a square.", quote(typed)))
	}
	board, err := nonograms.Generated(size, ui.SeedIn(req))
	if err != nil {
		return bot.Message{}, bot.UserError(fmt.Sprintf("I can't make a puzzle of size %s: %v.", quote(typed), err))
	}
	return c.start(ctx, req, board)
}

func (c command) start(ctx context.Context, req *bot.Request, board nonograms.Board) (bot.Message, error) {
	board.Private = req.Private()
	return c.starter().Start(ctx, req, board)
}

func (c command) show(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
	if !req.Bool(textOption) {
		return c.view(ctx, req, s)
	}
	return textView(req, s.State), nil
}

func (c command) quit(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
	last, err := c.boards.End(ctx, turns.Player(req), s.Ref)
	if err != nil {
		return bot.Message{}, refusal(req, err)
	}
	return c.farewell(req, last.State)
}
