package moderation

import (
	"context"
	"database/sql"
	"errors"
)

// MaxChannelRules is twice the number of channels that a server can have.
// There must be a limit, because a deleted channel's rule stays, and every press reads all the rules.
const MaxChannelRules = 1000

// ErrTooManyRules means that a server has MaxChannelRules already.
var ErrTooManyRules = errors.New("there are too many channel rules")

// AllowChannel lets games run in a channel, and closes every channel that is not allowed.
// It replaces any earlier rule for the channel.
func (s *Store) AllowChannel(ctx context.Context, by Actor, channel Named) (Done, error) {
	action := Entry{By: by, Action: AllowChannel, Subject: channel}
	return s.applyAction(ctx, action, func(tx *sql.Tx, _ *Entry) error {
		if err := saveChannelRule(ctx, tx, by.GuildID, channel.ID, true); err != nil {
			return err
		}
		return setOnlyAllowed(ctx, tx, by.GuildID, true)
	})
}

// DenyChannel closes a channel to games, and replaces any earlier rule for it. It never opens another channel.
func (s *Store) DenyChannel(ctx context.Context, by Actor, channel Named) (Done, error) {
	action := Entry{By: by, Action: DenyChannel, Subject: channel}
	return s.applyAction(ctx, action, func(tx *sql.Tx, _ *Entry) error {
		return saveChannelRule(ctx, tx, by.GuildID, channel.ID, false)
	})
}

// ResetChannels lets games run anywhere.
func (s *Store) ResetChannels(ctx context.Context, by Actor) (Done, error) {
	return s.applyAction(ctx, Entry{By: by, Action: ResetChannels}, func(tx *sql.Tx, _ *Entry) error {
		err := requireChangedRows(tx.ExecContext(ctx, `DELETE FROM mod_channels WHERE guild_id = $1`, by.GuildID))
		if err != nil {
			return err
		}
		return setOnlyAllowed(ctx, tx, by.GuildID, false)
	})
}

func saveChannelRule(ctx context.Context, tx *sql.Tx, guildID, channelID string, allowed bool) error {
	var others int
	err := tx.QueryRowContext(ctx,
		`SELECT count(*) FROM mod_channels WHERE guild_id = $1 AND channel_id <> $2`, guildID, channelID).Scan(&others)
	if err != nil {
		return err
	}
	if others >= MaxChannelRules {
		return ErrTooManyRules
	}
	return requireChangedRows(tx.ExecContext(ctx, `
		INSERT INTO mod_channels (guild_id, channel_id, allowed) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id, channel_id) DO UPDATE SET allowed = $3 WHERE mod_channels.allowed <> $3`,
		guildID, channelID, allowed))
}

func setOnlyAllowed(ctx context.Context, tx *sql.Tx, guildID string, only bool) error {
	_, err := tx.ExecContext(ctx, `UPDATE mod_servers SET only_allowed = $2 WHERE guild_id = $1`, guildID, only)
	return err
}
