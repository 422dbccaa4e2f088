// Package task turns a game into homework. It does for an assignment what package turns does for a session.
//
// A game's author fills in a [Game]: its homework.Rules, how to read the goal from /assign, and how to show a state.
// Its methods make the routes of the controls, and [Game.Task] gives what goes in the game's Feature:
//
//	game := task.Game[goal, board]{Rules: rules, ReadGoal: readGoal, …}
//	feature.Homework = game.Task(map[string]bot.Route{"step": game.Move(step), "fresh": game.Fresh()})
//
// Each press loads the member's work, applies the move, marks the new state, and saves the move and the mark
// together. The mark has the time at which the press arrived, however long it then waited for its turn.
//
// A game must keep the version a secret. It may not show or store the Play's Seed, or put it in a control's id.
//
// # Formats that must last
//
//	homework:TASK-ACTION:ASSIGNMENT:ATTEMPT:REVISION:   Play.TurnID
//	homework:TASK-ACTION:ASSIGNMENT:ATTEMPT::DETAIL     Play.FreeID
//
// They have the shape of the ids of package turns, so a move that reads turns.Detail serves free play and homework.
// They name no member, because a control acts on the work of whoever presses it.
package task
