package moderation

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"recess/internal/store"
)

// Action is a kind of entry in the log. Its values are stored, so they must not change.
type Action string

// The actions. SetLogChannel has no Subject when it stops the copies to the log channel.
const (
	AllowChannel  Action = "channel allow"
	DenyChannel   Action = "channel deny"
	ResetChannels Action = "channel reset"
	Mute          Action = "mute"
	Unmute        Action = "unmute"
	Pause         Action = "pause"
	Resume        Action = "resume"
	QuietOn       Action = "quiet on"
	QuietOff      Action = "quiet off"
	EndGames      Action = "end"
	ClearNames    Action = "clear-names"
	SetRole       Action = "role"
	RemoveRole    Action = "role removed"
	SetLogChannel Action = "log-channel"
	SetTimeZone   Action = "timezone"
	PostWelcome   Action = "welcome"
	ResetTerm     Action = "reset-term"
)

const tournamentPrefix = "tournament "

// OnTournament returns the action of a TA who organised someone else's tournament. The verb is one such
// as "report". The entry's Target is the creator, and its Subject is the tournament. Its Reason says
// what was done, with seeds for names.
func OnTournament(verb string) Action { return Action(tournamentPrefix + verb) }

// IsOnTournament reports whether OnTournament made the action.
func (a Action) IsOnTournament() bool { return strings.HasPrefix(string(a), tournamentPrefix) }

// Named is a user, a channel, a role or a tournament, with the name that it had at the time.
// A user whom the log has forgotten has no ID.
type Named struct{ ID, Name string }

// Actor is a TA in a server.
type Actor struct {
	GuildID string
	Named
}

// Entry is one line of the log. The fields that do not apply to its Action are zero.
type Entry struct {
	Number int
	At     time.Time
	By     Actor
	Action Action
	// Target is a member, and Subject a channel, a role or a time zone.
	Target, Subject Named
	Until           time.Time
	// Affected counts the games that were ended, or the names that were cleared.
	Affected int
	Reason   string

	forgetTargetAt time.Time
}

// Done is an action that has been committed.
type Done struct {
	Entry
	// Before holds the server's rules before the action, and Rules holds them after it.
	Before, Rules Rules
	// EarlierMute is the mute that the Target was under before the action.
	EarlierMute Ban
}

// ErrNoChange means that an action had nothing to do, and so was not logged.
var ErrNoChange = errors.New("there was nothing to change")

// changeFunc makes an action's change inside a transaction, and may fill in more of its entry.
type changeFunc func(*sql.Tx, *Entry) error

// applyAction commits a change together with its entry in the log, or neither. The transaction is not limited
// to one server, because it ends the overdue bans of every server, and a reset saves the counts of every server.
func (s *Store) applyAction(ctx context.Context, entry Entry, change changeFunc) (done Done, err error) {
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		done, err = s.applyActionInTx(ctx, tx, entry, change)
		return err
	})
	if err != nil {
		return Done{}, fmt.Errorf("%s: %w", entry.Action, err)
	}
	if !done.Until.IsZero() {
		s.newEnd.Ring()
	}
	return done, nil
}

func (s *Store) applyActionInTx(ctx context.Context, tx *sql.Tx, entry Entry, change changeFunc) (Done, error) {
	guildID := entry.By.GuildID
	if err := addServer(ctx, tx, guildID); err != nil {
		return Done{}, err
	}
	// The change must not mistake a ban that has just run out for a ban in force.
	if err := s.endOverdue(ctx, tx); err != nil {
		return Done{}, err
	}
	before, earlierMute, err := RulesIn(ctx, tx, guildID, entry.Target.ID)
	if err != nil {
		return Done{}, err
	}
	entry.forgetTargetAt, err = forgetTimeOfMute(ctx, tx, guildID, entry.Target.ID)
	if err != nil {
		return Done{}, err
	}

	entry.At = time.Now()
	if err := change(tx, &entry); err != nil {
		return Done{}, err
	}
	if err := entry.insert(ctx, tx); err != nil {
		return Done{}, err
	}
	if err := entry.markReason(ctx, tx); err != nil {
		return Done{}, err
	}
	after, _, err := RulesIn(ctx, tx, guildID, "")
	return Done{Entry: entry, Before: before, Rules: after, EarlierMute: earlierMute}, err
}

