package moderation

import "recess/internal/privacy"

// isRecentPlayer keeps counting a player whose game has left no row, such as a bracket or a game that they quit.
const isRecentPlayer = `SELECT 1 FROM recent_players WHERE guild_id = $1 AND user_id = $2`

// Tables describes the counts' tables.
func (t *ActivityCounter) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "recent_players",
			About: "The hour in which you last played in each server, kept for 7 days. " +
				"TAs see only the number of players.",
			Query: `SELECT * FROM recent_players WHERE user_id = $1`,
			Times: []string{"hour"},
		}},
		Delete:       deletePlayer,
		HasGameQuery: isRecentPlayer,
		Servers:      t.Servers,
		GameData:     []string{"recent_players", "recent_games"},
	}
}
