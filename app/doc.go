// Package app wires the parts of Recess together, for the program and for its tests. It has the one list of games,
// the loop that runs their chores, and the health check and metrics.
//
// # Starting
//
// [Open] opens the database, makes each [class.Feature], builds the bot and the website from the features, and starts
// the chores that do not need Discord. [Serve] then logs in and registers the commands. If registering fails or is
// slow, it connects after 3 seconds all the same and keeps trying, while the last run's commands go on working.
// [Playground] puts the same bot on a stand-in for Discord.
//
// # Stopping
//
// A stop first waits up to 7 seconds for the presses in flight. Then it ends the chores, gives each chore's AtStop
// 2 seconds, and closes the database.
//
// # Health and metrics
//
// /healthz checks the database with a small write, at most once a second. /metrics leaves out the gauges that need
// the database while the database cannot be read.
package app
