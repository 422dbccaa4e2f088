package homework

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"recess/class/moderation"
	"recess/class/roster"
	"recess/internal/store"
)

// ErrBeforeClass refuses a deadline for one student that is earlier than the class's.
var ErrBeforeClass = errors.New("a student's deadline cannot be before the class's")

// Exception is how an assignment differs for one student. The zero value is no difference.
type Exception struct {
	// ExtendedTo is the student's own deadline, or zero.
	ExtendedTo time.Time
	IsExcused  bool
	// IsDeleted means that the student had work here, which went when they deleted their data.
	IsDeleted bool
	// IsGradeDeleted means that the work was done on time. Otherwise the deletion is no way out of a 0.
	IsGradeDeleted bool
}

// plus combines two exceptions. A student can have two if they linked after both place and member had been given one.
func (e Exception) plus(other Exception) Exception {
	if other.ExtendedTo.After(e.ExtendedTo) {
		e.ExtendedTo = other.ExtendedTo
	}
	e.IsExcused = e.IsExcused || other.IsExcused
	e.IsDeleted = e.IsDeleted || other.IsDeleted
	e.IsGradeDeleted = e.IsGradeDeleted || other.IsGradeDeleted
	return e
}

// exceptionRow is a row of homework_exceptions.
type exceptionRow struct {
	Exception
	assignmentID, userID string
	number               int
}

// These are SQL conditions on homework_exceptions.
const (
	// hasNoPlace picks the exceptions that belong to a member, because their number is not on the class list.
	hasNoPlace = `NOT EXISTS (SELECT 1 FROM class_students s
		WHERE s.guild_id = homework_exceptions.guild_id AND s.number = homework_exceptions.number)`
	// ofPlace and ofMember pick those of the place $2 and the member $3, in the server $1. A student may lack either.
	ofPlace  = `guild_id = $1 AND number = $2 AND $2 <> 0`
	ofMember = `guild_id = $1 AND user_id = $3 AND $3 <> '' AND ` + hasNoPlace
)

const selectExceptions = `SELECT assignment_id, user_id, number, due_at, excused, deleted, grade_deleted
		FROM homework_exceptions`

func queryExceptions(ctx context.Context, db store.Querier, condition string, args ...any) ([]exceptionRow, error) {
	rows, err := db.QueryContext(ctx, selectExceptions+` WHERE `+condition, args...)
	if err != nil {
		return nil, err
	}
	return store.Collect(rows, func(e *exceptionRow) []any {
		return []any{
			&e.assignmentID, &e.userID, &e.number,
			(*store.Millis)(&e.ExtendedTo), &e.IsExcused, &e.IsDeleted, &e.IsGradeDeleted,
		}
	})
}

// exceptionsOf returns a student's exceptions, by the ids of their assignments.
func exceptionsOf(
	ctx context.Context, db store.Querier, guildID string, student roster.Student,
) (map[string]Exception, error) {
	// With OR, SQLite would walk all of the server's exceptions at each press.
	const ofEither = ofPlace + ` UNION ALL ` + selectExceptions + ` WHERE ` + ofMember
	rows, err := queryExceptions(ctx, db, ofEither, guildID, student.Number, student.UserID)
	byAssignment := map[string]Exception{}
	for _, row := range rows {
		byAssignment[row.assignmentID] = byAssignment[row.assignmentID].plus(row.Exception)
	}
	return byAssignment, err
}

// Changed is what a TA's change has made of one student's record, or of the class's.
type Changed struct {
	Before, After Record
	Logged        moderation.Done
}

// NewDeadline works a deadline out from the present one. An error of its own stops the change.
type NewDeadline func(present time.Time) (time.Time, error)

// ExtendForClass moves an assignment's deadline. A student whose own deadline is later keeps that.
func (s *Store) ExtendForClass(
	ctx context.Context, by moderation.Actor, id string, newDeadline NewDeadline,
) (c Changed, err error) {
	change := func(tx *sql.Tx, entry *moderation.Entry) error {
		before, err := loadAssignment(ctx, tx, by.GuildID, id)
		if err != nil {
			return err
		}
		after := before
		after.Due, err = newDeadline(before.Due)
		if err != nil {
			return err
		}
		if after.Due.Equal(before.Due) {
			return moderation.ErrNoChange
		}
		c.Before.Assignment, c.After.Assignment = &before, &after
		entry.Reason, entry.Until = after.Title, after.Due
		_, err = tx.ExecContext(ctx, `UPDATE assignments SET due_at = $2 WHERE id = $1`, id, store.Millis(after.Due))
		return err
	}
	c.Logged, err = moderation.Edit(ctx, s.db, by, moderation.ExtendForClass, change)
	return c, err
}

