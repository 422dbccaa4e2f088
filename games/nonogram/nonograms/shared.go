package nonograms

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/nonogram"
	"recess/internal/names"
	"recess/internal/store"
)

// The limits on what one member shares in a server.
const (
	SharesPerHour = 5
	MaxShared     = 30
)

// The reasons why a drawing is not shared, or a shared puzzle cannot be played.
var (
	ErrBlankDrawing     = errors.New("the drawing has no black cell")
	ErrUnsettledDrawing = errors.New("line logic cannot solve the drawing")
	ErrDrawingIsDaily   = errors.New("the drawing is today's daily puzzle")
	ErrTooManyShared    = errors.New("the member has shared as many puzzles as are kept")
	ErrTakenDown        = errors.New("the shared puzzle has been taken down")
)

// SharingTooFastError means that a member has shared SharesPerHour puzzles in the last hour.
type SharingTooFastError struct{ Wait time.Duration }

func (SharingTooFastError) Error() string { return "the member has shared too many puzzles in an hour" }

// Shared is a puzzle that a member has drawn for their server.
type Shared struct {
	ID, GuildID, UserID string
	// Author is the name that the member showed when they shared it.
	Author string
	// Title is the reward for solving the puzzle.
	Title   string
	Picture nonogram.Grid
	// MessageID is empty until Discord has said that the puzzle is posted.
	ChannelID, MessageID string
}

// IsPosted reports whether the puzzle is known to have its message.
func (s Shared) IsPosted() bool { return s.MessageID != "" }

// Board starts the puzzle. It is private, or the first solver would give the picture away to the whole channel.
//
// The board has no copy of the title or the author. So neither outlasts a takedown, and neither is in the player's
// export. Store.WithCredits adds them for display.
func (s Shared) Board() (Board, error) {
	b, err := BoardOf(s.Picture)
	b.SharedID, b.Private = s.ID, true
	return b, err
}

// WithCredits returns a board as it is to be shown: that of a shared puzzle gets its author, and its title
// once it is solved, unless the puzzle has been taken down. The result must not be saved.
func (s *Store) WithCredits(ctx context.Context, b Board) (Board, error) {
	if b.SharedID == "" {
		return b, nil
	}
	var title string
	err := s.db.QueryRowContext(ctx, `SELECT author, title FROM nonogram_shares WHERE id = $1`, b.SharedID).
		Scan(&b.Credits.By, &title)
	if errors.Is(err, sql.ErrNoRows) {
		return b, nil
	}
	if b.Solved() {
		b.Credits.Title = title
	}
	return b, err
}

// Shared returns one of a server's shared puzzles, or fails with ErrTakenDown.
func (s *Store) Shared(ctx context.Context, guildID, id string) (Shared, error) {
	return findShared(ctx, s.db, `guild_id = $1 AND id = $2`, guildID, id)
}

// AddShared saves a drawing that is about to be posted, and gives it an ID. If the member has shared the same
// picture before, AddShared returns that puzzle with the new title, so a repeated request makes no second one.
func (s *Store) AddShared(ctx context.Context, drawing Shared) (saved Shared, err error) {
	if err := s.checkDrawing(ctx, drawing.Picture); err != nil {
		return Shared{}, err
	}
	drawing.Title, err = names.Clean(drawing.Title)
	if err != nil {
		return Shared{}, err
	}
	drawing.ID, drawing.Author = rand.Text()[:16], names.OneLine(drawing.Author)
	picture := store.AsJSON(&drawing.Picture)
	err = store.InServer(ctx, s.db, drawing.GuildID, func(tx *sql.Tx) error {
		saved, err = findShared(ctx, tx,
			`guild_id = $1 AND user_id = $2 AND picture = $3`, drawing.GuildID, drawing.UserID, picture)
		switch {
		case errors.Is(err, ErrTakenDown):
			err = checkShareLimits(ctx, tx, drawing)
		case err == nil && saved.IsPosted():
			drawing.ID, drawing.Author = saved.ID, saved.Author
			drawing.ChannelID, drawing.MessageID = saved.ChannelID, saved.MessageID
		case err == nil:
			drawing.ID = saved.ID // an earlier post may have arrived after all
		}
		if err != nil {
			return err
		}
		saved = drawing
		_, err = tx.ExecContext(ctx, `
			INSERT INTO nonogram_shares (id, guild_id, user_id, author, title, picture, channel_id, shared_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (id) DO UPDATE SET author = $4, title = $5, channel_id = $7`,
			drawing.ID, drawing.GuildID, drawing.UserID, drawing.Author, drawing.Title, picture, drawing.ChannelID,
			store.Millis(time.Now()))
		return err
	})
	return saved, err
}

