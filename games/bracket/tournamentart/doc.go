// Package tournamentart draws tournaments that have started: a [Part] at a time as a PNG for Discord, and whole as
// an SVG.
//
// Each format has a layout, which draws on either surface. A PNG is 800 pixels wide, twice the width that a chat
// shows, so its names are cut to fit, and a large tournament is cut into [Sections]. An SVG is as wide as its names
// need. There a match's card is a group with the attribute data-match, and an entrant's name has data-seed.
// A knockout's [CloseUp] is an SVG too, but has a PNG's layout.
//
// No picture relies on colour alone. A user's text is always a label of its own, because a name that runs from right
// to left would change places with the numbers beside it.
package tournamentart
