// Package session saves the games in play: one session for each user, game and server.
//
// A game's author defines a state that encodes as JSON, and makes a [Game] for it with [NewGame].
// [Game.Start] saves a first state, [Game.Turn] and [Game.Move] change it, and [Game.End] deletes it.
//
// # The database is the only truth
//
// A move is saved before it is returned, so a restart is no special case. A button carries a [Ref], which names
// the session's owner, its id and the revision that was shown. There are two kinds of move:
//
//   - A turn applies to one revision, and is saved by one UPDATE on that revision. So the second of two clicks
//     on one button changes nothing, and gets the present state to redraw.
//   - A free move, such as filling a nonogram's cell, applies to the present state. It is applied again if
//     another move is saved first, so quick presses all count.
//
// A write that belongs with a move, such as a score, is committed in the same transaction: see [Game.WithRecord].
//
// # How a session ends
//
// A session ends when its player quits or starts another, when a TA ends it, or when it has been idle for too
// long. The sessions of a paused server do not expire, and the end of the pause moves each last move on by the
// length of the pause. A game in progress is never replaced unasked: Start fails with an [UnfinishedError], and
// [Game.Hold] keeps the new game while the player decides.
//
// # Formats that must last
//
// A session's id is the id of the interaction that started it. States are stored as JSON in the columns
// sessions.state and sessions.held, so a later version must read every state that an earlier one wrote.
// The id of a game's message is saved with the first move on it, so that a TA can take its buttons off.
package session
