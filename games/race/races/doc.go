// Package races keeps the races in play: each player's entry, the tracks with their pictures, and the records.
// The rules are in package race, which also says how to add a track.
//
// An [Entry] is a session, saved as JSON, which later versions must still read. It names its track, and the
// track is read or generated again when it is needed. The last 320 tracks stay in memory with
// their searches, and so do the backgrounds of the last 16 tracks that were drawn.
//
// A finished lap is saved in the table race_bests, in the same transaction as its last move.
package races
