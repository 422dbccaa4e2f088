package homework

import (
	"context"
	"fmt"
	"time"

	"recess/internal/store"
)

// ReminderLead is how long before a deadline its reminder is sent.
const ReminderLead = 24 * time.Hour

// RemindAt is when a reminder of the deadline is due.
func (r Record) RemindAt() time.Time { return r.Deadline().Add(-ReminderLead) }

// IsSettled reports whether more work could not raise the grade, so that a reminder would be of no use.
func (r Record) IsSettled() bool {
	best, hasResult := r.bestOnTime()
	return r.IsExcused || hasResult && best.Right == best.OutOf
}

// Reminder is a member's request for a direct message about an assignment.
type Reminder struct{ GuildID, UserID, AssignmentID string }

// AddReminder saves a request. Asking twice is the same as asking once.
func (s *Store) AddReminder(ctx context.Context, r Reminder) error {
	_, err := s.moves.Exec(ctx, `
		INSERT INTO homework_reminders (assignment_id, user_id) SELECT id, $2 FROM assignments WHERE id = $1
		ON CONFLICT DO NOTHING`, r.AssignmentID, r.UserID)
	return err
}

// DropReminder forgets a request, whether it was sent or cancelled.
func (s *Store) DropReminder(ctx context.Context, r Reminder) error {
	_, err := s.moves.Exec(ctx,
		`DELETE FROM homework_reminders WHERE assignment_id = $1 AND user_id = $2`, r.AssignmentID, r.UserID)
	return err
}

// RemindersBy lists the requests, in every server, that are due by a moment if the member has no extension.
func (s *Store) RemindersBy(ctx context.Context, t time.Time) ([]Reminder, error) {
	rows, err := s.db.QueryContext(ctx, `
		SELECT a.guild_id, r.user_id, a.id FROM homework_reminders r JOIN assignments a ON a.id = r.assignment_id
		WHERE a.due_at <= $1 ORDER BY a.due_at, r.user_id`, store.Millis(t.Add(ReminderLead)))
	if err != nil {
		return nil, fmt.Errorf("list the reminders: %w", err)
	}
	return store.Collect(rows, func(r *Reminder) []any { return []any{&r.GuildID, &r.UserID, &r.AssignmentID} })
}

// HasReminder reports whether a request is still wanted.
func (s *Store) HasReminder(ctx context.Context, r Reminder) (found bool, err error) {
	err = s.db.QueryRowContext(ctx,
		`SELECT EXISTS (SELECT 1 FROM homework_reminders WHERE assignment_id = $1 AND user_id = $2)`,
		r.AssignmentID, r.UserID).Scan(&found)
	return found, err
}
