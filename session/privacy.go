package session

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"recess/internal/privacy"
)

// Privacy describes the sessions' tables. A game whose state holds a typed name adds Game.ClearNames.
func Privacy() privacy.Feature {
	return privacy.Feature{
		Exports: []privacy.Export{{
			Table: "sessions",
			About: "Your saved games. touched_at is your last move, plus any time that the server has been paused since.",
			Query: `SELECT * FROM sessions WHERE user_id = $1`,
			Times: []string{"started_at", "touched_at"},
			JSON:  []string{"state"},
		}},
		Delete:   privacy.Statement(`DELETE FROM sessions WHERE user_id = $1`),
		GameData: []string{"sessions"},
		Settings: []string{"session_pauses"},
	}
}

// ClearNames makes a privacy.Feature's ClearNames from clean, which takes the typed names out of a state and counts them.
func (g Game[State]) ClearNames(clean func(*State) int) func(context.Context, *sql.Tx, string, string) (int, error) {
	const ofPlayer = ` WHERE guild_id = $1 AND user_id = $2 AND game = $3`
	return func(ctx context.Context, tx *sql.Tx, guildID, userID string) (int, error) {
		// The new revision keeps a move that is under way from saving the old names again.
		var data []byte
		err := tx.QueryRowContext(ctx, `UPDATE sessions SET revision = revision + 1`+ofPlayer+` RETURNING state`, guildID, userID, g.name).Scan(&data)
		if errors.Is(err, sql.ErrNoRows) {
			return 0, nil
		}
		var state State
		if err := errors.Join(err, json.Unmarshal(data, &state)); err != nil {
			return 0, err
		}
		cleared := clean(&state)
		if data, err = json.Marshal(state); err != nil {
			return 0, err
		}
		_, err = tx.ExecContext(ctx, `UPDATE sessions SET state = $4`+ofPlayer, guildID, userID, g.name, string(data))
		return cleared, err
	}
}
