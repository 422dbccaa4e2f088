package e2e

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"testing"

	"recess/bot/sandbox"
	"recess/bot/sandbox/wire"
)

// player is a student who follows a game's script, and knows what the database should hold.
type player struct {
	*student
	game game
	// made counts the moves that are known to be saved.
	made int
	// inDoubt is set if the last move got no reply, and behind if it then proved to be saved.
	inDoubt, behind bool
}

// newPlayers deals the games out in turn, so that each server has one player of each.
func newPlayers(t testing.TB, count int, database string, options wire.Options) (c *class, players []*player) {
	t.Helper()
	games := everyGame()
	c = newClass(t, worldOf(count, len(games)), database, options)
	for n := range count {
		players = append(players, &player{student: c.student(n), game: games[n%len(games)]})
	}
	return c, players
}

func (p *player) String() string {
	return fmt.Sprintf("%s (%s, after %d moves)", p.User.Name, p.game.name, p.made)
}

// move makes the next move. If that gets no reply, audit must come before another.
func (p *player) move(ctx context.Context) error {
	if err := p.catchUp(ctx); err != nil {
		return err
	}
	err := p.game.move(ctx, p.student, p.made)
	if p.inDoubt = errors.Is(err, sandbox.ErrNoAnswer); err == nil {
		p.made++
	}
	return err
}

// catchUp must make no move, which the next audit would find.
func (p *player) catchUp(ctx context.Context) (err error) {
	switch {
	case !p.behind:
	case p.game.show != "":
		err = p.run(ctx, p.game.show)
	default:
		err = p.game.move(ctx, p.student, p.made-1)
	}
	p.behind = p.behind && err != nil
	return err
}

// audit checks that the database has each move that was shown, once. One in doubt may be there or not.
func (p *player) audit(ctx context.Context, db *sql.DB) error {
	if p.game.saved == nil {
		return nil
	}
	saved, err := p.game.movesIn(ctx, db, p.User.ID)
	switch {
	case err != nil:
		return err
	case p.inDoubt && saved == p.made+1:
		p.made, p.behind = saved, true
	case saved != p.made:
		return fmt.Errorf("the database has %d moves", saved)
	}
	p.inDoubt = false
	return nil
}

// everyone has the players act at once, and ends the test if any fails.
func (c *class) everyone(players []*player, act func(*player, context.Context) error) {
	c.t.Helper()
	together(players, func(p *player) {
		if err := act(p, c.t.Context()); err != nil {
			c.t.Errorf("%v: %v", p, err)
		}
	})
	if c.t.Failed() {
		c.t.FailNow()
	}
}

// playOn has everyone make a move that must be shown and saved.
func (c *class) playOn(players []*player) {
	c.t.Helper()
	c.everyone(players, (*player).move)
	c.audit(players)
}

func (c *class) audit(players []*player) {
	c.t.Helper()
	db := c.look()
	defer db.Close()
	c.everyone(players, func(p *player, ctx context.Context) error { return p.audit(ctx, db) })
}
