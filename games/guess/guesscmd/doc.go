// Package guesscmd is /guess, the binary number trick. It is the smallest game, and the best one to copy.
//
// The rules are in package guess, and package turns loads and saves the games. What is left for this package is:
//
//   - feature.go: what the game adds to Recess
//   - command.go: the slash command, and the move behind each button
//   - view.go: the message that shows a saved game
//   - explain.go: the lesson behind the Explain button
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read their ids:
//
//	guess:action:owner:session:revision
//
// The action is yes, no, undo, again, quit or explain. A session's id is the id of the interaction that started it.
package guesscmd
