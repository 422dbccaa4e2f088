// Package guesscmd is /guess, the binary number trick. It is the smallest game, and the best one to copy.
//
// The rules are in package guess, package turns loads and saves the games, and package guessweb has the game's
// pages. What is left for this package is:
//
//   - feature.go: what the game adds to Recess
//   - command.go: the slash command, and the move behind each button
//   - view.go: the message that shows a saved game
//   - explain.go: what the Explain button says
//   - lesson.go: what Try one and Show the code make of the same game
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read their ids:
//
//	guess:action:owner:session:revision
//
// The action is yes, no, undo, again, quit or explain. A session's id is the id of the interaction that started it.
// The start button is guess:launch:, and exampleOf gives the format of the example under an Explain.
package guesscmd
