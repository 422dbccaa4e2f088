// Package nonogram makes, solves and plays nonograms: pictures that are hidden behind
// the lengths of the black runs in each row and column.
//
// # Solving
//
// overlap.go finds the black cells of an empty line, by pushing its runs to each end. Start reading there.
//
// line.go solves any line. It finds where each run and each gap can be, going forwards and
// then back. A line is a 128-bit set (bitset.go), so each step acts on all its cells at once.
//
// solver.go solves a puzzle. It solves the rows and the columns in turn, and looks again only at
// lines in which a cell has been settled. This is called line logic. It never guesses, so
// reaching the end proves that the puzzle has exactly one solution.
//
// search.go is only for imported puzzles that line logic cannot finish. It backtracks blindly at
// first. If that takes too long, it starts again, and probes both colours of every cell before each guess.
//
// # Generating
//
// generate.go makes the higher half of a random landscape black. Where the solver gets stuck, the
// generator blackens one more cell and goes on. It then solves the result from nothing, so
// no generated puzzle needs a guess. A [History] counts the grids that were thrown away, and the repairs.
//
// # Repairing
//
// repair.go turns a given picture into a puzzle. It flips the cell that helps the stuck solver most, until the solver
// finishes, and then takes back the flips that were not needed. With the effort that is left, it tries every
// smaller set of flips. Packages pictures and photo supply the pictures, from icons and from players' images.
//
// # Hints
//
// The line solver decides which cells follow from the player's marks (hint.go).
// The simplest of eight patterns then puts the reason into words (reasons.go).
//
// # What must not change
//
// People note seeds for their lectures, so a seed must always give the same puzzle at each size.
// TestSeedsKeepTheirPuzzles checks that.
//
// A [Game] is saved as JSON, which later versions must still read. A saved [Puzzle] has only its
// clues, and is solved again when it is loaded, so a player's data export does not give the goal
// away. Only a puzzle that needs guessing stores its goal.
package nonogram
