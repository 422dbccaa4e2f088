package e2e

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"recess/bot/bottest"
	"recess/internal/sandbox"
	"recess/internal/sandbox/wire"
	"recess/internal/store/storetest"
)

func TestEveryMoveThatWasShownOutlivesKillsAtRandomMoments(t *testing.T) {
	t.Parallel()
	kills, random := 20, rand.New(rand.NewPCG(1, 9))
	if testing.Short() {
		kills = 4
	}
	c, players := newPlayers(t, 50, storetest.URL(t), wire.Options{})
	bot := c.start()
	c.everyone(players, nearTheFinish)

	var unanswered, savedUnseen int
	for range kills {
		c.playUntilKilled(bot, players, 1+random.Int64N(2*int64(len(players))))
		unanswered += count(players, func(p *player) bool { return p.inDoubt })
		bot = c.start()
		c.audit(players)
		c.checkIntegrity()
		savedUnseen += count(players, func(p *player) bool { return p.behind })
	}
	c.playOn(players)
	t.Logf("%d moves were in flight at a kill, and %d of them were saved", unanswered, savedUnseen)
	if unanswered == 0 {
		t.Error("no kill cut a move short")
	}
}

// nearTheFinish gives the racers a start, so that their laps end among the kills.
func nearTheFinish(p *player, ctx context.Context) (err error) { //nolint:revive // the order is that of a method
	for p.game.name == racing().name && p.made < len(bottest.OvalLap())-1 && err == nil {
		err = p.move(ctx)
	}
	return err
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
	c.everyone(players, func(p *player, _ context.Context) (err error) {
		for err == nil && alive.Err() == nil {
			if err = p.move(alive); err == nil && replies.Add(1) == n {
				err = bot.Process.Kill()
			}
		}
		if errors.Is(err, sandbox.ErrNoAnswer) && replies.Load() >= n {
			return nil
		}
		return err
	})
	if <-bot.exited; replies.Load() < n {
		c.t.Fatalf("it died by itself:\n%s", bot.log())
	}
}

func count[T any](all []T, counts func(T) bool) (n int) {
	for _, one := range all {
		if counts(one) {
			n++
		}
	}
	return n
}
