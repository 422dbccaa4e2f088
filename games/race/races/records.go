package races

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/race"
	"recess/session"
)

// MostRandomBests is how many best laps on random tracks a player may have in a server, since there is no end to the seeds.
// At that many, they can still better those laps, and set new ones on the drawn tracks. None is deleted, because it may be a record.
const MostRandomBests = 1000

// Record is the best lap that has been driven in a server, on one track in one vehicle.
type Record struct {
	UserID string
	Turns  int
	// Private marks a lap from a private race, whose driver must not be named in public.
	Private bool
}

// Record reports false if nobody has finished there. Of equal laps, the earliest
// holds it. A direct message is no server, so there it is the player's own best.
func (s *Store) Record(ctx context.Context, player session.Player, trackID, vehicle string) (r Record, exists bool, err error) {
	err = s.db.QueryRowContext(ctx, `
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

func saveBest(player session.Player, e Entry) session.Record {
	if e.Race == nil || !e.Race.Player().Finished() {
		return nil
	}
	car := e.Race.Player()
	return func(ctx context.Context, tx *sql.Tx) error {
		if e.Track == race.Random {
			if full, err := hasNoRoom(ctx, tx, player, e); full || err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO race_bests (guild_id, track, vehicle, user_id, turns, set_at, private) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (guild_id, track, vehicle, user_id) DO UPDATE SET turns = $5, set_at = $6, private = $7 WHERE race_bests.turns > $5`,
			player.GuildID, e.TrackID(), car.Vehicle.Name, player.UserID, car.Turns(), time.Now().UnixMilli(), e.Private)
		return err
	}
}

// hasNoRoom reports whether a lap on a random track would be one more than MostRandomBests.
func hasNoRoom(ctx context.Context, tx *sql.Tx, player session.Player, e Entry) (bool, error) {
	var bests, ofThisRace int
	err := tx.QueryRowContext(ctx, `
		SELECT count(*), count(*) FILTER (WHERE track = $4 AND vehicle = $5) FROM race_bests
		WHERE user_id = $1 AND guild_id = $2 AND track LIKE $3`,
		player.UserID, player.GuildID, race.Random+" %", e.TrackID(), e.Race.Player().Vehicle.Name).Scan(&bests, &ofThisRace)
	return bests >= MostRandomBests && ofThisRace == 0, err
}
