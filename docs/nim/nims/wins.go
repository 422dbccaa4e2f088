// Package nims stores how many games of Nim each player has won.
package nims

import (
	"context"
	"database/sql"

	"recess/docs/nim"
	"recess/internal/privacy"
	"recess/internal/store"
	"recess/session"
)

// RecordWin returns the write that is committed together with a winning move, or nil for any other move.
func RecordWin(player session.Player, g nim.Game) session.Record {
	if !g.PlayerWon {
		return nil
	}
	return func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO nim_wins (guild_id, user_id, wins) VALUES ($1, $2, 1)
			ON CONFLICT (guild_id, user_id) DO UPDATE SET wins = nim_wins.wins + 1`, player.GuildID, player.UserID)
		return err
	}
}

// Wins counts a player's wins in a server.
func Wins(ctx context.Context, db *store.DB, player session.Player) (wins int, err error) {
	const query = `SELECT coalesce(max(wins), 0) FROM nim_wins WHERE guild_id = $1 AND user_id = $2`
	err = db.QueryRowContext(ctx, query, player.GuildID, player.UserID).Scan(&wins)
	return wins, err
}

// Tables tells /privacy and /mod reset-term about the table.
func Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "nim_wins",
			About: "How many games of Nim you have won in each server.",
			Query: `SELECT * FROM nim_wins WHERE user_id = $1`,
		}},
		Delete:   privacy.DeleteWithSQL(`DELETE FROM nim_wins WHERE user_id = $1`),
		GameData: []string{"nim_wins"},
	}
}
