package drivers

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/games/race/script"
	"recess/internal/store"
	"recess/session"
)

// The refusals about a saved program.
var (
	ErrNoProgram = errors.New("the student has saved no program")
	ErrChanged   = errors.New("the program has changed since it was shown")
)

// AnyRevision lets Save replace whatever is saved.
const AnyRevision = -1

// Program is a student's saved program. Its Revision is 0 if they have none, and its Source is then the starter.
type Program struct {
	Source   string
	Revision int64
}

// Program returns a student's program.
func (s *Store) Program(ctx context.Context, student session.Player) (p Program, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT source, revision FROM driver_programs WHERE guild_id = $1 AND user_id = $2`,
		student.GuildID, student.UserID).Scan(&p.Source, &p.Revision)
	if errors.Is(err, sql.ErrNoRows) {
		return Program{Source: script.Starter}, nil
	}
	return p, err
}

// Save replaces a revision of a student's program with a text from script.Clean, whether or not that runs.
// The username is Discord's, or empty if that is not known. Save fails with ErrChanged.
func (s *Store) Save(
	ctx context.Context, student session.Player, username, source string, revision int64,
) (Program, error) {
	_, err := s.writes.Exec(ctx, `
		INSERT INTO driver_programs AS old (guild_id, user_id, username, source, previous, revision, saved_at)
		VALUES ($1, $2, $3, $4, '', 1, $5)
		ON CONFLICT (guild_id, user_id) DO UPDATE SET source = $4, previous = old.source, revision = old.revision + 1,
			saved_at = $5, username = CASE WHEN $3 = '' THEN old.username ELSE $3 END
		WHERE old.source <> $4 AND (old.revision = $6 OR $7)`,
		student.GuildID, student.UserID, username, source, store.Millis(time.Now()), revision, revision == AnyRevision)
	if err != nil {
		return Program{}, fmt.Errorf("save a program: %w", err)
	}
	saved, err := s.Program(ctx, student)
	if err == nil && saved.Source != source {
		err = ErrChanged
	}
	return saved, err
}

// Undo swaps a revision of a student's program with the program that it replaced. It fails with ErrChanged.
func (s *Store) Undo(ctx context.Context, student session.Player, revision int64) (p Program, err error) {
	err = s.db.QueryRowContext(ctx, `
		UPDATE driver_programs SET source = previous, previous = source, revision = revision + 1, saved_at = $4
		WHERE guild_id = $1 AND user_id = $2 AND revision = $3 AND previous <> ''
		RETURNING source, revision`,
		student.GuildID, student.UserID, revision, store.Millis(time.Now())).Scan(&p.Source, &p.Revision)
	if errors.Is(err, sql.ErrNoRows) {
		return p, ErrChanged
	}
	return p, err
}

// Author is what one student has stored in a server. Entry is empty, and Turns and Steps 0, if they have no entry.
type Author struct {
	UserID, Username string
	Saved, Entry     string
	Turns, Steps     int
}

// Authors lists every program in a server, for its TAs. It delays no move.
func (s *Store) Authors(ctx context.Context, guildID string) ([]Author, error) {
	rows, err := s.db.Reports.QueryContext(ctx, `
		SELECT p.user_id, p.username, p.source, coalesce(e.source, ''), coalesce(e.turns, 0), coalesce(e.steps, 0)
		FROM driver_programs p LEFT JOIN driver_entries e ON e.guild_id = p.guild_id AND e.user_id = p.user_id
		WHERE p.guild_id = $1 ORDER BY p.username, p.user_id`, guildID)
	if err != nil {
		return nil, fmt.Errorf("list a server's programs: %w", err)
	}
	return store.Collect(rows, func(a *Author) []any {
		return []any{&a.UserID, &a.Username, &a.Saved, &a.Entry, &a.Turns, &a.Steps}
	})
}
