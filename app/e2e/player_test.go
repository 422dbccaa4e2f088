package e2e

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"testing"

	"recess/bot/sandbox"
)

// player is a student who follows a game's script, and knows what the database should hold.
type player struct {
	*student
	game game
	// savedMoves counts the moves that are known to be saved.
	savedMoves int
	// inDoubt is set if the last move got no reply.
	inDoubt bool
	// viewIsStale is set if a move got no reply, and then proved to be saved.
	viewIsStale bool
}

// newPlayers makes a class in which each server has one player of each game.
func newPlayers(t testing.TB, count int, database string) (*class, []*player) {
	t.Helper()
	c := newClass(t, newWorld(count, len(allGames())), database)
	return c, c.dealGames()
}

// dealGames gives the games to the students in turn.
func (c *class) dealGames() (players []*player) {
	games := allGames()
	for n := range c.Users {
		players = append(players, &player{student: c.student(n), game: games[n%len(games)]})
	}
	return players
}

func (p *player) String() string {
	return fmt.Sprintf("%s (%s, after %d moves)", p.User.Name, p.game.name, p.savedMoves)
}

// move makes the next move. If the move gets no reply, call audit before the next.
func (p *player) move(ctx context.Context) error {
	if err := p.catchUp(ctx); err != nil {
		return err
	}
	err := p.game.move(ctx, p.student, p.savedMoves)
	p.inDoubt = errors.Is(err, sandbox.ErrNoAnswer)
	if err == nil {
		p.savedMoves++
	}
	return err
}

// catchUp replaces a stale view. It must make no move, which the next audit would find.
func (p *player) catchUp(ctx context.Context) (err error) {
	if !p.viewIsStale {
		return nil
	}
	if p.game.show != "" {
		err = p.run(ctx, p.game.show)
	} else {
		err = p.game.move(ctx, p.student, p.savedMoves-1)
	}
	p.viewIsStale = err != nil
	return err
}

// audit checks that the database has each move that was shown, once. A move in doubt may be there or not.
func (p *player) audit(ctx context.Context, db *sql.DB) error {
	if p.game.countSaved == nil {
		return nil
	}
	saved, err := p.game.movesInDatabase(ctx, db, p.User.ID)
	switch {
	case err != nil:
		return err
	case p.inDoubt && saved == p.savedMoves+1:
		p.savedMoves = saved
		p.viewIsStale = true
	case saved != p.savedMoves:
		return fmt.Errorf("the database has %d moves", saved)
	}
	p.inDoubt = false
	return nil
}

// forAllPlayers has the players act at once, and ends the test if any fails.
func (c *class) forAllPlayers(players []*player, act func(*player, context.Context) error) {
	c.t.Helper()
	runConcurrently(players, func(p *player) {
		if err := act(p, c.t.Context()); err != nil {
			c.t.Errorf("%v: %v", p, err)
		}
	})
	if c.t.Failed() {
		c.t.FailNow()
	}
}

// playRound has everyone make a move that must be shown and saved.
func (c *class) playRound(players []*player) {
	c.t.Helper()
	c.forAllPlayers(players, (*player).move)
	c.audit(players)
}

func (c *class) audit(players []*player) {
	c.t.Helper()
	db := c.openDatabase()
	defer db.Close()
	c.forAllPlayers(players, func(p *player, ctx context.Context) error { return p.audit(ctx, db) })
}
