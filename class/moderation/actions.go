package moderation

import (
	"context"
	"database/sql"

	"recess/session"
)

// SetQuiet says whether solo games must be private.
func (s *Store) SetQuiet(ctx context.Context, by Actor, quiet bool) (Done, error) {
	entry := Entry{By: by, Action: QuietOff}
	if quiet {
		entry.Action = QuietOn
	}
	return s.set(ctx, entry, `UPDATE mod_servers SET quiet = $2 WHERE guild_id = $1 AND quiet <> $2`, quiet)
}

// SetRole names the one role whose members may moderate.
func (s *Store) SetRole(ctx context.Context, by Actor, role Named) (Done, error) {
	return s.set(ctx, Entry{By: by, Action: SetRole, Subject: role},
		`UPDATE mod_servers SET role_id = $2 WHERE guild_id = $1 AND role_id <> $2`, role.ID)
}

// RemoveRole undoes SetRole, unless another role has been set since.
func (s *Store) RemoveRole(ctx context.Context, by Actor, roleID string) (Done, error) {
	return s.set(ctx, Entry{By: by, Action: RemoveRole, Subject: Named{ID: roleID}},
		`UPDATE mod_servers SET role_id = '' WHERE guild_id = $1 AND role_id = $2`, roleID)
}

// SetLogChannel names the channel that mirrors the log. A zero channel stops the mirroring.
// Naming the same one again is an action too, so that a TA can test it.
func (s *Store) SetLogChannel(ctx context.Context, by Actor, channel Named, kind ChannelKind) (Done, error) {
	return s.set(ctx, Entry{By: by, Action: SetLogChannel, Subject: channel},
		`UPDATE mod_servers SET log_channel_id = $2, log_channel_kind = $3 WHERE guild_id = $1 AND (log_channel_id <> '' OR $2 <> '')`, channel.ID, kind)
}

// set is an action of one statement, in which $1 is the server's id and args follow.
func (s *Store) set(ctx context.Context, entry Entry, statement string, args ...any) (Done, error) {
	return s.act(ctx, entry, func(tx *sql.Tx, _ *Entry) error {
		return mustChange(tx.ExecContext(ctx, statement, append([]any{entry.By.GuildID}, args...)...))
	})
}

func mustChange(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	return mustAffect(int(n), err)
}

func mustAffect(n int, err error) error {
	if err == nil && n == 0 {
		return ErrNoChange
	}
	return err
}

// EndGames ends a member's sessions, and returns them. Pets are no sessions, and stay.
// With hasMessages it is an action even if they have none, since the caller will go on to edit those.
func (s *Store) EndGames(ctx context.Context, by Actor, member Named, hasMessages bool) (done Done, ended []session.Summary, err error) {
	done, err = s.act(ctx, Entry{By: by, Action: EndGames, Target: member}, func(tx *sql.Tx, entry *Entry) error {
		ended, err = s.Sessions.EndAll(ctx, tx, by.GuildID, member.ID)
		if entry.Affected = len(ended); hasMessages {
			return err
		}
		return mustAffect(entry.Affected, err)
	})
	return done, ended, err
}

// ClearNames replaces every name that a member typed. The log keeps none of the old ones.
func (s *Store) ClearNames(ctx context.Context, by Actor, member Named) (Done, error) {
	return s.act(ctx, Entry{By: by, Action: ClearNames, Target: member}, func(tx *sql.Tx, entry *Entry) (err error) {
		entry.Affected, err = s.Data.ClearNames(ctx, tx, by.GuildID, member.ID)
		return mustAffect(entry.Affected, err)
	})
}

// ResetTerm deletes the server's game data. Its rules, its mutes and its log stay.
func (s *Store) ResetTerm(ctx context.Context, by Actor) (Done, error) {
	return s.act(ctx, Entry{By: by, Action: ResetTerm}, func(tx *sql.Tx, _ *Entry) error {
		return s.Data.ResetTerm(ctx, tx, by.GuildID)
	})
}
