// Package petcmd is /pet, and the alerts that pets send through Discord.
//
// Package pets stores the pets, runs their clock and decides when an alert is due. This package parses the commands,
// draws the cards, and words the alerts. No tick redraws a card, so each card says which tick it shows.
//
// Pets live in a server, but their alerts arrive in direct messages. So a control's id names the server, and a
// command in a direct message means the only server where the user has pets. That server's mutes and pauses apply.
//
// # Formats that must last
//
// Controls stay on old messages, so a later version has to read their ids:
//
//	pet:action:server:owner:pet  feed, play, read, explain, release and keep
//	pet:action:server:owner:     all, and the select menu show
//	pet:action:kind              kind, which opens the form for a name, and adopt, which is that form
//	pet:action:                  launch and another
//
// A pet's id is the id of the interaction that adopted it. No id has a revision, so quick presses all count.
//
// The buttons under an Explain carry the pet as it was then: its kind, intelligence, hunger and boredom, the tick,
// and the number of living pets in its server. An example is "tiger 10.06 53 13 3 20".
package petcmd
