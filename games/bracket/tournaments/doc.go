// Package tournaments stores every server's tournaments, decides who may do what in them, and makes their
// CSV files. The rules of play are in package bracket, and the pictures in package tournamentart.
//
// # State
//
// Only the reported steps and the Swiss pairings are saved. Loading replays them, and the rest follows from that.
// They are JSON in the column tournaments.progress, so a later version must still read those fields.
// A tournament's id is the id of the interaction that made it.
//
// # Changes
//
// A change is one transaction that checks the actor's rights, and writes any entry in the moderation log.
// A whole class may press Join at once, so [Store.Join] and [Store.Leave] find the member and the name by
// index, and load no other entrant.
//
// A stale press does no harm. A [Result] names its match, so a repeat cannot win the next match too. An undo
// carries a checksum of the results that it listed, so results elsewhere in the bracket do not spoil it.
// Buttons stay on old messages, so the checksums, and the order that a shuffle's seed gives, must not change.
//
// # Listed places
//
// An organiser can list a place for someone, by name or from the class list. A student who is linked to the class
// list takes their own place with [Store.Join]. Anyone else can only match a place by display name, which proves
// nothing, so they make a [PlaceRequest] that waits for an organiser. A request goes when its place is taken, removed
// or renamed, and when the tournament finishes. A claim, in this package, is something else: an unconfirmed result.
//
// A place from the class list has the student's public name and their number in the list, but no ID or email.
//
// # Public messages
//
// Each tournament remembers up to [MaxMessages] of its public lobbies and boards, so that they can be
// redrawn after a change.
package tournaments
