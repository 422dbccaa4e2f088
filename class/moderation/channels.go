package moderation

import (
	"context"
	"database/sql"
	"errors"
)

// MaxChannelRules is twice the channels that a server can have. A deleted channel's rule stays, and every press reads them all.
const MaxChannelRules = 1000

// ErrTooManyRules means that a server has MaxChannelRules already.
var ErrTooManyRules = errors.New("there are too many channel rules")

// AllowChannel replaces any rule for the channel, and closes those that are not allowed.
// Like every action, it fails with ErrNoChange if it has nothing to do.
func (s *Store) AllowChannel(ctx context.Context, by Actor, channel Named) (Done, error) {
	return s.act(ctx, Entry{By: by, Action: AllowChannel, Subject: channel}, func(tx *sql.Tx, _ *Entry) error {
		if err := saveChannelRule(ctx, tx, by.GuildID, channel.ID, true); err != nil {
			return err
		}
		return setOnlyAllowed(ctx, tx, by.GuildID, true)
	})
}

// DenyChannel replaces any rule for the channel. It never opens another.
func (s *Store) DenyChannel(ctx context.Context, by Actor, channel Named) (Done, error) {
	return s.act(ctx, Entry{By: by, Action: DenyChannel, Subject: channel}, func(tx *sql.Tx, _ *Entry) error {
		return saveChannelRule(ctx, tx, by.GuildID, channel.ID, false)
	})
}

// ResetChannels lets games run anywhere.
func (s *Store) ResetChannels(ctx context.Context, by Actor) (Done, error) {
	return s.act(ctx, Entry{By: by, Action: ResetChannels}, func(tx *sql.Tx, _ *Entry) error {
		if err := mustChange(tx.ExecContext(ctx, `DELETE FROM mod_channels WHERE guild_id = $1`, by.GuildID)); err != nil {
			return err
		}
		return setOnlyAllowed(ctx, tx, by.GuildID, false)
	})
}

func saveChannelRule(ctx context.Context, tx *sql.Tx, guildID, channelID string, allowed bool) error {
	var others int
	err := tx.QueryRowContext(ctx, `SELECT count(*) FROM mod_channels WHERE guild_id = $1 AND channel_id <> $2`, guildID, channelID).Scan(&others)
	if err != nil {
		return err
	}
	if others >= MaxChannelRules {
		return ErrTooManyRules
	}
	return mustChange(tx.ExecContext(ctx, `
		INSERT INTO mod_channels (guild_id, channel_id, allowed) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id, channel_id) DO UPDATE SET allowed = $3 WHERE mod_channels.allowed <> $3`, guildID, channelID, allowed))
}

func setOnlyAllowed(ctx context.Context, tx *sql.Tx, guildID string, only bool) error {
	_, err := tx.ExecContext(ctx, `UPDATE mod_servers SET only_allowed = $2 WHERE guild_id = $1`, guildID, only)
	return err
}
