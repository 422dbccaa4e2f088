// Package taskweb puts a game's homework on the website, as package task does in Discord. Both play through the same
// homework.Rules, so a student can change doors at any move.
//
// A game adds the routes of a [Game] to its Pages. Their paths are under the assignment's:
//
//	game := taskweb.Game[goal, maze]{Rules: rules}
//	game.Page(showMaze)           // GET  /servers/SERVER/homework/ASSIGNMENT/maze
//	game.Get("state", sendMaze)   // GET  …/maze/state
//	game.Post("step", step)       // POST …/maze/step, whose handler calls game.Turn or game.Move
//
// The page gives a [Frame] to the templates "homework-head" and "homework", which show the assignment's title, goal,
// deadline and result. A move sends back the fields of Frame.ShownGame, as in free play. The result is drawn by the
// server, so a script reloads the page once the work is finished, or if it gets an answer for another Game.
//
// A game must keep the version a secret, and so may not send the Play's Seed to the browser.
package taskweb
