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

type key struct {
	Player
	game string
}

type row struct {
	id       string
	revision int64
	state    []byte
}

// ofPlayer picks one session, by its key in the first three arguments.
const ofPlayer = ` WHERE guild_id = $1 AND user_id = $2 AND game = $3`

// paused holds for the sessions of a paused server, which do not grow idle.
const paused = `EXISTS (SELECT 1 FROM session_pauses p WHERE p.guild_id = sessions.guild_id)`

// NewStore keeps sessions in a migrated database. A session ends when no move has been made for idle.
func NewStore(ctx context.Context, db *store.DB, idle time.Duration) (*Store, error) {
	if _, err := store.Strings(ctx, db, `SELECT id FROM sessions LIMIT 1`); err != nil {
		return nil, fmt.Errorf("read sessions: %w", err)
	}
	return &Store{db: db, moves: store.NewBatcher(db), idle: idle}, nil
}

// Servers lists those in which a user has a session, with an empty id for direct messages.
func (s *Store) Servers(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db, `SELECT DISTINCT guild_id FROM sessions WHERE user_id = $1 AND (touched_at > $2 OR `+paused+`)`, userID, s.idleCutoff())
}

// Unfinished names the games that a player has going in a server.
func (s *Store) Unfinished(ctx context.Context, player Player) ([]string, error) {
	return store.Strings(ctx, s.db, `
		SELECT game FROM sessions WHERE guild_id = $1 AND user_id = $2 AND NOT finished AND (touched_at > $3 OR `+paused+`) ORDER BY game`,
		player.GuildID, player.UserID, s.idleCutoff())
}

// CountLive counts the unfinished games of every server. It reads every session.
func (s *Store) CountLive(ctx context.Context) (live int, err error) {
	err = s.db.Reports.QueryRowContext(ctx, `SELECT count(*) FROM sessions WHERE NOT finished AND (touched_at > $1 OR `+paused+`)`, s.idleCutoff()).Scan(&live)
	return live, err
}

// insert saves a new session if the player has none, or an idle one, or the one that old names.
func (s *Store) insert(ctx context.Context, k key, old Ref, id string, state []byte) (saved bool, err error) {
	n, err := changed(s.moves.Exec(ctx, `
		INSERT INTO sessions (guild_id, user_id, game, id, revision, state, touched_at, started_at, channel_id, message_id)
		VALUES ($1, $2, $3, $4, 0, $5, $6, $6, $7, $8)
		ON CONFLICT (guild_id, user_id, game) DO UPDATE
		SET id = $4, revision = 0, state = $5, touched_at = $6, started_at = $6, channel_id = $7, message_id = $8, finished = FALSE,
			held_request = '', held = NULL
		WHERE (sessions.id = $9 AND sessions.revision = $10) OR (sessions.touched_at <= $11 AND NOT `+paused+`)`,
		k.GuildID, k.UserID, k.game, id, string(state), time.Now().UnixMilli(), k.ChannelID, k.MessageID, old.ID, old.Revision, s.idleCutoff()))
	return n > 0, err
}

func (s *Store) find(ctx context.Context, k key) (r row, err error) {
	err = store.Briefly(ctx, s.db, func(ctx context.Context, db store.Querier) error {
		return db.QueryRowContext(ctx, `
			SELECT id, revision, state FROM sessions
			WHERE guild_id = $1 AND user_id = $2 AND game = $3 AND (touched_at > $4 OR `+paused+`)`,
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

// advance saves a change only if the session is still at ref's revision.
func (s *Store) advance(ctx context.Context, k key, ref Ref, c change) (saved bool, err error) {
	const nextRevision = `revision = revision + 1, state = $6, touched_at = $7, finished = $8,
			channel_id = CASE WHEN $10 = '' THEN channel_id ELSE $9 END,
			message_id = CASE WHEN $10 = '' THEN message_id ELSE $10 END
		WHERE guild_id = $1 AND user_id = $2 AND game = $3 AND id = $4 AND revision = $5`
	// An ordinary move sets no column that has an index, and so writes one page.
	update := `UPDATE sessions SET ` + nextRevision
	if c.wasFinished { // a game that is taken up again, as by Play again, counts its age afresh
		update = `UPDATE sessions SET started_at = $7, ` + nextRevision
	}
	args := []any{k.GuildID, k.UserID, k.game, ref.ID, ref.Revision, string(c.state), time.Now().UnixMilli(), c.finished, k.ChannelID, k.MessageID}
	if c.record == nil {
		n, err := changed(s.moves.Exec(ctx, update, args...))
		return n > 0, err
	}
	err = store.InServer(ctx, s.db, k.GuildID, func(tx *sql.Tx) error {
		n, err := changed(tx.ExecContext(ctx, update, args...))
		if saved = n > 0; !saved {
			return err
		}
		return c.record(ctx, tx)
	})
	return saved, err
}

func (s *Store) remove(ctx context.Context, k key, id string) error {
	_, err := changed(s.db.ExecContext(ctx,
		`DELETE FROM sessions WHERE guild_id = $1 AND user_id = $2 AND game = $3 AND id = $4`,
		k.GuildID, k.UserID, k.game, id))
	return err
}

// removeIdle deletes up to limit idle sessions. The outer test of touched_at
// spares one that was restarted after the subquery chose it.
func (s *Store) removeIdle(ctx context.Context, limit int) (int64, error) {
	return changed(store.ExecInTx(ctx, s.db, `
		DELETE FROM sessions WHERE touched_at <= $1 AND (guild_id, user_id, game) IN (
			SELECT guild_id, user_id, game FROM sessions WHERE started_at <= $1 AND touched_at <= $1 AND NOT `+paused+` LIMIT $2)`,
		s.idleCutoff(), limit))
}

func (s *Store) idleCutoff() int64 { return time.Now().Add(-s.idle).UnixMilli() }

func changed(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, fmt.Errorf("save session: %w", err)
	}
	return result.RowsAffected()
}
