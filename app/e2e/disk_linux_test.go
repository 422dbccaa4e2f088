package e2e

import (
	"context"
	"errors"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"recess/internal/store/storetest"
)

// limitFileSize makes each write fail that would reach past so many bytes of a file, as on a full disk.
func (p *program) limitFileSize(bytes uint64) {
	p.t.Helper()
	var limit unix.Rlimit
	must(p.t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(bytes, limit.Max)
	must(p.t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestWhileTheDiskIsFullEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	c, players, bot := startHalfTheGames(t, storetest.MigratedFile(t))
	bot.limitFileSize(0)
	c.wantApologies(players)
	c.audit(players)
	bot.awaitHealth(databaseDown)
	bot.limitFileSize(unix.RLIM_INFINITY)
	bot.awaitHealth(healthy)
	c.playRound(players)

	// This time the disk fills in the middle of a write, and the bot is killed before there is room.
	wal, err := os.Stat(c.database + "-wal")
	must(t, err)
	bot.limitFileSize(uint64(wal.Size()) + 50_001)
	c.forAllPlayers(players, func(p *player, ctx context.Context) error {
		for range 20 {
			err := p.move(ctx)
			if errors.Is(err, errApology) {
				return nil
			}
			if err != nil {
				return err
			}
			if p.game.countSaved == nil {
				return nil
			}
		}
		return errors.New("want an apology once the disk is full")
	})
	bot.kill()
	c.start()
	c.audit(players)
	c.checkIntegrity()
	c.playRound(players)
}
