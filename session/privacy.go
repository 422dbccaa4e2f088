package session

import "recess/internal/privacy"

// Privacy describes the sessions' tables. A game whose state holds a typed name adds a ClearNames of its own.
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
