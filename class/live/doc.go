// Package live stores live rounds, in which a whole room answers on one message, and says what a game must supply
// to be played as one. Packages livecmd and liveweb are the two doors, and check who may do what.
//
// # Steps and votes
//
// A round goes on in steps. Each step is one [Move] by a TA or the timer, which the game applies to its [State].
// A move names the step that it was made at, so two TAs who press together make one move.
//
// A vote is one chance for the room to answer, such as a question or a turn. The game numbers its votes, and an
// answer's button holds that number. So an answer is saved by one statement, which a crowd commits together.
//
// # What counts
//
// A vote takes every press that reached the bot before the vote closed, even one that is saved just after. No tally
// is stored: each is counted when it is shown, so it is exact. The one exception is a game that [Game.UsesUpVotes].
// Its vote is gone once it has been acted on, and a press that is still waiting then is refused.
//
// # Formats that must last
//
// A round outlives an upgrade, so a later version must read each game's JSON in live_rounds.state, and must number
// the votes and the choices in the same way.
package live
