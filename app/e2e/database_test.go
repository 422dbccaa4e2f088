package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"testing"

	"recess/internal/store/storetest"
)

// wantApologies checks that no game that saves its moves claims to have made one.
func (c *class) wantApologies(players []*player) {
	c.t.Helper()
	c.forAllPlayers(players, func(p *player, ctx context.Context) error {
		err := p.move(ctx)
		if errors.Is(err, errApology) || errors.Is(err, errBusy) { // heavy work queues behind work that is stuck
			return nil
		}
		if err != nil {
			return err
		}
		if p.game.countSaved != nil {
			return fmt.Errorf("want an apology, got:\n%s", p.view.Text())
		}
		return nil
	})
}

// startHalfTheGames makes two players of each game, of whom only the first has started playing.
func startHalfTheGames(t *testing.T, database string, settings ...string) (*class, []*player, *program) {
	t.Helper()
	c, players := newPlayers(t, 2*len(allGames()), database)
	bot := c.start(settings...)
	c.playRound(players[:len(players)/2])
	return c, players, bot
}

func TestWhileAnotherProgramLocksSQLiteEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	c, players, _ := startHalfTheGames(t, storetest.MigratedFile(t))
	if testing.Short() { // each player waits in turn for the lock, for up to half a minute in all
		players = players[:1]
	}
	release := c.holdLocks(`UPDATE pet_clock SET tick = tick`)
	c.wantApologies(players)

	release()
	c.playRound(players)
}

func TestWhileTheSQLiteFileIsGoneEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be moved")
	}
	c, players, bot := startHalfTheGames(t, storetest.MigratedFile(t))
	must(t, os.Rename(c.database, c.database+".moved"))
	c.wantApologies(players)
	bot.awaitLog("was moved, replaced or deleted")

	must(t, os.WriteFile(c.database, nil, 0o600)) // another file in its place is no better
	c.wantApologies(players)

	must(t, os.Rename(c.database+".moved", c.database))
	c.playRound(players)
}

func TestWhilePostgreSQLIsGoneEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	for name, state := range map[string]proxyState{"cut": proxyCut, "silent": proxySilent} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if state == proxySilent && testing.Short() {
				t.Skip("the bot takes half a minute to give up")
			}
			database := postgresURL(t)
			proxy := newTCPProxy(t, database)
			c, players, bot := startHalfTheGames(t, database, quickPets("DATABASE_URL="+proxy.url)...)
			proxy.setState(state)
			c.wantApologies(players)
			bot.awaitHealth(databaseDown)

			proxy.setState(proxyOpen)
			bot.awaitHealth(healthy)
			c.awaitTicks(2)
			c.playRound(players)
		})
	}
}

func postgresURL(t *testing.T) string {
	t.Helper()
	skipWithoutPostgres(t)
	return storetest.URL(t)
}

func skipWithoutPostgres(t *testing.T) {
	t.Helper()
	if !storetest.OnPostgres() {
		t.Skip("TEST_DATABASE_URL is not set")
	}
}
