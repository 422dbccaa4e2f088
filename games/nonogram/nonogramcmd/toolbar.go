package nonogramcmd

import (
	"cmp"
	"context"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/nonogram/nonograms"
)

const toolbarText = "-# Help with the puzzle above"

// needsToolbar reports whether a board has no room for Hint and Explain, and is being shown on a new message or
// for the first time. The toolbar is then a message of its own, just under the cells.
func needsToolbar(req *bot.Request, b nonograms.Board) bool {
	isFirstShown := !req.IsControl() || req.Subcommand() == turns.ActionReplace || req.Subcommand() == turns.ActionKeep
	return isFirstShown && !b.Solved() && cellsFillEveryRow(b.Puzzle.Size())
}

// toolbar has Hint and Explain. Their ids name no round, so one toolbar serves each puzzle after Play again too.
func toolbar(s nonograms.Session, text string) bot.Message {
	return bot.Message{Content: text, Rows: []bot.Row{{
		ui.Button("Hint", turns.FreeID(name, actionToolbarHint, s.Ref, "")),
		ui.Button("Explain", turns.FreeID(name, actionToolbarExplain, s.Ref, "")),
	}}}
}

// toolbarGame makes routes that redraw the toolbar, where a hint's reason then stays while the player follows it.
func (c command) toolbarGame() turns.Game[nonograms.Board] {
	view := func(_ context.Context, _ *bot.Request, s nonograms.Session) (bot.Message, error) {
		return toolbar(s, cmp.Or(hintText(s.State.Hint), toolbarText)), nil
	}
	return turns.Game[nonograms.Board]{Sessions: c.boards.Game, Command: name, View: view, StartCommand: startCommand}
}
