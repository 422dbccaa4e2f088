// Package quiz says what a practice question is. A question is a pure value: a topic and a seed go in, and the
// text, the options, the right answer and the feedback come out. The package knows no game and no Discord.
//
// # Writing a question
//
// A game lists its [Form] values in its feature, and package app gathers them in one [Bank]. A form draws some
// numbers, runs the game's real rules on them, and returns a [Draft]: the right answer, and the answers that real
// mistakes lead to. [Form.Ask] drops any repeats, keeps up to three mistakes, and shuffles the options.
//
// Every text is plain, except that `backticks` may set off code. No text holds anything that a user typed.
// Listings are in the pseudocode that package quiztest runs, at most [Columns] wide.
//
// quiztest.Check tests a form on a thousand seeds, against a second computation that reads only what a student sees.
package quiz
