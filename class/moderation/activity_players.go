package moderation

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"recess/internal/privacy"
	"recess/internal/store"
)

// savePlayers stores the ids of the users who are really playing.
// Any process may have deleted a user's data since their press. Nothing records whose data it was,
// because that would store the id again. So a press counts only while its user has a game in the
// server, which also leaves out the buttons of games that are gone.
// A start counts without a stored game, since /bracket stores none, unless somebody has deleted their
// data since the start.
func (t *ActivityCounter) savePlayers(ctx context.Context, tx *sql.Tx, players map[player]time.Time, hour int64) error {
	if len(players) == 0 {
		return nil
	}
	var lastDeletion int64
	if err := tx.QueryRowContext(ctx, `SELECT deleted_at FROM last_deletion`).Scan(&lastDeletion); err != nil {
		return err
	}
	for p, lastStart := range players {
		isPlaying := lastStart.UnixMilli() > lastDeletion
		if !isPlaying {
			if err := tx.QueryRowContext(ctx, t.hasGame, p.guildID, p.userID).Scan(&isPlaying); err != nil {
				return err
			}
		}
		if isPlaying {
			if err := t.savePlayer(ctx, tx, p, hour); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *ActivityCounter) savePlayer(ctx context.Context, tx *sql.Tx, p player, hour int64) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO recent_players (guild_id, user_id, hour) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id, user_id) DO UPDATE SET hour = $3 WHERE recent_players.hour <> $3`,
		p.guildID, p.userID, hour)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.saved[p] = true
	return nil
}

func buildHasGameQuery(features []privacy.Tables) string {
	tests := []string{`EXISTS (` + isRecentPlayer + `)`}
	for _, feature := range features {
		if feature.HasGameQuery != "" {
			tests = append(tests, `EXISTS (`+feature.HasGameQuery+`)`)
		}
	}
	return `SELECT ` + strings.Join(tests, ` OR `)
}

// deletePlayer deletes a user from the counts. It also records the time, which tells the other
// processes that a start which they have not saved yet may be this user's.
func deletePlayer(ctx context.Context, tx *sql.Tx, userID string) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM recent_players WHERE user_id = $1`, userID); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `UPDATE last_deletion SET deleted_at = $1`, store.Millis(time.Now()))
	return err
}
