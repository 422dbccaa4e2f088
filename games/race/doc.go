// Package race is the pencil game Racetrack. Each turn a driver changes each component
// of their car's velocity by at most 1, and the car moves by that velocity.
//
// Read race.go and move.go for the rules, and driver.go and search.go for the computer's drivers.
//
// # Moves
//
// A move (move.go) walks through every square that the car's path touches, using only whole numbers.
// An arrow that asks more than the vehicle can do (vehicle.go) does what it can, so a held key is
// always a valid move. The /race command turns the buttons of such arrows off.
//
// # Searches
//
// The distance table (distance.go) is a [BreadthFirst] search over points, backwards from the line.
// The [Greedy] and [LookAhead] drivers read it, and so do the standings.
//
// A [Search] (search.go) is a breadth-first search over positions with velocities, also backwards
// from the line. It is made once for a track and a vehicle, so a move by [Searcher] is nine look-ups.
// It leaves out run-ups from behind the line. The tests' forward search allows those, and has
// never found one to be quicker.
//
// # Random tracks
//
// generate.go takes the outline of some blocks of a 4×3 lattice, rounds its corners and lays a road
// along it. A track is thrown away unless every vehicle has a perfect lap of 15 to 30 turns, and a
// second search, which may crash anywhere, finds no lap with a crash that is as quick.
//
// # Adding a track
//
//  1. Put a text file of 24 rows of 36 characters in the folder tracks. [Surface] lists the characters.
//     The line must be one column of at least four points, from wall to wall, and cars cross it to the
//     right. The road must be at least three points wide all the way round.
//  2. Add the file's name, without .txt, to [TrackNames], before [Random].
//  3. Add a description to About, in races/words.go.
//  4. Run this package's tests. They say if the track is too narrow, too long or too short, or rewards a crash.
//  5. The hash in TestTracksAndSeedsKeepTheirShapes covers every drawn track, so replace it with the new hash.
//
// # What must not change
//
// A [Race] is saved as JSON, with each car's trail and its vehicle's limits, but without the track.
// Saved races and records only name their track. So a drawn track must keep its points, and a seed must
// keep its track, which TestTracksAndSeedsKeepTheirShapes checks. The track that a seed gives
// also depends on the limits of the [Vehicles].
package race
