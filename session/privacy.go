package session

import (
	"context"
	"database/sql"
	"errors"

	"recess/internal/privacy"
	"recess/internal/store"
)

// Tables describes the sessions' tables. A game whose state holds a typed name adds Game.ClearNames.
func (s *Store) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "sessions",
			About: "Your saved games. " +
				"touched_at is your last move, plus any time that the server has been paused since. " +
				"held is a new game that waits for you to press Replace or Keep.",
			Query: `SELECT * FROM sessions WHERE user_id = $1`,
			Times: []string{"started_at", "touched_at"},
			JSON:  []string{"state", "held"},
		}},
		Delete:       privacy.DeleteWithSQL(`DELETE FROM sessions WHERE user_id = $1`),
		HasGameQuery: `SELECT 1 FROM sessions WHERE guild_id = $1 AND user_id = $2`,
		Servers:      s.Servers,
		GameData:     []string{"sessions"},
		Settings:     []string{"session_pauses"},
	}
}

// ClearNames returns a function for privacy.Tables.ClearNames, which covers a player's session and held game.
// clean takes the typed names out of a state, and returns how many there were.
func (g Game[State]) ClearNames(
	clean func(*State) int,
) func(ctx context.Context, tx *sql.Tx, guildID, userID string) (int, error) {
	return func(ctx context.Context, tx *sql.Tx, guildID, userID string) (int, error) {
		// The new revision keeps a move that is under way from saving the old names again.
		var state State
		var held *State
		err := tx.QueryRowContext(ctx,
			`UPDATE sessions SET revision = revision + 1`+wherePlayer+` RETURNING state, coalesce(held, 'null')`,
			guildID, userID, g.name).Scan(store.AsJSON(&state), store.AsJSON(&held))
		if errors.Is(err, sql.ErrNoRows) {
			return 0, nil
		}
		if err != nil {
			return 0, err
		}
		cleared := clean(&state)
		if held != nil {
			cleared += clean(held)
		}
		_, err = tx.ExecContext(ctx, `UPDATE sessions SET state = $4, held = nullif($5, 'null')`+wherePlayer,
			guildID, userID, g.name, store.AsJSON(&state), store.AsJSON(&held))
		return cleared, err
	}
}
