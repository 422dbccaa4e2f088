// Package racecmd is /race, the pencil game Racetrack, played with buttons.
//
// A player's saved game is a races.Entry. Its message shows the garage, where the race is set up, then a card for
// each turn, and then the result. The text gives all that is needed to race without the picture.
//
// The garage's controls are free moves, so that quick choices all count. The arrows are turns, so that a double
// click moves the car once. The rules accept an arrow that asks too much of the vehicle, but its button is disabled.
//
// # Formats that must last
//
// Controls stay on old messages, so a later version has to read their ids:
//
//	race:action:owner:session:revision          the arrows, again, garage, quit and explain
//	race:action:owner:session:revision:request  replace and keep
//	race:drive:owner:session::vehicle
//	race:action:owner:session::                 track, level, new-track, name, and the modal named
//
// The arrows are up-left, up, up-right, left, coast, right, down-left, down and down-right.
// Package turns describes the other parts of an id.
//
// The example under an Explain is the track, the seed, the vehicle, the car's position and velocity, and then the
// position of each other car:
//
//	oval 1 kart 30 8 2 2 28 7 29 6 28 5
package racecmd
