package homework

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"

	"recess/class/roster"
	"recess/internal/store"
)

// errConflict means that nothing was saved, because the work changed after it was loaded.
var errConflict = errors.New("the work has changed")

// Work is one member's game for one assignment.
type Work struct {
	Record
	UserID string
	// NeedsLink is set if the server has a class list, and the member is not on it yet.
	NeedsLink bool

	// Attempt is the id of the request that dealt the present version. Revision rises with each move.
	Attempt  string
	Revision int64
	// State is the task's own JSON. IsFinished is set if that state has earned a result.
	State      string
	IsFinished bool
}

// Seed makes the present version. It is at least 2⁶², which is more than Discord or the website takes for a seed.
func (w Work) Seed() int64 {
	hash := hmac.New(sha256.New, []byte(w.secret))
	hash.Write([]byte(w.UserID + " " + w.Attempt))
	return int64(binary.BigEndian.Uint64(hash.Sum(nil))>>2 | 1<<62)
}

// Load returns a member's work on an assignment, whether or not they have started. It fails with ErrNoAssignment.
func (s *Store) Load(ctx context.Context, guildID, userID, id string) (w Work, err error) {
	err = store.RunShortStatement(ctx, s.db, func(ctx context.Context, db store.Querier) error {
		student, needsLink, err := findStudent(ctx, db, guildID, userID)
		if err != nil {
			return err
		}
		w, err = loadWork(ctx, db, guildID, id, student)
		w.NeedsLink = needsLink
		return err
	})
	return w, err
}

// findStudent returns a member's place on the class list. A member with no place is a student with only a UserID.
func findStudent(
	ctx context.Context, db store.Querier, guildID, userID string,
) (student roster.Student, needsLink bool, err error) {
	student, isLinked, err := roster.LinkedTo(ctx, db, guildID, userID)
	if err != nil {
		return student, false, err
	}
	if isLinked {
		return student, false, nil
	}
	needsLink, err = roster.HasList(ctx, db, guildID)
	return roster.Student{UserID: userID}, needsLink, err
}

// isFor reports whether an assignment is for a student. A member who is not linked could be in any section.
func (a Assignment) isFor(student roster.Student) bool {
	return a.Section == "" || !student.IsOnList() || student.IsInSection(a.Section)
}

func loadWork(ctx context.Context, db store.Querier, guildID, id string, student roster.Student) (Work, error) {
	a, err := loadAssignment(ctx, db, guildID, id)
	if err != nil {
		return Work{}, err
	}
	exceptions, err := exceptionsOf(ctx, db, guildID, student)
	if err != nil {
		return Work{}, err
	}
	w := Work{UserID: student.UserID}
	w.Record = Record{Assignment: &a, Exception: exceptions[id], IsSet: a.isFor(student)}
	err = db.QueryRowContext(ctx,
		`SELECT marks, attempt, revision, finished, state FROM homework WHERE assignment_id = $1 AND user_id = $2`,
		id, student.UserID).Scan(store.AsJSON(&w.Marks), &w.Attempt, &w.Revision, &w.IsFinished, &w.State)
	if errors.Is(err, sql.ErrNoRows) {
		return w, nil
	}
	w.HasStarted = true
	return w, err
}

// begin saves a member's first version. It changes nothing if they have one already, or if the assignment has gone.
func (s *Store) begin(ctx context.Context, w Work, username string) error {
	_, err := s.moves.Exec(ctx, `
		INSERT INTO homework (assignment_id, guild_id, user_id, username, marks, attempt, revision, finished, state)
		SELECT id, guild_id, $2, $3, '[]', $4, 0, FALSE, $5 FROM assignments WHERE id = $1
		ON CONFLICT DO NOTHING`, w.ID, w.UserID, username, w.Attempt, w.State)
	if err != nil {
		return fmt.Errorf("begin homework: %w", err)
	}
	return nil
}

// save commits a move, and any mark that it has earned, in one statement. It returns the work at its new revision.
// It fails with errConflict unless the stored work is still as it was loaded.
func (s *Store) save(ctx context.Context, loaded, next Work) (Work, error) {
	next.Revision = loaded.Revision + 1
	result, err := s.moves.Exec(ctx, `
		UPDATE homework SET attempt = $5, revision = $6, state = $7, finished = $8, marks = $9
		WHERE assignment_id = $1 AND user_id = $2 AND attempt = $3 AND revision = $4`,
		loaded.ID, loaded.UserID, loaded.Attempt, loaded.Revision,
		next.Attempt, next.Revision, next.State, next.IsFinished, store.AsJSON(&next.Marks))
	if err != nil {
		return Work{}, fmt.Errorf("save homework: %w", err)
	}
	saved, err := result.RowsAffected()
	if err != nil {
		return Work{}, err
	}
	if saved == 0 {
		return Work{}, errConflict
	}
	return next, nil
}

// States returns the state of each member's work on an assignment, by the member's id. It delays no move.
func (s *Store) States(ctx context.Context, id string) (map[string]string, error) {
	rows, err := s.db.Reports.QueryContext(ctx, `SELECT user_id, state FROM homework WHERE assignment_id = $1`, id)
	if err != nil {
		return nil, fmt.Errorf("read the work on an assignment: %w", err)
	}
	all, err := store.Collect(rows, func(w *Work) []any { return []any{&w.UserID, &w.State} })
	states := map[string]string{}
	for _, w := range all {
		states[w.UserID] = w.State
	}
	return states, err
}
