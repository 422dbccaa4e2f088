package roster

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"time"

	"recess/internal/store"
)

// A member has MaxTries at linking in any TryWindow, so that nobody can search for their classmates' IDs.
// A try that succeeds counts too, since the reply gives a name, and /privacy delete frees the member to try again.
const (
	MaxTries  = 5
	TryWindow = time.Hour
)

// memberHash stands for a member among the tries, and outlasts their /privacy delete by at most TryWindow.
func memberHash(guildID, userID string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(guildID+" "+userID)))
}

// countTriesLeft fails with a WaitError if there are none.
func countTriesLeft(ctx context.Context, db store.Querier, guildID, userID string) (int, error) {
	var tries int
	var first time.Time
	err := db.QueryRowContext(ctx, `
		SELECT count(*), min(tried_at) FROM class_join_tries
		WHERE guild_id = $1 AND member_hash = $2 AND tried_at > $3`,
		guildID, memberHash(guildID, userID), store.Millis(time.Now().Add(-TryWindow)),
	).Scan(&tries, (*store.Millis)(&first))
	if err != nil {
		return 0, err
	}
	if tries >= MaxTries {
		return 0, WaitError{Until: first.Add(TryWindow)}
	}
	return MaxTries - tries, nil
}

func countTry(ctx context.Context, tx *sql.Tx, guildID, userID string) error {
	_, err := tx.ExecContext(ctx,
		`INSERT INTO class_join_tries (guild_id, member_hash, user_id, tried_at) VALUES ($1, $2, $3, $4)`,
		guildID, memberHash(guildID, userID), userID, store.Millis(time.Now()))
	return err
}

func forgiveTries(ctx context.Context, tx *sql.Tx, guildID, userID string) error {
	_, err := tx.ExecContext(ctx,
		`DELETE FROM class_join_tries WHERE guild_id = $1 AND member_hash = $2`, guildID, memberHash(guildID, userID))
	return err
}

// ForgetOldTries deletes the tries that no longer count.
func (s *Store) ForgetOldTries(ctx context.Context) error {
	_, err := store.ExecInTx(ctx, s.db,
		`DELETE FROM class_join_tries WHERE tried_at <= $1`, store.Millis(time.Now().Add(-TryWindow)))
	return err
}
