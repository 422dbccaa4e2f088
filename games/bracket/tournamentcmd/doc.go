// Package tournamentcmd is /tournament, which runs tournaments of every format in a server. Package tournaments
// stores them and decides who may do what.
//
// A tournament's message is a lobby while it takes entries, and a board once it has started. Its organisers are its
// creator and the TAs.
//
// # A typed command
//
// The name option can be left out, so a typed command must choose its tournament. It first works out a plan of what
// it would do in each likely tournament. A plan fits in a button's id, so asking first and acting at once run the
// same code. Among the tournaments where the command can apply:
//
//   - It goes ahead in the one tournament that the member created or plays in. A finished tournament counts only if
//     it changed last. If the member has several, it asks.
//   - It asks rather than take the member's own tournament that finished over a day ago, if someone else's applies
//     too. Show and next ask rather than take a finished tournament while another is open.
//   - If only someone else's applies, report, forfeit, undo and seed ask unless the whole name was given. Export asks
//     if no name was given.
//
// The name option also matches the beginnings of words.
//
// A report by a typed name, or a forfeit, may be a repeat if the entrant's last match was decided under a minute ago.
// Before the start, a forfeit may be a repeat if another entrant has just been removed. Such a command asks first.
//
// A typed name reports only a match that is open, or that has a claim. Any other needs its suggestion.
//
// # Public messages
//
// Five public lobbies or boards are remembered for each tournament, and are redrawn after every change. An organiser's
// message outranks a student's. A message that is pushed out gives up its names for a Refresh button. A redraw loads
// the tournament only when its turn comes, so it never shows an older state. A change pings, in at most one message,
// only the players whose match it has made ready, or the creator if it begins a dispute.
//
// # Listed places
//
// A member who asks for a place that an organiser listed waits for an answer. Messages call that a claim, but the code
// calls it a request, because a claim is also an unconfirmed result. While any wait, the lobby or board lists them and
// has two more buttons. Accept all takes only the requests that its message had counted. Review claims opens a private
// list, with menus that accept or refuse single requests.
//
// # A stale press
//
// A button says exactly what it will do, so a late or a second press can do nothing else. A report names both seeds
// and which meeting of theirs it is, and so can decide only that match, where the first result stands. An undo's button
// has a checksum of what it listed, so results elsewhere do not spoil it. A seed in a button comes with a checksum of
// its holder's name, because seeds shift before the start.
// A shuffle's Undo fails once someone has left or been moved.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. Each is tournament:action:id, and then some
// numbers, where a missing one counts as 0. The id is that of the interaction that made the tournament.
//
//	join, leave, add, shuffle, page   page, counted from 0
//	added (a modal)                   page
//	refresh                           page:section, where -1 follows the page, and 0 is the last rounds
//	                                  or the top of the standings
//	section (a select)                page:menu
//	accept-all                        page:the Number of the last place request shown
//	review, review-page               page of the list of place requests
//	accept, refuse (selects)          page of that list, and each value is a request's Number
//	report, confirm, dispute          a result: winner:loser:meeting:draw, and then any score as two numbers
//	pending                           page of the pending list
//	settle, ask-withdraw              that page, and then a result
//	withdraw                          that page, and then seed:checksum:match
//	start-fewer                       Swiss rounds
//	take-back, undo                   match:seed:forfeit:checksum, where forfeit is 0 or 1
//	seed                              seed:checksum:new seed
//	forfeit                           seed:checksum:match
//	unshuffle                         random seed:entrants:checksum
//	start, next, explain, show,
//	export, ask-cancel, cancel, keep  no numbers
//
// The start button is tournament:launch: and its form is tournament:create:. Neither names a tournament.
// The example for Try one and Show the code is the count of entrants, as in "11".
//
// The controls of a list's preview have the ids of package rosterpreview, and so do its save-roster and save-names.
package tournamentcmd
