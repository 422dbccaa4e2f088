package session

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/internal/store"
)

// Store holds the sessions of every game. Its SQL runs on SQLite and PostgreSQL
// alike, and a move is one statement, which needs no transaction of its own unless it has a Record.
type Store struct {
	db    *store.DB
	moves *store.Batcher
	idle  time.Duration
}

// errConflict means that nothing was saved, because the session changed after it was read.
var errConflict = errors.New("the session has changed")

// key identifies a row of the sessions table.
type key struct {
	Player
	game string
}

type row struct {
	id       string
	revision int64
	state    []byte
}

// wherePlayer picks one session, by its key in the first three arguments.
const wherePlayer = ` WHERE guild_id = $1 AND user_id = $2 AND game = $3`

// isPaused is true for the sessions of a paused server, which do not grow idle.
const isPaused = `EXISTS (SELECT 1 FROM session_pauses p WHERE p.guild_id = sessions.guild_id)`

// NewStore returns a Store on a migrated database. A session ends once no move has been made for the time idle.
func NewStore(ctx context.Context, db *store.DB, idle time.Duration) (*Store, error) {
	if _, err := store.Strings(ctx, db, `SELECT id FROM sessions LIMIT 1`); err != nil {
		return nil, fmt.Errorf("read sessions: %w", err)
	}
	return &Store{db: db, moves: store.NewBatcher(db), idle: idle}, nil
}

// Servers lists the servers in which a user has a session. An empty id stands for direct messages.
func (s *Store) Servers(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db,
		`SELECT DISTINCT guild_id FROM sessions WHERE user_id = $1 AND (touched_at > $2 OR `+isPaused+`)`,
		userID, s.idleCutoff())
}

// Unfinished names the games that a player has going in a server.
func (s *Store) Unfinished(ctx context.Context, player Player) ([]string, error) {
	return store.Strings(ctx, s.db, `
		SELECT game FROM sessions
		WHERE guild_id = $1 AND user_id = $2 AND NOT finished AND (touched_at > $3 OR `+isPaused+`)
		ORDER BY game`,
		player.GuildID, player.UserID, s.idleCutoff())
}

// CountLive counts the unfinished games of every server. It reads every session.
func (s *Store) CountLive(ctx context.Context) (live int, err error) {
	err = s.db.Reports.QueryRowContext(ctx,
		`SELECT count(*) FROM sessions WHERE NOT finished AND (touched_at > $1 OR `+isPaused+`)`,
		s.idleCutoff()).Scan(&live)
	return live, err
}

// insert saves a new session in place of none, an idle session, or the session that old names.
// If the player has any other session, insert fails with errConflict.
func (s *Store) insert(ctx context.Context, k key, old Ref, id string, state []byte) error {
	return requireRow(s.moves.Exec(ctx, `
		INSERT INTO sessions
			(guild_id, user_id, game, id, revision, state, touched_at, started_at, channel_id, message_id)
		VALUES ($1, $2, $3, $4, 0, $5, $6, $6, $7, $8)
		ON CONFLICT (guild_id, user_id, game) DO UPDATE
		SET id = $4, revision = 0, state = $5, touched_at = $6, started_at = $6, channel_id = $7, message_id = $8,
			finished = FALSE, held_request = '', held = NULL
		WHERE (sessions.id = $9 AND sessions.revision = $10) OR (sessions.touched_at <= $11 AND NOT `+isPaused+`)`,
		k.GuildID, k.UserID, k.game, id, string(state), time.Now().UnixMilli(), k.ChannelID, k.MessageID,
		old.ID, old.Revision, s.idleCutoff()))
}

func (s *Store) find(ctx context.Context, k key) (r row, err error) {
	err = store.RunShortStatement(ctx, s.db, func(ctx context.Context, db store.Querier) error {
		return db.QueryRowContext(ctx, `
			SELECT id, revision, state FROM sessions
			WHERE guild_id = $1 AND user_id = $2 AND game = $3 AND (touched_at > $4 OR `+isPaused+`)`,
			k.GuildID, k.UserID, k.game, s.idleCutoff()).Scan(&r.id, &r.revision, &r.state)
	})
	if errors.Is(err, sql.ErrNoRows) {
		return row{}, ErrEnded
	}
	if err != nil {
		return row{}, fmt.Errorf("load session: %w", err)
	}
	return r, nil
}

// change is what a move leaves to be saved.
type change struct {
	state                 []byte
	wasFinished, finished bool
	record                Record // or nil
}

// saveMove saves a change. It fails with errConflict unless the session is still at ref's revision.
func (s *Store) saveMove(ctx context.Context, k key, ref Ref, c change) error {
	const nextRevision = `revision = revision + 1, state = $6, touched_at = $7, finished = $8,
			channel_id = CASE WHEN $10 = '' THEN channel_id ELSE $9 END,
			message_id = CASE WHEN $10 = '' THEN message_id ELSE $10 END
		WHERE guild_id = $1 AND user_id = $2 AND game = $3 AND id = $4 AND revision = $5`
	// An ordinary move sets no column that has an index, and so writes one page.
	update := `UPDATE sessions SET ` + nextRevision
	if c.wasFinished { // a game that is taken up again, as by Play again, counts its age afresh
		update = `UPDATE sessions SET started_at = $7, ` + nextRevision
	}
	args := []any{
		k.GuildID, k.UserID, k.game, ref.ID, ref.Revision,
		string(c.state), time.Now().UnixMilli(), c.finished, k.ChannelID, k.MessageID,
	}
	if c.record == nil {
		return requireRow(s.moves.Exec(ctx, update, args...))
	}
	return store.InServer(ctx, s.db, k.GuildID, func(tx *sql.Tx) error {
		if err := requireRow(tx.ExecContext(ctx, update, args...)); err != nil {
			return err
		}
		return c.record(ctx, tx)
	})
}

func (s *Store) remove(ctx context.Context, k key, id string) error {
	_, err := rowsChanged(s.db.ExecContext(ctx,
		`DELETE FROM sessions WHERE guild_id = $1 AND user_id = $2 AND game = $3 AND id = $4`,
		k.GuildID, k.UserID, k.game, id))
	return err
}

// removeIdle deletes up to limit idle sessions. The outer test of touched_at
// spares a session that was restarted after the subquery chose it.
func (s *Store) removeIdle(ctx context.Context, limit int) (int64, error) {
	return rowsChanged(store.ExecInTx(ctx, s.db, `
		DELETE FROM sessions WHERE touched_at <= $1 AND (guild_id, user_id, game) IN (
			SELECT guild_id, user_id, game FROM sessions
			WHERE started_at <= $1 AND touched_at <= $1 AND NOT `+isPaused+` LIMIT $2)`,
		s.idleCutoff(), limit))
}

// idleCutoff returns a time in Unix milliseconds. A session whose last move is no later than that is idle.
func (s *Store) idleCutoff() int64 { return time.Now().Add(-s.idle).UnixMilli() }

// requireRow takes the result of a write, and fails with errConflict if the write matched no row.
func requireRow(result sql.Result, err error) error {
	rows, err := rowsChanged(result, err)
	if err != nil {
		return err
	}
	if rows == 0 {
		return errConflict
	}
	return nil
}

// rowsChanged takes the result of a write, and counts the rows that the write changed.
func rowsChanged(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, fmt.Errorf("save session: %w", err)
	}
	return result.RowsAffected()
}
