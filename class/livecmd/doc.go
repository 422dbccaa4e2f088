// Package livecmd is /live, with which a TA runs a whole room from one message. Package live stores the rounds,
// and each game supplies its own rules and cards.
//
// Every press on the message is a [bot.Crowd] route: it is saved and answered by itself, and shares a redraw.
// A refused press asks for a redraw too, which mends a message that has missed an edit.
//
// # The timer
//
// One chore makes the timers' moves, for the servers of its shard. A timer that runs out during a pause,
// or where games are off, is dropped, and the question waits for a TA. After a restart or a spell
// offline, a timer has at least half its time again.
//
// # Formats that must last
//
// Buttons stay on old messages, so a later version has to read these ids. Each is live:action:argument, and the
// parts of an argument are separated by spaces.
//
//	GAME-answer, GAME-catch-up   round vote choice
//	guess-number, guess-explain,
//	quiz-score                   round
//	reveal, again, next, end     round step
//	GAME-replace                 the running round, and then the game's settings
//	keep                         nothing
//	credit                       round
//	credit-part, credit-right,
//	credit-points, credit-section (selects)
//	                             round points section, where section is a classcmd.SectionCode
package livecmd
