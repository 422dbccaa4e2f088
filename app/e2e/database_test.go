package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"testing"

	"recess/bot/sandbox/wire"
	"recess/internal/store/storetest"
)

// apologisesToAll checks that no game that saves its moves claims to have made one.
func (c *class) apologisesToAll(players []*player) {
	c.t.Helper()
	c.everyone(players, func(p *player, ctx context.Context) error {
		err := p.move(ctx)
		switch {
		case errors.Is(err, errApology), errors.Is(err, errBusy): // heavy work queues behind that which is stuck
			return nil
		case err == nil && p.game.saved != nil:
			return fmt.Errorf("want an apology, got:\n%s", p.view.Text())
		}
		return err
	})
}

// halfBegun has two players of each game, of whom only the first has started it.
func halfBegun(t *testing.T, database string, settings ...string) (*class, []*player, *program) {
	t.Helper()
	c, players := newPlayers(t, 2*len(everyGame()), database, wire.Options{})
	bot := c.start(settings...)
	c.playOn(players[:len(players)/2])
	return c, players, bot
}

func TestWhileAnotherProgramLocksSQLiteEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	c, players, _ := halfBegun(t, storetest.File(t))
	if testing.Short() { // each waits its turn for the lock, for up to half a minute in all
		players = players[:1]
	}
	release := c.hold(`UPDATE pet_clock SET tick = tick`)
	c.apologisesToAll(players)

	release()
	c.playOn(players)
}

func TestWhileTheSQLiteFileIsGoneEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be moved")
	}
	c, players, bot := halfBegun(t, storetest.File(t))
	must(t, os.Rename(c.database, c.database+".moved"))
	c.apologisesToAll(players)
	bot.says("was moved, replaced or deleted")

	must(t, os.WriteFile(c.database, nil, 0o600)) // another file in its place is no better
	c.apologisesToAll(players)

	must(t, os.Rename(c.database+".moved", c.database))
	c.playOn(players)
}

func TestWhilePostgreSQLIsGoneEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	for name, state := range map[string]roadState{"cut": cut, "silent": silent} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if state == silent && testing.Short() {
				t.Skip("the bot takes half a minute to give up")
			}
			database := postgresURL(t)
			road := newRoad(t, database)
			c, players, bot := halfBegun(t, database, quickPets("DATABASE_URL="+road.url)...)
			road.set(state)
			c.apologisesToAll(players)
			bot.reports(databaseDown)

			road.set(open)
			bot.reports(healthy)
			c.awaitTicks(2)
			c.playOn(players)
		})
	}
}

func postgresURL(t *testing.T) string {
	t.Helper()
	if !storetest.OnPostgres() {
		t.Skip("TEST_DATABASE_URL is not set")
	}
	return storetest.URL(t)
}
