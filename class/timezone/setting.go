package timezone

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/class/moderation"
	"recess/internal/store"
)

// Setting is a server's zone. It is zero until a TA sets one.
type Setting struct {
	Zone
	// Since is when the server changed to the zone.
	Since time.Time
}

// Of returns a server's zone. The caller may be in a transaction. A direct message has no server, and so no zone.
func Of(ctx context.Context, db store.Querier, guildID string) (setting Setting, err error) {
	var name string
	err = db.QueryRowContext(ctx,
		`SELECT time_zone, time_zone_set_at FROM mod_servers WHERE guild_id = $1 AND time_zone <> ''`, guildID,
	).Scan(&name, (*store.Millis)(&setting.Since))
	if errors.Is(err, sql.ErrNoRows) {
		return Setting{}, nil
	}
	if err != nil {
		return Setting{}, fmt.Errorf("read the time zone: %w", err)
	}
	setting.Zone, err = load(name)
	return setting, err
}

// Set changes a server's zone, and logs that. It fails with moderation.ErrNoChange if the server has the zone already.
// It does not check that the actor is a TA.
func Set(ctx context.Context, db *store.DB, by moderation.Actor, zone Zone) (done moderation.Done, err error) {
	err = store.InServer(ctx, db, by.GuildID, func(tx *sql.Tx) error {
		before, err := Of(ctx, tx, by.GuildID)
		if err != nil {
			return err
		}
		if before.IsSet() && before.Name() == zone.Name() {
			return moderation.ErrNoChange
		}
		// Record comes first, because it makes the row of a server that has no settings yet.
		entry := moderation.Entry{By: by, Action: moderation.SetTimeZone, Subject: moderation.Named{Name: zone.Name()}}
		done, err = moderation.Record(ctx, tx, entry)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE mod_servers SET time_zone = $2, time_zone_set_at = $3 WHERE guild_id = $1`,
			by.GuildID, zone.Name(), store.Millis(done.At))
		return err
	})
	if err != nil {
		return moderation.Done{}, fmt.Errorf("set the time zone: %w", err)
	}
	return done, nil
}
