package races

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/race"
	"recess/internal/store"
	"recess/session"
)

// MostRandomBests is how many best laps on random tracks a player may have in a server, since the seeds
// never run out. At the limit, the player can still improve those laps, and set new ones on the drawn tracks.
// No lap is deleted to make room, because it may be a record.
const MostRandomBests = 1000

// Record is the best lap that has been driven in a server, on one track in one vehicle.
type Record struct {
	UserID string
	Turns  int
	// Private marks a lap from a private race, whose driver must not be named in public.
	Private bool
}

// Record returns the record for a track and a vehicle, or false if nobody has finished there. Of equal
// laps, the earliest holds the record. In a direct message, the record is the player's own best lap.
func (s *Store) Record(ctx context.Context, player session.Player, trackID, vehicle string) (Record, bool, error) {
	var r Record
	err := s.db.QueryRowContext(ctx, `
		SELECT user_id, turns, private FROM race_bests
		WHERE guild_id = $1 AND track = $2 AND vehicle = $3 AND (guild_id <> '' OR user_id = $4)
		ORDER BY turns, set_at, user_id LIMIT 1`,
		player.GuildID, trackID, vehicle, player.UserID).Scan(&r.UserID, &r.Turns, &r.Private)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return Record{}, false, nil
	case err != nil:
		return Record{}, false, fmt.Errorf("read a track's record: %w", err)
	}
	return r, true, nil
}

// WithGhost fills in the GhostLap of a race that asks for one: the best lap whose trail is known. There may be none.
func (s *Store) WithGhost(ctx context.Context, player session.Player, e Entry) (Entry, error) {
	if !e.Ghost || e.Race == nil {
		return e, nil
	}
	err := s.db.QueryRowContext(ctx, `
		SELECT trail FROM race_bests
		WHERE guild_id = $1 AND track = $2 AND vehicle = $3 AND (guild_id <> '' OR user_id = $4) AND trail <> 'null'
		ORDER BY turns, set_at, user_id LIMIT 1`,
		player.GuildID, e.TrackID(), e.Race.Player().Vehicle.Name, player.UserID).Scan(store.AsJSON(&e.GhostLap))
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return e, fmt.Errorf("read a track's record lap: %w", err)
	}
	return e, nil
}

// saveBest returns the write that saves a finished lap if it is the player's best.
// It returns nil for an entry whose lap is not finished.
func saveBest(player session.Player, e Entry) session.Record {
	if e.Race == nil || !e.Race.Player().Finished() {
		return nil
	}
	car := e.Race.Player()
	return func(ctx context.Context, tx *sql.Tx) error {
		if e.Track == race.Random {
			isOverLimit, err := isOverBestsLimit(ctx, tx, player, e)
			if err != nil {
				return err
			}
			if isOverLimit {
				return nil
			}
		}
		// A lap that only equals the best gives its trail to a best that has none.
		_, err := tx.ExecContext(ctx, `
			INSERT INTO race_bests (guild_id, track, vehicle, user_id, turns, set_at, private, trail)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (guild_id, track, vehicle, user_id) DO UPDATE SET turns = $5, trail = $8,
				set_at = CASE WHEN race_bests.turns > $5 THEN $6 ELSE race_bests.set_at END,
				private = CASE WHEN race_bests.turns > $5 THEN $7 ELSE race_bests.private END
			WHERE race_bests.turns > $5 OR race_bests.turns = $5 AND race_bests.trail = 'null'`,
			player.GuildID, e.TrackID(), car.Vehicle.Name, player.UserID,
			car.Turns(), time.Now().UnixMilli(), e.Private, store.AsJSON(&car.Trail))
		return err
	}
}

// isOverBestsLimit reports whether saving a lap on a random track would give the player more than MostRandomBests.
func isOverBestsLimit(ctx context.Context, tx *sql.Tx, player session.Player, e Entry) (bool, error) {
	var bests, ofThisRace int
	err := tx.QueryRowContext(ctx, `
		SELECT count(*), count(*) FILTER (WHERE track = $4 AND vehicle = $5) FROM race_bests
		WHERE user_id = $1 AND guild_id = $2 AND track LIKE $3`,
		player.UserID, player.GuildID, race.Random+" %", e.TrackID(), e.Race.Player().Vehicle.Name,
	).Scan(&bests, &ofThisRace)
	return bests >= MostRandomBests && ofThisRace == 0, err
}
