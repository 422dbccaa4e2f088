// Package moderation has the rules that TAs set for a server, the guard that holds every player to them,
// the log of who did what, and the weekly activity counts.
//
// # The guard
//
// Every command is guarded unless it says Unguarded, so a new game cannot forget. The router calls
// [Store.Admit] before each command, button, modal and autocomplete. Admit makes one prepared query by
// primary keys, and has no cache to go stale. It is asked about the server that owns the game, even when a
// pet's button is pressed in a direct message. A move that has passed the guard is not called back by a
// rule that is made a moment later.
//
// Admit refuses TAs as it does anyone else. Its caller may let a TA use a read-only route during a pause or
// in a closed channel, and then answers privately.
//
// Quiet mode is known only once the guard has answered. A deferral that comes sooner goes by the guard's
// last answer for that server. If that answer is out of date, the placeholder is public, and the reply is
// still private.
//
// A channel has one rule, and a server has at most [MaxChannelRules]. Threads and forum posts follow their parent.
// Only a reset drops the rule of a channel that has been deleted.
//
// # Actions and the log
//
// An action and its entry in the log are one transaction. The copy in the log channel and the direct
// message to the member follow the commit, so a crash in between loses only those two. An action that has
// nothing to do fails with [ErrNoChange], and is not logged.
//
// The log forgets a member [ForgetAfter] after /privacy delete. Each entry carries its own dates for that,
// and a second request keeps the first date. A longer mute keeps the member's id until the mute ends. Entries made
// after the member comes back name them until they ask again.
//
// # Mutes and pauses
//
// The guard compares the time itself, so a mute or a pause ends on time. A chore, [Store.EndOverdueBans], wakes at
// that moment to restart each game's [Clock] and the idle timers. A paused server's sessions do not expire, and the
// end of the pause moves the time of their last move on by the length of the pause. A muted member's sessions still
// grow idle, and their games in direct messages go on.
//
// # Weekly activity
//
// [ActivityCounter] counts the players and the games of the last seven days, for /mod status. The counts gather in
// memory for a second, so that they add no query to a press. One chore saves them, and saves the rest at
// a stop. A crash loses that second. A player's id is stored only if they have a game in the server, or have
// started one since anyone last deleted their data.
package moderation