// addServer makes the row that a server's rules and log belong to, unless the row exists.
func addServer(ctx context.Context, tx *sql.Tx, guildID string) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO mod_servers (guild_id) VALUES ($1) ON CONFLICT DO NOTHING`, guildID)
	return err
}

// Record logs an action that changes no rule, as part of the transaction that does it.
func Record(ctx context.Context, tx *sql.Tx, entry Entry) (Done, error) {
	if err := addServer(ctx, tx, entry.By.GuildID); err != nil {
		return Done{}, err
	}
	entry.At = time.Now()
	if err := entry.insert(ctx, tx); err != nil {
		return Done{}, err
	}
	rules, _, err := RulesIn(ctx, tx, entry.By.GuildID, "")
	return Done{Entry: entry, Before: rules, Rules: rules}, err
}

// Edit commits a change in one server together with the entry that the change fills in, or neither.
// Like Record, it is for an action that changes no rule.
func Edit(
	ctx context.Context, db *store.DB, by Actor, action Action, change func(*sql.Tx, *Entry) error,
) (done Done, err error) {
	err = store.InServer(ctx, db, by.GuildID, func(tx *sql.Tx) error {
		entry := Entry{By: by, Action: action}
		if err := change(tx, &entry); err != nil {
			return err
		}
		done, err = Record(ctx, tx, entry)
		return err
	})
	return done, err
}

const entryColumns = `guild_id, logged_at, action, actor_user_id, actor_name, target_user_id, target_name,
	subject_id, subject_name, ends_at, affected, reason, forget_target_at`

// fields returns pointers to the entry's fields, in the order of entryColumns.
func (e *Entry) fields() []any {
	return []any{
		&e.By.GuildID, (*store.Millis)(&e.At), &e.Action, &e.By.ID, &e.By.Name, &e.Target.ID, &e.Target.Name,
		&e.Subject.ID, &e.Subject.Name, (*store.Millis)(&e.Until), &e.Affected, &e.Reason,
		(*store.Millis)(&e.forgetTargetAt),
	}
}

// EntriesKept is the most entries that a server's log keeps. A hundred entries a week fill it in ten years.
const EntriesKept = 50_000

// insert adds the entry to the log, sets its Number, and deletes any entries beyond EntriesKept.
func (e *Entry) insert(ctx context.Context, tx *sql.Tx) error {
	err := tx.QueryRowContext(ctx, `
		INSERT INTO mod_log (`+entryColumns+`, number)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, (`+newestEntryQuery+`) + 1)
		RETURNING number`, e.fields()...).Scan(&e.Number)
	if err != nil {
		return err
	}
	if e.Number <= EntriesKept {
		return nil
	}
	_, err = tx.ExecContext(ctx,
		`DELETE FROM mod_log WHERE guild_id = $1 AND number <= $2`, e.By.GuildID, e.Number-EntriesKept)
	return err
}

const newestEntryQuery = `SELECT coalesce(max(number), 0) FROM mod_log WHERE guild_id = $1`

// NewestEntry is the number of a server's last entry, or 0 if it has none.
func (s *Store) NewestEntry(ctx context.Context, guildID string) (number int, err error) {
	if err := s.db.QueryRowContext(ctx, newestEntryQuery, guildID).Scan(&number); err != nil {
		return 0, fmt.Errorf("measure the log: %w", err)
	}
	return number, nil
}

// Log returns a server's entries from one number to another, the oldest first.
func (s *Store) Log(ctx context.Context, guildID string, first, last int) ([]Entry, error) {
	rows, err := s.db.Reports.QueryContext(ctx, `
		SELECT `+entryColumns+`, number FROM mod_log
		WHERE guild_id = $1 AND number BETWEEN $2 AND $3 ORDER BY number`, guildID, first, last)
	if err != nil {
		return nil, fmt.Errorf("read the log: %w", err)
	}
	return store.Collect(rows, func(e *Entry) []any { return append(e.fields(), &e.Number) })
}
