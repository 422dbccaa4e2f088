package nonogramcmd

import (
	"cmp"
	"context"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/lesson"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
)

// The name and the actions are in the ids of controls on old messages, so they must not change.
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

	actionToolbarHint    = "toolbar-hint"
	actionToolbarExplain = "toolbar-explain"
)

const (
	startCommand = "nonogram play"
	defaultSize  = "5"
)

// command holds what the handlers of /nonogram need.
type command struct {
	boards    *nonograms.Store
	discord   bot.Messenger
	painter   *painter
	sharer    *sharer
	explainer lesson.Explainer
}

// game tells package turns how to load, show and replace a board.
func (c command) game() turns.Game[nonograms.Board] {
	return turns.Game[nonograms.Board]{
		Sessions:       c.boards.Game,
		Command:        name,
		View:           c.withCredits(c.view),
		StartCommand:   startCommand,
		Describe:       describe,
		IsPrivate:      func(b nonograms.Board) bool { return b.Private },
		Begin:          nonograms.Board.WithClockReset,
		StaleErrors:    []error{errEarlierRound, nonogram.ErrSolved},
		OnPressError:   c.answerPressError,
		OnCommandError: missingBoardError,
	}
}

// newCommand returns /nonogram with its routes.
func newCommand(c command) bot.Command {
	game := c.game()
	return bot.Command{
		Definition: definition(),
		Teaches:    "constraint propagation, as rows and columns take turns to settle each other's cells",
		Intro: &bot.Intro{
			Emoji: "🧩", Title: "Nonogram", Summary: "Find the hidden picture.", Example: "/nonogram play",
		},
		Slash: map[string]bot.Route{
			"play":    bot.Public(c.play),
			"picture": bot.Public(c.playPicture),
			"draw":    bot.Private(linkToDraw),
			"daily":   bot.Private(c.daily),
			"import":  bot.Public(c.importFile).Heavy(),
			"move":    bot.Public(game.MoveCommand(typedMove)),
			"hint":    bot.Public(game.MoveCommand(askHint)),
			"undo":    bot.Public(game.MoveCommand(undo)),
			"show":    bot.Public(game.LookCommand(c.withCredits(c.show))),
			"explain": bot.Private(game.LookCommand(c.explain)),
			"export":  bot.Private(game.LookCommand(c.withCredits(export))).ReadOnly(),
			"quit":    bot.Private(game.LookCommand(c.quit)),
		},
		Controls: map[string]bot.Route{
			actionCell:    game.FreeMove(moveInRound(cycleCell)),
			actionRow:     game.FreeMove(moveInRound(pickRow)),
			actionFill:    game.FreeMove(moveInRound(pickCells(nonogram.Fill))),
			actionCross:   game.FreeMove(moveInRound(pickCells(nonogram.Cross))),
			actionType:    game.Form(openModal),
			actionTyped:   game.FreeMove(moveInRound(modalMove)),
			actionHint:    game.FreeMove(moveInRound(askHint)),
			actionUndo:    game.Turn(undo),
			actionAgain:   game.Turn(playAgain),
			actionExplain: game.Look(lookInRound(c.explain)),
			actionQuit:    game.Look(lookInRound(c.quit)),
			actionDaily:   game.Route(c.openDaily),
			actionShared:  bot.Private(c.playShared).AsCommand(),

			actionToolbarHint:    c.toolbarGame().FreeMove(askHint),
			actionToolbarExplain: c.toolbarGame().Look(c.explain),

			bot.ActionLaunch:    bot.Public(c.play).AsCommand(),
			turns.ActionReplace: game.Replace(),
			turns.ActionKeep:    game.Keep(),
		},
	}
}

func (c command) play(ctx context.Context, req *bot.Request) (bot.Message, error) {
	size := cmp.Or(req.Text(sizeOption), defaultSize)
	board, err := nonograms.GenerateOfTypedSize(size, ui.ReadSeed(req))
	if err != nil {
		return bot.Message{}, err
	}
	return c.start(ctx, req, board)
}

// start makes a new board the player's puzzle. If a puzzle is in progress, start asks first.
func (c command) start(ctx context.Context, req *bot.Request, board nonograms.Board) (bot.Message, error) {
	board.Private = req.Private()
	return c.game().Start(ctx, req, board)
}

func (c command) show(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
	if req.Bool(textOption) {
		message := textView(s.State, card)
		message.Private = isPrivate(req, s.State)
		return message, nil
	}
	return c.view(ctx, req, s)
}

func (c command) quit(ctx context.Context, req *bot.Request, s nonograms.Session) (bot.Message, error) {
	last, err := c.boards.End(ctx, turns.Player(req), s.Ref)
	if err != nil {
		return bot.Message{}, missingBoardError(req, err)
	}
	return c.quitView(ctx, req, last.State)
}
