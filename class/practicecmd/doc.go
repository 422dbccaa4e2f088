// Package practicecmd is /practice, and the buttons under each game's Explain.
//
// The games supply the questions, as values of package quiz, and package practice stores what was shown and how
// it was answered.
//
// # Formats that must last
//
//	practice:answer:SHOWING:CHOICE   A to D, where CHOICE counts from 0
//	practice:another:TOPIC           an empty TOPIC picks one
//	practice:progress:
//	practice:choose:                 the menu of topics
//	practice:launch:
//
// Package lesson has the ids of Try one, Show the code and Post.
package practicecmd
