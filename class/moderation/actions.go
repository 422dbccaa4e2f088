package moderation

import (
	"context"
	"database/sql"

	"recess/session"
)

// SetQuiet turns quiet mode on or off. In quiet mode, solo games must be private.
func (s *Store) SetQuiet(ctx context.Context, by Actor, quiet bool) (Done, error) {
	entry := Entry{By: by, Action: QuietOff}
	if quiet {
		entry.Action = QuietOn
	}
	return s.applyStatement(ctx, entry,
		`UPDATE mod_servers SET quiet = $2 WHERE guild_id = $1 AND quiet <> $2`, quiet)
}

// SetRole names the one role whose members may moderate.
func (s *Store) SetRole(ctx context.Context, by Actor, role Named) (Done, error) {
	return s.applyStatement(ctx, Entry{By: by, Action: SetRole, Subject: role},
		`UPDATE mod_servers SET role_id = $2 WHERE guild_id = $1 AND role_id <> $2`, role.ID)
}

// RemoveRole undoes SetRole, unless another role has been set since.
func (s *Store) RemoveRole(ctx context.Context, by Actor, roleID string) (Done, error) {
	return s.applyStatement(ctx, Entry{By: by, Action: RemoveRole, Subject: Named{ID: roleID}},
		`UPDATE mod_servers SET role_id = '' WHERE guild_id = $1 AND role_id = $2`, roleID)
}

// SetLogChannel names the channel that gets a copy of each log entry. A zero channel stops the copies.
// Naming the same channel again counts as an action, so that a TA can test the channel.
func (s *Store) SetLogChannel(ctx context.Context, by Actor, channel Named, kind ChannelKind) (Done, error) {
	return s.applyStatement(ctx, Entry{By: by, Action: SetLogChannel, Subject: channel}, `
		UPDATE mod_servers SET log_channel_id = $2, log_channel_kind = $3
		WHERE guild_id = $1 AND (log_channel_id <> '' OR $2 <> '')`, channel.ID, kind)
}

// applyStatement applies an action that is one SQL statement, in which $1 is the server's id and args follow.
func (s *Store) applyStatement(ctx context.Context, entry Entry, statement string, args ...any) (Done, error) {
	return s.applyAction(ctx, entry, func(tx *sql.Tx, _ *Entry) error {
		return requireChangedRows(tx.ExecContext(ctx, statement, append([]any{entry.By.GuildID}, args...)...))
	})
}

// requireChangedRows takes what ExecContext returns, and fails with ErrNoChange if no row was changed.
func requireChangedRows(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err != nil {
		return err
	}
	if rows == 0 {
		return ErrNoChange
	}
	return nil
}

// EndGames ends a member's sessions, and returns them. What a game keeps in its own tables stays.
// With hasMessages, the action is logged even if there was no session, since the caller goes on to edit the
// member's game messages.
func (s *Store) EndGames(
	ctx context.Context, by Actor, member Named, hasMessages bool,
) (done Done, ended []session.Summary, err error) {
	action := Entry{By: by, Action: EndGames, Target: member}
	done, err = s.applyAction(ctx, action, func(tx *sql.Tx, entry *Entry) error {
		ended, err = s.Sessions.EndAll(ctx, tx, by.GuildID, member.ID)
		if err != nil {
			return err
		}
		if len(ended) == 0 && !hasMessages {
			return ErrNoChange
		}
		entry.Affected = len(ended)
		return nil
	})
	return done, ended, err
}

// ClearNames replaces every name that a member typed. The log keeps none of the old names.
func (s *Store) ClearNames(ctx context.Context, by Actor, member Named) (Done, error) {
	action := Entry{By: by, Action: ClearNames, Target: member}
	return s.applyAction(ctx, action, func(tx *sql.Tx, entry *Entry) error {
		cleared, err := s.Data.ClearNames(ctx, tx, by.GuildID, member.ID)
		if err != nil {
			return err
		}
		if cleared == 0 {
			return ErrNoChange
		}
		entry.Affected = cleared
		return nil
	})
}

// ResetTerm deletes the server's game data. Its rules, its mutes and its log stay.
// lastLook reads the data in the same transaction, just before it goes.
func (s *Store) ResetTerm(ctx context.Context, by Actor, lastLook func(*sql.Tx) error) (Done, error) {
	return s.applyAction(ctx, Entry{By: by, Action: ResetTerm}, func(tx *sql.Tx, _ *Entry) error {
		if err := lastLook(tx); err != nil {
			return err
		}
		return s.Data.ResetTerm(ctx, tx, by.GuildID)
	})
}
