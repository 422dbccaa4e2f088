package moderation

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"recess/internal/store"
)

// The log forgets a member some time after /privacy delete, so that nobody can erase their own record
// at once. The request is kept as marks on the entries, because a list of who has asked would store the
// ids again.
const (
	// ForgetAfter is how long the entries keep the member's id and name.
	ForgetAfter = 90 * 24 * time.Hour
	// Forgotten stands in for the name of a member whom the log has forgotten.
	Forgotten = "(forgotten member)"
)

// ForgetMembers takes the ids and names out of the entries whose time has come.
func (s *Store) ForgetMembers(ctx context.Context) error {
	return store.InTx(ctx, s.db, func(tx *sql.Tx) error { return forgetDue(ctx, tx) })
}

func forgetDue(ctx context.Context, tx *sql.Tx) error {
	for _, statement := range []string{
		`UPDATE mod_log SET actor_user_id = '', actor_name = '` + Forgotten + `', forget_actor_at = NULL
		WHERE forget_actor_at <= $1`,
		`UPDATE mod_log SET target_user_id = '', target_name = '` + Forgotten + `', forget_target_at = NULL
		WHERE forget_target_at <= $1`,
		`UPDATE mod_log SET reason = anonymous_reason, anonymous_reason = NULL, forget_reason_at = NULL
		WHERE forget_reason_at <= $1`,
	} {
		if _, err := tx.ExecContext(ctx, statement, store.Millis(time.Now())); err != nil {
			return err
		}
	}
	return nil
}

// usernameInServer is a username that a member has in a server's log.
type usernameInServer struct{ guildID, name string }

// markForForgetting sets the date on which the log forgets all that it has on a member now.
// Asking again does not put off an earlier date.
func markForForgetting(ctx context.Context, tx *sql.Tx, userID string) error {
	at := store.Millis(time.Now().Add(ForgetAfter))
	_, err := tx.ExecContext(ctx,
		`UPDATE mod_mutes SET forget_at = $2 WHERE user_id = $1 AND forget_at IS NULL`, userID, at)
	if err != nil {
		return err
	}
	usernames := map[usernameInServer]bool{}
	for _, statement := range []string{
		`UPDATE mod_log SET forget_actor_at = $2 WHERE actor_user_id = $1 AND forget_actor_at IS NULL
		RETURNING guild_id, actor_name`,
		`UPDATE mod_log SET forget_target_at = $2 WHERE target_user_id = $1 AND forget_target_at IS NULL
		RETURNING guild_id, target_name`,
	} {
		rows, err := tx.QueryContext(ctx, statement, userID, at)
		if err != nil {
			return err
		}
		found, err := store.Collect(rows, func(u *usernameInServer) []any { return []any{&u.guildID, &u.name} })
		if err != nil {
			return err
		}
		for _, username := range found {
			usernames[username] = true
		}
	}

	if err := markReasons(ctx, tx, newMemberNames(userID, ""), at, whereMentioned, userID); err != nil {
		return err
	}
	for username := range usernames {
		member := newMemberNames(userID, username.name)
		if err := markReasons(ctx, tx, member, at, whereTypedInServer, username.guildID); err != nil {
			return err
		}
	}
	return nil
}

// These conditions choose the entries whose reasons may name a member. whereMentioned has an index.
// whereTypedInServer leaves out tournaments, whose reasons are the bot's own sentences, with seeds for names.
const (
	whereMentioned     = `reason LIKE '%<@%' AND reason LIKE '%' || $1 || '>%'`
	whereTypedInServer = `guild_id = $1 AND reason <> '' AND action NOT LIKE '` + tournamentPrefix + `%'`
	whereEntryIs       = `guild_id = $1 AND number = $2`
)

// markReasons works out now what each reason will become when the member is forgotten, since the log
// will not know by then whom it is forgetting.
func markReasons(
	ctx context.Context, tx *sql.Tx, member memberNames, at store.Millis, condition string, args ...any,
) error {
	type entry struct {
		guildID, reason string
		number          int
	}
	rows, err := tx.QueryContext(ctx,
		`SELECT guild_id, number, coalesce(anonymous_reason, reason) FROM mod_log WHERE `+condition, args...)
	if err != nil {
		return fmt.Errorf("read the log's reasons: %w", err)
	}
	entries, err := store.Collect(rows, func(e *entry) []any { return []any{&e.guildID, &e.number, &e.reason} })
	if err != nil {
		return err
	}
	for _, e := range entries {
		anonymous := member.hide(e.reason)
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

// forgetTimeOfMute returns when the log forgets a muted member who has deleted their data, or else zero.
// The member cannot have played in the server since, so the entry that ends the mute is forgotten with
// the rest.
func forgetTimeOfMute(ctx context.Context, tx *sql.Tx, guildID, userID string) (at time.Time, err error) {
	err = tx.QueryRowContext(ctx,
		`SELECT max(forget_at) FROM mod_mutes WHERE guild_id = $1 AND user_id = $2`, guildID, userID,
	).Scan((*store.Millis)(&at))
	return at, err
}

// markReason marks the entry's reason for forgetting too, if forgetTimeOfMute gave the entry a date.
func (e *Entry) markReason(ctx context.Context, tx *sql.Tx) error {
	if e.forgetTargetAt.IsZero() {
		return nil
	}
	target := newMemberNames(e.Target.ID, e.Target.Name)
	return markReasons(ctx, tx, target, store.Millis(e.forgetTargetAt), whereEntryIs, e.By.GuildID, e.Number)
}
