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

	"github.com/gofrs/flock"
)

// MaxShards lets a shard's id and the count share the number of one lock.
const MaxShards = 1 << 15

// Shard is SHARD_ID and SHARD_COUNT. The zero value has every server.
type Shard struct{ ID, Count int }

// IsOnlyOne reports whether one process has every server.
func (s Shard) IsOnlyOne() bool { return s.Count <= 1 }

// Serves follows Discord's rule for which shard gets a server's events.
func (s Shard) Serves(guildID string) bool {
	id, _ := strconv.ParseUint(guildID, 10, 64)
	return s.IsOnlyOne() || (id>>22)%uint64(s.Count) == uint64(s.ID)
}

// ServeShard calls serve when no other process serves that shard from the database at source, and
// returns its result. Two that did would each make every move. A process with another count of shards
// has some of the same servers, so it is waited for too.
//
// While the database cannot be asked, serve goes on, since it can save no move either.
// If another process turns out to have taken over meanwhile, serve's context ends, and the wait starts again.
func ServeShard(ctx context.Context, source string, shard Shard, log *slog.Logger, serve func(context.Context) error) error {
	var lock processLock = newShardFile(source, shard)
	if IsPostgres(source) {
		lock = &advisoryLock{source: source, try: tryShardLock(shard)}
	}
	defer lock.release(ctx)
	taken := func() bool {
		held, err := lock.hold(ctx)
		return !held && err == nil
	}
	for {
		if taken() {
			log.Error("another copy of Recess is using this database for the same servers, and two would double every move; waiting until it stops",
				"database", Describe(source), "SHARD_ID", shard.ID, "SHARD_COUNT", shard.Count)
			lock.release(ctx)
			if err := awaitLock(ctx, lock); err != nil {
				return err
			}
			log.Info("the other copy has stopped, so this one starts")
		}
		if displaced, err := serveUntil(ctx, taken, serve); !displaced {
			return err
		}
	}
}

func awaitLock(ctx context.Context, lock processLock) error {
	for held := false; !held; held, _ = lock.hold(ctx) {
		select {
		case <-time.After(lockLook):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// serveUntil returns when serve has, and stops it if taken comes true.
func serveUntil(ctx context.Context, taken func() bool, serve func(context.Context) error) (displaced bool, err error) {
	turn, endTurn := context.WithCancel(ctx)
	defer endTurn()
	result := make(chan error, 1)
	go func() { result <- serve(turn) }()
	for look := time.Tick(lockLook); ; {
		select {
		case err := <-result:
			return false, err
		case <-look:
			if taken() {
				endTurn()
				err := <-result
				return ctx.Err() == nil, err
			}
		}
	}
}

// tryShardLock is SQL. A lock with two keys shows in pg_locks as it was taken, so the count can be read there.
func tryShardLock(shard Shard) string {
	const family = `hashtext(current_schema() || ' shards')`
	return fmt.Sprintf(`SELECT CASE WHEN EXISTS (
			SELECT FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND classid = %[1]s::oid AND objid::bigint >> 15 <> %[3]d
			AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))
		THEN false ELSE pg_try_advisory_lock(%[1]s, (%[3]d << 15) + %[2]d) END`, family, shard.ID, shard.Count)
}

// shardFile is a file lock that also waits for those of other counts of shards.
type shardFile struct {
	fileLock
	folder, prefix, ownCount string
}

func newShardFile(source string, shard Shard) shardFile {
	start, ownCount := beside(source, "-shard"), fmt.Sprintf("of%d-lock", shard.Count)
	return shardFile{fileLock{flock.New(fmt.Sprint(start, shard.ID) + ownCount)}, filepath.Dir(start), filepath.Base(start), ownCount}
}

func (l shardFile) hold(ctx context.Context) (bool, error) {
	if l.file.Locked() {
		return true, nil
	}
	if held, err := l.fileLock.hold(ctx); !held {
		return false, err
	}
	files, err := os.ReadDir(l.folder)
	for _, file := range files {
		if name := file.Name(); strings.HasPrefix(name, l.prefix) && !strings.HasSuffix(name, l.ownCount) {
			other := flock.New(filepath.Join(l.folder, name))
			if free, err := other.TryRLock(); !free && err == nil {
				l.release(ctx)
				return false, nil
			}
			_ = other.Unlock()
		}
	}
	return true, err
}
