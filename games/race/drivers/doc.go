// Package drivers keeps the students' programs, tests them, and ranks them in each server's league.
// Package script is the language, and package runner runs it.
//
// # Submissions
//
// A league's tracks are made from a secret seed, which is drawn when the league is first used. A [Submission], to the
// league or as homework, is saved before it is run, and a [Worker] runs the saved ones, so a restart loses none. Only
// the process that serves the server's shard does that, and it is also the one that takes the submissions.
//
// A program first drives a public track. A fault there is shown in full, and the lap is kept for Watch. From a secret
// track come only the turns, the steps, and a fault's line and fixed wording, so a program cannot spell the track out.
//
// # What must not change
//
// Entries are not run again, so they compare fairly only while a seed keeps its tracks, and Starlark counts the same
// steps. TestALeagueKeepsItsTracksAndItsSteps checks both.
package drivers