// ExtendForOne gives a student a deadline of their own. It fails with ErrBeforeClass.
func (s *Store) ExtendForOne(
	ctx context.Context, by moderation.Actor, id string, student roster.Student, newDeadline NewDeadline,
) (Changed, error) {
	return s.changeException(ctx, by, moderation.ExtendForOne, id, student, func(r *Record) error {
		due, err := newDeadline(r.Deadline())
		switch {
		case err != nil:
			return err
		case due.Equal(r.Deadline()):
			return moderation.ErrNoChange
		case due.Before(r.Due):
			return ErrBeforeClass
		case due.Equal(r.Due):
			due = time.Time{} // the student follows the class's deadline again
		}
		r.ExtendedTo = due
		return nil
	})
}

// SetExcused excuses a student from an assignment, or stops excusing them.
func (s *Store) SetExcused(
	ctx context.Context, by moderation.Actor, id string, student roster.Student, isExcused bool,
) (Changed, error) {
	action := moderation.UnexcuseStudent
	if isExcused {
		action = moderation.ExcuseStudent
	}
	return s.changeException(ctx, by, action, id, student, func(r *Record) error {
		if r.IsExcused == isExcused {
			return moderation.ErrNoChange
		}
		r.IsExcused = isExcused
		return nil
	})
}

// changeException applies a change to a student's record, and saves its Exception in place of any that they had.
func (s *Store) changeException(
	ctx context.Context, by moderation.Actor, action moderation.Action,
	id string, student roster.Student, change func(*Record) error,
) (c Changed, err error) {
	c.Logged, err = moderation.Edit(ctx, s.db, by, action, func(tx *sql.Tx, entry *moderation.Entry) error {
		work, err := loadWork(ctx, tx, by.GuildID, id, student)
		if err != nil {
			return err
		}
		c.Before, c.After = work.Record, work.Record
		if err := change(&c.After); err != nil {
			return err
		}
		entry.Reason, entry.Target, entry.Subject = work.Title, student.Member(), student.Subject()
		if action == moderation.ExtendForOne {
			entry.Until = c.After.Deadline()
		}
		return replaceException(ctx, tx, student, c.After)
	})
	return c, err
}

func replaceException(ctx context.Context, tx *sql.Tx, student roster.Student, r Record) error {
	_, err := tx.ExecContext(ctx,
		`DELETE FROM homework_exceptions WHERE assignment_id = $4 AND (`+ofPlace+` OR `+ofMember+`)`,
		r.GuildID, student.Number, student.UserID, r.ID)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO homework_exceptions
			(assignment_id, guild_id, number, user_id, due_at, excused, deleted, grade_deleted)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		r.ID, r.GuildID, student.Number, student.UserID,
		store.Millis(r.ExtendedTo), r.IsExcused, r.IsDeleted, r.IsGradeDeleted)
	return err
}

// DueDuring lists the assignments whose deadline, for the class or for any student, is still to come and falls
// within a ban.
func (s *Store) DueDuring(ctx context.Context, guildID string, ban moderation.Ban) (due []Record, err error) {
	all, err := listAssignments(ctx, s.db, guildID)
	if err != nil {
		return nil, err
	}
	extensions, err := queryExceptions(ctx, s.db,
		`guild_id = $1 AND due_at > $2 ORDER BY due_at`, guildID, store.Millis(time.Now()))
	if err != nil {
		return nil, err
	}
	for _, a := range all {
		r := Record{Assignment: &a}
		for _, extension := range extensions {
			if extension.assignmentID == a.ID && !r.IsOpen(time.Now()) {
				r.Exception = extension.Exception
			}
		}
		if r.IsDueDuring(ban) {
			due = append(due, r)
		}
	}
	return due, nil
}

// IsDueDuring reports whether the deadline is still to come, and falls within a ban.
func (r Record) IsDueDuring(ban moderation.Ban) bool {
	return r.IsOpen(time.Now()) && ban.LastsUntil(r.Deadline())
}
