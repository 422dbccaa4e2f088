package e2e

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"recess/bot/sandbox"
	"recess/games/race/racetest"
	"recess/internal/store/storetest"
)

func TestEveryMoveThatWasShownOutlivesKillsAtRandomMoments(t *testing.T) {
	t.Parallel()
	kills, random := 20, rand.New(rand.NewPCG(1, 9))
	if testing.Short() {
		kills = 4
	}
	c, players := newPlayers(t, 50, storetest.URL(t))
	bot := c.start()
	rewindRacers := c.driveToLastTurn(players)

	var unanswered, savedUnseen int
	for range kills {
		c.playUntilKilled(bot, players, 1+random.Int64N(2*int64(len(players))))
		unanswered += count(players, func(p *player) bool { return p.inDoubt })
		bot = c.start()
		c.audit(players)
		c.checkIntegrity()
		savedUnseen += count(players, func(p *player) bool { return p.viewIsStale })
		rewindRacers()
	}
	c.playRound(players)
	t.Logf("%d moves were in flight at a kill, and %d of them were saved", unanswered, savedUnseen)
	if unanswered == 0 {
		t.Error("no kill cut a move short")
	}
}

// driveToLastTurn brings the racers to their last turn, and returns a way to put them back.
// Only the last turn writes two tables, and it would hardly ever meet a kill if it came once a lap.
func (c *class) driveToLastTurn(players []*player) (rewind func()) {
	c.t.Helper()
	racers := slices.DeleteFunc(slices.Clone(players), func(p *player) bool { return p.game.name != racing().name })
	for range racetest.OvalLap() {
		c.forAllPlayers(racers, (*player).move)
	}
	c.exec(`CREATE TABLE at_the_line AS SELECT * FROM sessions WHERE game = 'race'`)
	savedMoves := racers[0].savedMoves
	views := map[*player]sandbox.Message{}
	for _, p := range racers {
		views[p] = p.view
	}
	return func() {
		c.exec(`
			DELETE FROM race_bests;
			DELETE FROM sessions WHERE game = 'race';
			INSERT INTO sessions SELECT * FROM at_the_line`)
		for p, view := range views {
			p.savedMoves = savedMoves
			p.view = view
			p.viewIsStale = false
		}
	}
}

// playUntilKilled kills the bot as it shows the nth reply, while everyone else has a move in flight.
func (c *class) playUntilKilled(bot *program, players []*player, n int64) {
	c.t.Helper()
	alive, died := context.WithCancel(c.t.Context())
	go func() {
		defer died()
		<-bot.exited
	}()
	var replies atomic.Int64
	c.forAllPlayers(players, func(p *player, _ context.Context) error {
		for alive.Err() == nil {
			err := p.move(alive)
			if errors.Is(err, sandbox.ErrNoAnswer) && replies.Load() >= n {
				return nil
			}
			if err != nil {
				return err
			}
			if replies.Add(1) == n {
				return bot.Process.Kill()
			}
		}
		return nil
	})
	<-bot.exited
	if replies.Load() < n {
		c.t.Fatalf("the bot died by itself:\n%s", bot.log())
	}
}

func count[T any](all []T, matches func(T) bool) (n int) {
	for _, one := range all {
		if matches(one) {
			n++
		}
	}
	return n
}
