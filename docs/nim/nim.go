// Package nim is the rules of Nim. Two players take turns to remove one or two stones, and the last stone wins.
package nim

import "errors"

// ErrTooFewStones refuses a move that takes more stones than are left.
var ErrTooFewStones = errors.New("there are too few stones left")

// Game is a game against the bot. It is saved as JSON.
type Game struct {
	Stones    int  `json:"stones"`
	BotTook   int  `json:"botTook"`
	PlayerWon bool `json:"playerWon"`
}

// Finished reports whether the last stone has been taken.
func (g Game) Finished() bool { return g.Stones == 0 }

// Take returns the game after the player's move and the bot's answer.
func (g Game) Take(stones int) (Game, error) {
	if stones > g.Stones {
		return g, ErrTooFewStones
	}
	left := g.Stones - stones
	if left == 0 {
		return Game{PlayerWon: true}, nil
	}
	botTakes := left % 3 // whoever leaves a multiple of three can always win
	if botTakes == 0 {
		botTakes = 2
	}
	return Game{Stones: left - botTakes, BotTook: botTakes}, nil
}
