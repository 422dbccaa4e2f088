package privacy

import (
	"context"
	"database/sql"
	"log/slog"
	"maps"
	"slices"
	"time"

	"recess/internal/store"
)

const (
	// KeptAfterRemoval is how long a server's data waits for the bot to be invited back.
	KeptAfterRemoval = 30 * 24 * time.Hour
)

// CheckRemovals deletes the data of servers that the bot was removed from. Call it every hour.
//
// It asks joined for the bot's servers, rather than listen for the event
// of a removal, which is lost if the bot is down at the time. An outage is no removal:
// with no answer nothing changes, and a server that is listed again starts afresh.
//
// It judges only the servers whose commands come to this shard, since no other shard hears from them.
func (d *Data) CheckRemovals(
	ctx context.Context, joined func(context.Context) ([]string, error), shard store.Shard, log *slog.Logger,
) error {
	// The stored servers are read first, so that a server which joins meanwhile is not taken to have left.
	stored, err := d.storedServers(ctx)
	if err != nil {
		return err
	}
	stored = slices.DeleteFunc(stored, func(id string) bool { return !shard.Serves(id) })
	if len(stored) == 0 {
		return nil
	}
	present, err := joined(ctx)
	if err != nil {
		return err
	}
	present = append(present, d.takeActiveServers()...)
	return store.InTx(ctx, d.db, func(tx *sql.Tx) error { return d.noteRemovals(ctx, tx, stored, present, log) })
}

// MarkServerActive notes a command or a press that came from inside a server. That shows that the bot is in
// the server, even if it was installed for its commands alone, and so is not listed as a member.
func (d *Data) MarkServerActive(guildID string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.activeServers[guildID] = true
}

// takeActiveServers returns the servers that were passed to MarkServerActive, and forgets them.
func (d *Data) takeActiveServers() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	defer clear(d.activeServers)
	return slices.Collect(maps.Keys(d.activeServers))
}

// storedServers lists the servers that have a row in any table.
func (d *Data) storedServers(ctx context.Context) (all []string, err error) {
	conn, err := d.db.Reports.Conn(ctx) // the pool keeps no idle connection, and would open one for each table
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	_, tables := d.tables()
	for _, table := range tables {
		found, err := store.Strings(ctx, conn, listServersQuery(table))
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

// listServersQuery returns a query for the servers in a table. The query jumps along the table's index
// from each server to the next, past the empty id of direct messages. SELECT DISTINCT would read every
// row.
func listServersQuery(table string) string {
	return `
		WITH RECURSIVE hop (server) AS (
			SELECT min(guild_id) FROM ` + table + ` WHERE guild_id > ''
			UNION ALL
			SELECT (SELECT min(guild_id) FROM ` + table + ` WHERE guild_id > server)
			FROM hop WHERE server IS NOT NULL)
		SELECT server FROM hop WHERE server IS NOT NULL`
}

// noteRemovals records which of the stored servers the bot is out of, and forgets the removal of the others.
func (d *Data) noteRemovals(ctx context.Context, tx *sql.Tx, stored, present []string, log *slog.Logger) error {
	slices.Sort(present)
	for _, guildID := range stored {
		var err error
		if _, isIn := slices.BinarySearch(present, guildID); isIn {
			_, err = tx.ExecContext(ctx, `DELETE FROM removed_servers WHERE guild_id = $1`, guildID)
		} else {
			err = d.noteRemoval(ctx, tx, guildID, log)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// noteRemoval records when the bot was first missing from a server, and deletes the server's data once
// KeptAfterRemoval has passed since then.
func (d *Data) noteRemoval(ctx context.Context, tx *sql.Tx, guildID string, log *slog.Logger) error {
	now := time.Now().Truncate(time.Millisecond)
	var noticed time.Time
	err := tx.QueryRowContext(ctx, `
		INSERT INTO removed_servers (guild_id, noticed_at) VALUES ($1, $2)
		ON CONFLICT (guild_id) DO UPDATE SET noticed_at = removed_servers.noticed_at
		RETURNING noticed_at`, guildID, store.Millis(now)).Scan((*store.Millis)(&noticed))
	if err != nil {
		return err
	}
	if noticed.Equal(now) {
		log.Info("the bot is no longer in a server", "server", guildID, "data_kept_until", now.Add(KeptAfterRemoval))
	}
	if now.Sub(noticed) < KeptAfterRemoval {
		return nil
	}
	log.Info("deleting the data of a server that removed the bot", "server", guildID)
	_, tables := d.tables()
	return d.deleteServerRows(ctx, tx, tables, guildID)
}
