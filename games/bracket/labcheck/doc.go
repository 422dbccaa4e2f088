// Package labcheck checks the output of a student's own bracket program.
//
// [Read] finds the seeds in the output, and [Diagnose] compares them with the bracket of their count.
//
// # Seeds and labels
//
// Any text may stand between two seeds, so a comma never marks thousands. These numbers are not seeds:
//
//   - A number that names or counts something else, as in "Match 1", "Bracket of 8", "8 players" or "seeds[0]".
//   - The number of a line, as in "1. 1 v 8". A bare first column of 1, 2, 3 … could be seeds as well,
//     so it is dropped only if the rest is then nearer to a whole bracket.
//   - The one number in a remark, as in "Enter the number of players: 8", or the size alone on the first line.
//   - The numbers in a prompt, in a line from the shell or the editor that ran the program, and in a date or a time.
//   - A limit or a range of sizes, as in "up to 64 players".
//   - The smaller rounds, if a program prints every round.
//
// Right seeds are not yet a right output. [Read] also reports a crash, empty places, and the size that the output
// says it has.
//
// No such rules can fit every program, so a verdict should show which seeds were read.
package labcheck
