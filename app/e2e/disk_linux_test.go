package e2e

import (
	"context"
	"errors"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"recess/internal/store/storetest"
)

// limitFiles makes each write fail that would reach past so many bytes of a file, as on a full disk.
func (p *program) limitFiles(bytes uint64) {
	p.t.Helper()
	var limit unix.Rlimit
	must(p.t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(bytes, limit.Max)
	must(p.t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestWhileTheDiskIsFullEveryoneGetsAnApology(t *testing.T) {
	t.Parallel()
	c, players, bot := halfBegun(t, storetest.File(t))
	bot.limitFiles(0)
	c.apologisesToAll(players)
	c.audit(players)
	bot.reports(databaseDown)
	bot.limitFiles(unix.RLIM_INFINITY)
	bot.reports(healthy)
	c.playOn(players)

	// This time it fills in the middle of a write, and the bot is killed before there is room.
	log, err := os.Stat(c.database + "-wal")
	must(t, err)
	bot.limitFiles(uint64(log.Size()) + 50_001)
	c.everyone(players, func(p *player, ctx context.Context) error {
		for range 20 {
			if err := p.move(ctx); errors.Is(err, errApology) || err == nil && p.game.saved == nil {
				return nil
			} else if err != nil {
				return err
			}
		}
		return errors.New("want an apology once the disk is full")
	})
	bot.kill()
	c.start()
	c.audit(players)
	c.checkIntegrity()
	c.playOn(players)
}
