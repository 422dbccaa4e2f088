package moderation

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"recess/internal/store"
)

// Rules are the rules in force in a server. The zero value lets everyone play anywhere.
type Rules struct {
	Channels     Channels
	Pause        Ban
	Quiet        bool
	RoleID       string
	LogChannelID string
	// LogChannelKind is empty if the kind of the log channel is not known.
	LogChannelKind ChannelKind
}

// ChannelKind tells apart the places that need different permissions. Its values are stored, so they
// must not change.
type ChannelKind string

// The kinds of channel. A post in a forum is a Thread.
const (
	Channel       ChannelKind = "channel"
	Thread        ChannelKind = "thread"
	PrivateThread ChannelKind = "private thread"
)

// Channels are a server's rules on where games run.
type Channels struct {
	Allowed, Denied []string
	// OnlyAllowed is true from the first allowed channel until a reset, so that denying the last
	// allowed channel opens no other.
	OnlyAllowed bool
}

// Permit reports whether games run in a channel. For a thread, ask about its parent.
func (c Channels) Permit(channelID string) bool {
	if slices.Contains(c.Allowed, channelID) {
		return true
	}
	return !c.OnlyAllowed && !slices.Contains(c.Denied, channelID)
}

// Any reports whether there is a rule for any channel.
func (c Channels) Any() bool { return len(c.Allowed)+len(c.Denied) > 0 }

// rulesQuery reads a server's rules and one user's mute, by primary keys alone.
// A server that has never used /mod has no row.
const rulesQuery = `
	SELECT s.role_id, s.log_channel_id, s.log_channel_kind, s.only_allowed, s.quiet,
		s.paused, s.pause_ends_at, s.pause_reason,
		m.ends_at IS NOT NULL AS muted, m.ends_at, coalesce(m.reason, '') AS reason,
		(SELECT coalesce(string_agg(channel_id, ' '), '') FROM mod_channels WHERE guild_id = $1 AND allowed) AS allowed,
		(SELECT coalesce(string_agg(channel_id, ' '), '') FROM mod_channels WHERE guild_id = $1 AND NOT allowed)
			AS denied
	FROM mod_servers s LEFT JOIN mod_mutes m ON m.guild_id = $1 AND m.user_id = $2
	WHERE s.guild_id = $1`

// RulesIn returns the rules in force in a server, and one user's mute. The caller may be in a transaction.
func RulesIn(ctx context.Context, db store.Querier, guildID, userID string) (r Rules, mute Ban, err error) {
	var allowed, denied string
	err = db.QueryRowContext(ctx, rulesQuery, guildID, userID).Scan(
		&r.RoleID, &r.LogChannelID, &r.LogChannelKind, &r.Channels.OnlyAllowed, &r.Quiet,
		&r.Pause.InForce, (*store.Millis)(&r.Pause.Until), &r.Pause.Reason,
		&mute.InForce, (*store.Millis)(&mute.Until), &mute.Reason, &allowed, &denied)
	if errors.Is(err, sql.ErrNoRows) {
		return Rules{}, Ban{}, nil
	}
	if err != nil {
		return Rules{}, Ban{}, fmt.Errorf("read the rules: %w", err)
	}
	r.Channels.Allowed, r.Channels.Denied = strings.Fields(allowed), strings.Fields(denied)
	slices.Sort(r.Channels.Allowed)
	slices.Sort(r.Channels.Denied)
	now := time.Now()
	r.Pause = r.Pause.inForceAt(now)
	return r, mute.inForceAt(now), nil
}

// Rules returns the rules in force in a server.
func (s *Store) Rules(ctx context.Context, guildID string) (Rules, error) {
	rules, _, err := RulesIn(ctx, s.db, guildID, "")
	return rules, err
}

// Muted is a member who may not play for now.
type Muted struct {
	UserID string
	Until  time.Time
}

// MutesIn lists the mutes in force in a server, starting with the one that ends first.
func MutesIn(ctx context.Context, db store.Querier, guildID string) ([]Muted, error) {
	rows, err := db.QueryContext(ctx,
		`SELECT user_id, ends_at FROM mod_mutes WHERE guild_id = $1 AND ends_at > $2 ORDER BY ends_at, user_id`,
		guildID, store.Millis(time.Now()))
	if err != nil {
		return nil, fmt.Errorf("list the mutes: %w", err)
	}
	return store.Collect(rows, func(m *Muted) []any { return []any{&m.UserID, (*store.Millis)(&m.Until)} })
}
