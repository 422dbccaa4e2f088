// Package gardens stores everyone's gardens, edits them, and draws them.
// The rules are in package garden, which also says how to add to the catalogue.
//
// # Storage
//
// A garden is one row of the table gardens, with its plan as JSON. An edit is worked out with no
// transaction open, and is saved only if the row is still at the revision that the edit started from.
// The website's edits leave [Receipts] in the same JSON, so that a request which is repeated counts once.
// The picked item, the page, the step and the season are not stored. They are in the ids of
// a message's controls, so looking at a garden writes nothing.
//
// # Caches
//
// A [Planner] stores each result under the SHA-256 hash of what the result was made from, and works the
// result out from that alone. The skyline is the site and its tall shapes. The layout is everything
// but the names and the history.
//
//	Result                             Key                                    Budget
//	A sun map                          Skyline and season                     2 MiB
//	The verdicts on the items          Layout                                 1 MiB
//	The items' hours in other seasons  Layout and season                      0.5 MiB
//	Advice                             Layout and the trees asked about       0.5 MiB
//	A drawing with no item picked      Layout and season                      4 MiB
//	A finished PNG                     Layout, season and the picked item     4 MiB
package gardens
