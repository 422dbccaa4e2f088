// Package turns connects the buttons of a game to the player's saved session.
//
// Every press goes through the same steps: read the control's id, check the owner, load the session, apply the
// move, save it, and redraw the message. A [Game] does those steps, so a game's author writes only the moves and a
// view:
//
//	game := turns.Game[Counter]{
//		Sessions: session.NewGame[Counter](sessions, "count"),
//		Command:  "count",
//		View:     view,
//	}
//	controls := map[string]bot.Route{
//		"add":  game.Turn(add),
//		"quit": game.Quit(quitView),
//	}
//
// The slash command calls [Game.Start], and the view gives each button an id from [ButtonID] or [FreeID].
//
// # Kinds of control
//
//   - [Game.Turn] applies a move to the revision that the button was drawn with. Of two clicks on one button, the
//     second is stale: it changes nothing, says so, and redraws the present state.
//   - [Game.FreeMove] applies a move to the present state, so that quick presses all count, as on a nonogram's cells.
//   - [Game.Look] changes nothing, as Explain does.
//   - [Game.Form] opens a modal. The modal's answer is then a turn or a free move.
//   - [Game.Quit] ends the session.
//
// A press by someone else is refused privately. A press on a game that has ended, or has been replaced, turns the
// message into a line that says so.
//
// # Replacing a game
//
// A state that has an InProgress method is never replaced without asking. [Game.Start] saves the new game beside the
// old game, and asks. Such a game routes [ActionReplace] to [Game.Replace], and [ActionKeep] to [Game.Keep].
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. They hold nothing secret.
// A session's id is the id of the interaction that started it.
//
//	command:action:owner:session:revision          ButtonID
//	command:action:owner:session::detail           FreeID
//	command:action:owner:session:revision:request  Replace and Keep, where request is the new session's id
package turns
