// Package links names the website's pages, for the website and for the messages that lead to it.
package links

import "cmp"

// Direct stands in a path for direct messages, whose server id is empty.
const Direct = "dm"

// Account is where the holder of a link's token sets a username and a password.
func Account(token string) string { return "/account/" + token }

// Server starts the path of each page that belongs to a server. Those of games
// name no player and no game, so they can lead only to the visitor's own.
func Server(guildID string) string { return "/servers/" + cmp.Or(guildID, Direct) }

// Race is the visitor's race.
func Race(guildID string) string { return Server(guildID) + "/race" }

// Nonogram is the visitor's puzzle.
func Nonogram(guildID string) string { return Server(guildID) + "/nonogram" }

// Tournament is a tournament's whole bracket.
func Tournament(guildID, id string) string { return Server(guildID) + "/tournaments/" + id }

// Pet is a pet's place on the home page.
func Pet(id string) string { return "/#pet-" + id }

// Garden is a garden's place on the home page.
func Garden(id string) string { return "/#garden-" + id }
