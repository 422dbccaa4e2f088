package nonograms

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"recess/games/nonogram"
	"recess/games/nonogram/pictures"
	"recess/internal/store"
	"recess/session"
)

// Attempt returns a player's work on today's puzzle, and reports false if they have not begun.
func (s *Store) Attempt(ctx context.Context, player session.Player) (b Board, begun bool, err error) {
	today, err := s.Today(ctx, player.GuildID)
	if err != nil {
		return Board{}, false, err
	}
	err = s.db.QueryRowContext(ctx,
		`SELECT board FROM nonogram_attempts WHERE guild_id = $1 AND day = $2 AND user_id = $3`,
		player.GuildID, today.Date, player.UserID).Scan(store.AsJSON(&b))
	if errors.Is(err, sql.ErrNoRows) {
		return Board{}, false, nil
	}
	if err != nil {
		return Board{}, false, err
	}
	return b, true, nil
}

// StartDaily makes today's puzzle the player's session. A player who has begun it before goes on from there.
// StartDaily fails in the same cases as Replace, and then starts no clock.
func (s *Store) StartDaily(ctx context.Context, player session.Player, agreed session.Ref, id string) (Session, error) {
	if _, err := s.Replaceable(ctx, player, agreed); err != nil {
		return Session{}, err
	}
	var b Board
	err := store.InServer(ctx, s.db, player.GuildID, func(tx *sql.Tx) error {
		today, err := readToday(ctx, tx, player.GuildID)
		if err != nil {
			return err
		}
		fresh, err := dailyBoard(ctx, tx, player.GuildID, today.Date)
		if err != nil {
			return err
		}
		fresh.Day, fresh.Private = today.Date, true
		// The statement returns the existing row, if there is one, in place of the new row.
		return tx.QueryRowContext(ctx, `
			INSERT INTO nonogram_attempts (guild_id, day, user_id, board) VALUES ($1, $2, $3, $4)
			ON CONFLICT (guild_id, day, user_id) DO UPDATE SET board = nonogram_attempts.board RETURNING board`,
			player.GuildID, today.Date, player.UserID, store.AsJSON(&fresh)).Scan(store.AsJSON(&b))
	})
	if err != nil {
		return Session{}, fmt.Errorf("begin the daily nonogram: %w", err)
	}
	return s.Replace(ctx, player, agreed, id, b)
}

// dailyBoard returns an empty board of a day's puzzle. The first player of the day causes the puzzle to be dealt,
// and from then on it never changes.
func dailyBoard(ctx context.Context, tx *sql.Tx, guildID, date string) (Board, error) {
	var puzzle nonogram.Puzzle
	var number pictures.Number
	err := tx.QueryRowContext(ctx, `SELECT puzzle, picture FROM nonogram_dailies WHERE guild_id = $1 AND day = $2`,
		guildID, date).Scan(store.AsJSON(&puzzle), &number)
	if errors.Is(err, sql.ErrNoRows) {
		return dealDaily(ctx, tx, guildID, date)
	}
	if err != nil {
		return Board{}, err
	}
	b := newBoard(puzzle)
	b.Picture = number
	return b, nil
}

// dealDaily makes the next picture of a server's deck the puzzle of a day.
func dealDaily(ctx context.Context, tx *sql.Tx, guildID, date string) (Board, error) {
	deck := pictures.Deck{Secret: rand.Int64()} // for a server that has no deck yet
	err := tx.QueryRowContext(ctx, `SELECT secret, dealt FROM nonogram_decks WHERE guild_id = $1`, guildID).
		Scan(&deck.Secret, &deck.Dealt)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return Board{}, err
	}
	picture, deck, err := deck.Deal()
	if err != nil {
		return Board{}, err
	}
	b, err := BoardOf(picture.Grid)
	if err != nil {
		return Board{}, err
	}
	b.Picture = picture.Number
	_, err = tx.ExecContext(ctx, `
		INSERT INTO nonogram_decks (guild_id, secret, dealt) VALUES ($1, $2, $3)
		ON CONFLICT (guild_id) DO UPDATE SET dealt = $3`, guildID, deck.Secret, deck.Dealt)
	if err != nil {
		return Board{}, err
	}
	_, err = tx.ExecContext(ctx,
		`INSERT INTO nonogram_dailies (guild_id, day, puzzle, picture) VALUES ($1, $2, $3, $4)`,
		guildID, date, store.AsJSON(&b.Puzzle), int(b.Picture))
	return b, err
}

// isDaily reports whether a puzzle is today's daily puzzle.
// It looks in every server, because a player could import the puzzle in a direct message.
func (s *Store) isDaily(ctx context.Context, puzzle nonogram.Puzzle) (bool, error) {
	dailies, err := s.listDailies(ctx, `SELECT guild_id, day FROM nonogram_dailies WHERE puzzle = $1`,
		store.AsJSON(&puzzle))
	if err != nil {
		return false, err
	}
	for _, d := range dailies {
		today, err := s.Today(ctx, d.guildID)
		if err != nil {
			return false, err
		}
		if today.Date == d.date {
			return true, nil
		}
	}
	return false, nil
}

// dailyKey picks out one stored daily puzzle.
type dailyKey struct{ guildID, date string }

func (s *Store) listDailies(ctx context.Context, query string, args ...any) ([]dailyKey, error) {
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	return store.Collect(rows, func(d *dailyKey) []any { return []any{&d.guildID, &d.date} })
}

// saveAttempt returns the write that copies a daily board to nonogram_attempts, or nil for any other board.
// The write changes nothing once the board's puzzle has been deleted, or once the attempt has its result.
func saveAttempt(player session.Player, b Board) session.Record {
	if b.Day == "" {
		return nil
	}
	return func(ctx context.Context, tx *sql.Tx) error {
		took := sql.NullInt64{Int64: b.Took.Milliseconds(), Valid: b.Solved()}
		_, err := tx.ExecContext(ctx, `
			UPDATE nonogram_attempts SET board = $4, hints = $5, took = $6
			WHERE guild_id = $1 AND day = $2 AND user_id = $3 AND took IS NULL
				AND EXISTS (SELECT 1 FROM nonogram_dailies WHERE guild_id = $1 AND day = $2 AND puzzle = $7)`,
			player.GuildID, b.Day, player.UserID, store.AsJSON(&b), b.Hints, took, store.AsJSON(&b.Puzzle))
		return err
	}
}

// Solver is a player who has solved a daily puzzle.
type Solver struct {
	UserID string
	Hints  int
	Took   time.Duration
}

// Solvers ranks a day's solvers by hints, and then by time.
func (s *Store) Solvers(ctx context.Context, guildID, day string) ([]Solver, error) {
	// The column took is in milliseconds, and a time.Duration in nanoseconds.
	rows, err := s.db.QueryContext(ctx, `
		SELECT user_id, hints, took * 1000000 FROM nonogram_attempts
		WHERE guild_id = $1 AND day = $2 AND took IS NOT NULL ORDER BY hints, took, user_id`, guildID, day)
	if err != nil {
		return nil, fmt.Errorf("rank the daily nonogram's solvers: %w", err)
	}
	return store.Collect(rows, func(s *Solver) []any { return []any{&s.UserID, &s.Hints, &s.Took} })
}
