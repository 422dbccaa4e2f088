package moderation

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"time"

	"recess/internal/background"
	"recess/internal/store"
)

// The log forgets a member some time after /privacy delete, so that nobody can erase their own record at
// once. The request is kept as marks on the entries themselves: a list of who has asked would store the ids again.
const (
	// ForgetAfter is how long the entries keep the member's id and name.
	ForgetAfter = 90 * 24 * time.Hour
	// Forgotten then stands in for the name.
	Forgotten = "(forgotten member)"

	forgetLook = time.Hour
)

// ForgetMembers takes the ids and names out of the entries whose time has come, until ctx ends.
func (s *Store) ForgetMembers(ctx context.Context, log *slog.Logger) {
	background.Repeat(ctx, func() time.Duration {
		err := store.InTx(ctx, s.db, func(tx *sql.Tx) error { return forgetDue(ctx, tx) })
		if err != nil && ctx.Err() == nil {
			log.Error("could not take members who deleted their data out of the moderation log", "error", err)
		}
		return forgetLook
	})
}

func forgetDue(ctx context.Context, tx *sql.Tx) error {
	for _, statement := range []string{
		`UPDATE mod_log SET actor_user_id = '', actor_name = '` + Forgotten + `', forget_actor_at = NULL WHERE forget_actor_at <= $1`,
		`UPDATE mod_log SET target_user_id = '', target_name = '` + Forgotten + `', forget_target_at = NULL WHERE forget_target_at <= $1`,
		`UPDATE mod_log SET reason = anonymous_reason, anonymous_reason = NULL, forget_reason_at = NULL WHERE forget_reason_at <= $1`,
	} {
		if _, err := tx.ExecContext(ctx, statement, store.Millis(time.Now())); err != nil {
			return err
		}
	}
	return nil
}

// alias is a username that a member has in a server's log.
type alias struct{ guildID, name string }

// markForForgetting marks all that the log has on a member now. Asking again puts off no earlier mark.
func markForForgetting(ctx context.Context, tx *sql.Tx, userID string) error {
	at := store.Millis(time.Now().Add(ForgetAfter))
	if _, err := tx.ExecContext(ctx, `UPDATE mod_mutes SET forget_at = $2 WHERE user_id = $1 AND forget_at IS NULL`, userID, at); err != nil {
		return err
	}
	aliases := map[alias]bool{}
	for _, statement := range []string{
		`UPDATE mod_log SET forget_actor_at = $2 WHERE actor_user_id = $1 AND forget_actor_at IS NULL RETURNING guild_id, actor_name`,
		`UPDATE mod_log SET forget_target_at = $2 WHERE target_user_id = $1 AND forget_target_at IS NULL RETURNING guild_id, target_name`,
	} {
		rows, err := tx.QueryContext(ctx, statement, userID, at)
		if err != nil {
			return err
		}
		found, err := store.Collect(rows, func(a *alias) []any { return []any{&a.guildID, &a.name} })
		if err != nil {
			return err
		}
		for _, a := range found {
			aliases[a] = true
		}
	}

	if err := markReasons(ctx, tx, namesOf(userID, ""), at, withMention, userID); err != nil {
		return err
	}
	for a := range aliases {
		if err := markReasons(ctx, tx, namesOf(userID, a.name), at, typedInServer, a.guildID); err != nil {
			return err
		}
	}
	return nil
}

// These choose the reasons to look at. The first has an index. The reason of an entry
// on a tournament is the bot's own sentence, which has seeds for names.
const (
	withMention   = `reason LIKE '%<@%' AND reason LIKE '%' || $1 || '>%'`
	typedInServer = `guild_id = $1 AND reason <> '' AND action NOT LIKE '` + tournamentPrefix + `%'`
	oneEntry      = `guild_id = $1 AND number = $2`
)

// markReasons works out now what each reason will become, since the log will not know later whom it is forgetting.
func markReasons(ctx context.Context, tx *sql.Tx, member memberNames, at store.Millis, condition string, args ...any) error {
	type entry struct {
		guildID, reason string
		number          int
	}
	rows, err := tx.QueryContext(ctx, `SELECT guild_id, number, coalesce(anonymous_reason, reason) FROM mod_log WHERE `+condition, args...)
	if err != nil {
		return fmt.Errorf("read the log's reasons: %w", err)
	}
	entries, err := store.Collect(rows, func(e *entry) []any { return []any{&e.guildID, &e.number, &e.reason} })
	if err != nil {
		return err
	}
	for _, e := range entries {
		anonymous := member.hideIn(e.reason)
		if anonymous == e.reason {
			continue
		}
		_, err := tx.ExecContext(ctx, `
			UPDATE mod_log SET anonymous_reason = $3, forget_reason_at = coalesce(forget_reason_at, $4)
			WHERE guild_id = $1 AND number = $2`, e.guildID, e.number, anonymous, at)
		if err != nil {
			return err
		}
	}
	return nil
}

// markOnMute is the mark for a new entry about a member who is under a mute and has asked to be forgotten,
// or else zero. They cannot have played here since, so the entry that ends the mute goes with the rest.
func markOnMute(ctx context.Context, tx *sql.Tx, guildID, userID string) (at time.Time, err error) {
	err = tx.QueryRowContext(ctx, `SELECT max(forget_at) FROM mod_mutes WHERE guild_id = $1 AND user_id = $2`, guildID, userID).Scan((*store.Millis)(&at))
	return at, err
}

// markReason hides the Target in the reason too, if the entry has its mark from markOnMute.
func (e *Entry) markReason(ctx context.Context, tx *sql.Tx) error {
	if e.forgetTargetAt.IsZero() {
		return nil
	}
	return markReasons(ctx, tx, namesOf(e.Target.ID, e.Target.Name), store.Millis(e.forgetTargetAt), oneEntry, e.By.GuildID, e.Number)
}
