// Package pets stores every pet, runs the clock that pets age by, and sends their alerts.
//
// A pet stores the ticks at which it was last fed and played with. Its hunger and boredom are the present
// tick less those, so a tick changes no pet. Each pet also stores "due", the tick of its next alert or of
// its death. The index on that column gives a tick just the pets that it has to look at.
//
// No pet is held in memory. Every operation is one transaction that loads an owner's [Household], gives
// the present tick to the pets that are due, makes its change and saves the difference. A tick does the
// same for the owners whose pets are due. A pet's buttons carry no revision, so quick presses all count.
//
// # The clock
//
// One main clock counts the time that the bot has been running and connected. A server's own tick count is
// the main clock less a distance, which grows while the server is paused, its shard is down or the bot is
// out of it. An owner's count follows their server's in the same way, and stands still during a mute. So a
// tick writes one row, however many servers there are.
//
// Each shard writes the clock's reading to pet_shards. A shard counts as down after 45 s of silence, or
// three quarters of a tick if that is less. The process that runs the clock asks Discord for the bot's
// servers at least every 30 s, and before each tick. With no answer, nothing changes.
//
// The part of the tick that has passed is saved ten times a tick, at least every 15 s, and on a clean stop.
// A crash loses no more than the time since the last save. One save counts at most 30 s or one tick, so a
// sleeping laptop, a change of the wall clock or a database outage adds no burst of ticks. The clock moves
// on only when no pet is left due.
//
// # Alerts
//
// The transaction that finds a pet due also adds a row to pet_alerts, with just the owner and the tick. The
// sender builds the alert from the pets as they are at the moment of sending, so a pet that was cared for
// meanwhile drops out.
//
// The sender sends ten alerts a second, which takes 20 of the 50 requests a second that Discord allows, and
// one alert every 1.1 s in a channel. So 300 direct messages take 30 s, and 300 mentions in one channel take
// 5.5 minutes. Each attempt has its own goroutine and 20 s, so a slow attempt holds up no other.
//
// When an attempt fails:
//
//   - After a 429, a 5xx or no answer, there are up to 12 attempts. The waits double from 1 s (34 minutes in
//     all), or last as long as Discord asks.
//   - After any other refusal, the alert goes to the next place. The direct message comes first, then the
//     adoption channel of each pet in the alert, and then up to three allowed channels. A channel's refusal
//     is logged. A channel that answers with code 50008 is a forum, and later alerts skip it.
//   - A post that went out and met silence, a 502, a 504 or a crash may have arrived. Any other 5xx is taken
//     to mean that nothing was posted.
//
// An alert is never shown twice. Every attempt carries the alert's id as its nonce, which Discord remembers
// for "a few minutes". So an alert that may have arrived is repeated for only 2 minutes, and then given up.
// Giving up sets missed_alert, which the owner's cards show.
package pets
