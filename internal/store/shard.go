package store

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"recess/internal/sleep"

	"github.com/gofrs/flock"
)

// MaxShards is the largest count of shards. It lets a shard's id and the count fit in the number of one lock.
const MaxShards = 1 << 15

// Shard is the share of the servers that a process serves: SHARD_ID of SHARD_COUNT. The zero value has every server.
type Shard struct{ ID, Count int }

// IsOnlyOne reports whether one process has every server.
func (s Shard) IsOnlyOne() bool { return s.Count <= 1 }

// Serves reports whether Discord sends a server's events to this shard.
func (s Shard) Serves(guildID string) bool {
	id, _ := strconv.ParseUint(guildID, 10, 64)
	return s.IsOnlyOne() || (id>>22)%uint64(s.Count) == uint64(s.ID)
}

// ServeShard waits until no other process serves the shard from the database at source. It then calls serve, and
// returns the result. Two processes on one shard would each apply every move. A process with another count of
// shards has some of the same servers, so ServeShard waits for that too.
//
// While the database cannot be reached, serve goes on, since it can save no move either. If another
// process turns out to have taken over meanwhile, serve's context ends, and the wait starts again.
func ServeShard(
	ctx context.Context, source string, shard Shard, log *slog.Logger, serve func(context.Context) error,
) error {
	var lock processLock = newShardFileLock(source, shard)
	if IsPostgres(source) {
		lock = &advisoryLock{source: source, tryQuery: shardLockQuery(shard)}
	}
	defer lock.release(ctx)
	isTaken := func() bool {
		held, err := lock.hold(ctx)
		if err != nil {
			return false
		}
		return !held
	}
	for {
		if isTaken() {
			log.Error("another copy of Recess is using this database for the same servers, "+
				"and two would double every move; waiting until it stops",
				"database", Describe(source), "SHARD_ID", shard.ID, "SHARD_COUNT", shard.Count)
			lock.release(ctx)
			if err := waitForLock(ctx, lock); err != nil {
				return err
			}
			log.Info("the other copy has stopped, so this one starts")
		}
		if displaced, err := serveUntil(ctx, isTaken, serve); !displaced {
			return err
		}
	}
}

func waitForLock(ctx context.Context, lock processLock) error {
	for {
		if err := sleep.For(ctx, lockPollInterval); err != nil {
			return err
		}
		if held, _ := lock.hold(ctx); held { // after an error, it tries again
			return nil
		}
	}
}

// serveUntil calls serve, and waits for it to return. If isTaken becomes true first, it ends serve's context.
func serveUntil(
	ctx context.Context, isTaken func() bool, serve func(context.Context) error,
) (displaced bool, err error) {
	serveCtx, stopServing := context.WithCancel(ctx)
	defer stopServing()
	result := make(chan error, 1)
	go func() { result <- serve(serveCtx) }()
	poll := time.Tick(lockPollInterval)
	for {
		select {
		case err := <-result:
			return false, err
		case <-poll:
			if isTaken() {
				stopServing()
				err := <-result
				return ctx.Err() == nil, err
			}
		}
	}
}

// shardLockQuery returns SQL that tries for a shard's lock, unless a process with another count of shards has a lock.
// A lock with two keys shows in pg_locks with those keys unchanged, so the count can be read there.
func shardLockQuery(shard Shard) string {
	const family = `hashtext(current_schema() || ' shards')`
	return fmt.Sprintf(`SELECT CASE WHEN EXISTS (
			SELECT FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
			AND classid = %[1]s::oid AND objid::bigint >> 15 <> %[3]d
			AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))
		THEN false ELSE pg_try_advisory_lock(%[1]s, (%[3]d << 15) + %[2]d) END`, family, shard.ID, shard.Count)
}

// shardFileLock is the file lock of one shard. It is not held while a process with another count of shards runs.
type shardFileLock struct {
	fileLock
	folder string
	prefix string // starts the name of every shard's lock file
	suffix string // ends the names of the lock files that have this count of shards
}

func newShardFileLock(source string, shard Shard) shardFileLock {
	start := siblingPath(source, "-shard")
	suffix := fmt.Sprintf("of%d-lock", shard.Count)
	return shardFileLock{
		fileLock: fileLock{flock.New(start + strconv.Itoa(shard.ID) + suffix)},
		folder:   filepath.Dir(start),
		prefix:   filepath.Base(start),
		suffix:   suffix,
	}
}

func (l shardFileLock) hold(ctx context.Context) (bool, error) {
	if l.file.Locked() {
		return true, nil
	}
	if held, err := l.fileLock.hold(ctx); !held {
		return false, err
	}
	files, err := os.ReadDir(l.folder)
	for _, file := range files { // after an error, these are the files that could be listed
		name := file.Name()
		hasOtherCount := strings.HasPrefix(name, l.prefix) && !strings.HasSuffix(name, l.suffix)
		if hasOtherCount && isLocked(filepath.Join(l.folder, name)) {
			l.release(ctx)
			return false, nil
		}
	}
	return true, err
}

// isLocked reports whether a process is known to hold the lock on a file.
func isLocked(path string) bool {
	file := flock.New(path)
	defer file.Close()
	free, err := file.TryRLock()
	if err != nil {
		return false
	}
	return !free
}