func (s *Store) checkDrawing(ctx context.Context, picture nonogram.Grid) error {
	b, err := BoardOf(picture)
	switch {
	case errors.Is(err, nonogram.ErrBlank):
		return ErrBlankDrawing
	case errors.Is(err, nonogram.ErrNeedsSearch):
		return ErrUnsettledDrawing
	case err != nil:
		return err
	}
	isDaily, err := s.isDaily(ctx, b.Puzzle)
	if err != nil {
		return err
	}
	if isDaily { // its hints would be free
		return ErrDrawingIsDaily
	}
	return nil
}

func checkShareLimits(ctx context.Context, tx *sql.Tx, drawing Shared) error {
	rows, err := tx.QueryContext(ctx,
		`SELECT shared_at FROM nonogram_shares WHERE guild_id = $1 AND user_id = $2 ORDER BY shared_at DESC`,
		drawing.GuildID, drawing.UserID)
	if err != nil {
		return err
	}
	times, err := store.Collect(rows, func(t *time.Time) []any { return []any{(*store.Millis)(t)} })
	switch {
	case err != nil:
		return err
	case len(times) >= MaxShared:
		return ErrTooManyShared
	case len(times) < SharesPerHour:
		return nil
	}
	if wait := time.Until(times[SharesPerHour-1].Add(time.Hour)); wait > 0 {
		return SharingTooFastError{Wait: wait}
	}
	return nil
}

// NotePosted saves where a puzzle's message is. It fails with ErrTakenDown if the puzzle has gone meanwhile.
func (s *Store) NotePosted(ctx context.Context, posted Shared) error {
	return store.InServer(ctx, s.db, posted.GuildID, func(tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx,
			`UPDATE nonogram_shares SET channel_id = $2, message_id = $3 WHERE id = $1 RETURNING id`,
			posted.ID, posted.ChannelID, posted.MessageID).Scan(new(string))
		if errors.Is(err, sql.ErrNoRows) {
			return ErrTakenDown
		}
		return err
	})
}

// DropUnposted forgets a puzzle that Discord would not post, so that it counts towards no limit.
func (s *Store) DropUnposted(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM nonogram_shares WHERE id = $1 AND message_id = ''`, id)
	return err
}

const sharedColumns = `id, guild_id, user_id, author, title, picture, channel_id, message_id`

func sharedFields(s *Shared) []any {
	return []any{
		&s.ID, &s.GuildID, &s.UserID, &s.Author, &s.Title, store.AsJSON(&s.Picture), &s.ChannelID, &s.MessageID,
	}
}

func findShared(ctx context.Context, db store.Querier, condition string, args ...any) (s Shared, err error) {
	query := `SELECT ` + sharedColumns + ` FROM nonogram_shares WHERE ` + condition
	err = db.QueryRowContext(ctx, query, args...).Scan(sharedFields(&s)...)
	if errors.Is(err, sql.ErrNoRows) {
		return Shared{}, ErrTakenDown
	}
	if err != nil {
		return Shared{}, fmt.Errorf("read a shared nonogram: %w", err)
	}
	return s, nil
}
