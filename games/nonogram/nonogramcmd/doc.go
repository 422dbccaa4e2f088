// Package nonogramcmd is /nonogram, the picture puzzle. The rules are in package nonogram, and package nonograms
// stores the boards.
//
// # Controls
//
// A board's controls depend on its size, because a message has room for only five rows of them:
//
//   - Up to 5×5, each cell is a button. Five rows of cells leave no room for Hint and Explain, so those
//     follow on a toolbar, which is a private message of its own.
//   - Up to 25×25, one menu picks a row, and two more menus fill and cross that row's cells.
//   - Any board without cell buttons has Type moves, which opens a modal. Its three fields make one move, in which
//     fill beats cross, and cross beats clear. One mistyped cell refuses the whole move.
//
// Marking cells is a free move, so quick presses all count. Undo and Play again are turns, so a double click acts
// once. Package turns explains both.
//
// A board of over 900 cells is slow to draw, so each player gets only one picture of such a board at a time.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. Each starts with "nonogram:action:".
//
//	owner:session:revision          undo, again, daily
//	owner:session:revision:request  replace, keep
//	owner:session::round:target     cell, row, fill, cross, type, hint, explain, quit, and the modal typed;
//	                                also keep under the daily's question, and daily on older messages
//	owner:session::                 toolbar-hint, toolbar-explain
//	puzzle                          shared
//
// The round counts the presses of Play again. The target is a cell (B2), or a row with the ticks that its menu
// showed (3:01100), or empty.
//
// The example under an Explain (see package lesson) is "LENGTH CLUE LENGTH CLUE ROW", as in "5 4 5 3,1 01101".
// The first line is the one that Explain works through, and the second is the one that Try one asks about.
// The row has a 1 for each cell that the player has filled. A missing line is "0 -", and a missing row is "-".
// An example holds only clues and the player's own marks, and no marks at all from a daily puzzle.
package nonogramcmd
