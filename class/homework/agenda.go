package homework

import (
	"context"

	"recess/internal/store"
)

// Agenda is one member's homework in a server.
type Agenda struct {
	// Records leaves out the assignments of other sections, unless the member has a result there.
	Records []Record
	// Reminders lists the ids of the assignments that the member is to be reminded of.
	Reminders []string
	// NeedsLink is set if the server has a class list, and the member is not on it yet.
	NeedsLink bool
}

// Agenda reads a member's homework, in the order in which it was set.
func (s *Store) Agenda(ctx context.Context, guildID, userID string) (Agenda, error) {
	return readAgenda(ctx, s.db, guildID, userID)
}

func readAgenda(ctx context.Context, db store.Querier, guildID, userID string) (Agenda, error) {
	student, needsLink, err := findStudent(ctx, db, guildID, userID)
	if err != nil {
		return Agenda{}, err
	}
	all, err := listAssignments(ctx, db, guildID)
	if err != nil {
		return Agenda{}, err
	}
	exceptions, err := exceptionsOf(ctx, db, guildID, student)
	if err != nil {
		return Agenda{}, err
	}
	work, err := queryMarks(ctx, db, `user_id = $1`, userID)
	if err != nil {
		return Agenda{}, err
	}
	marks := map[string]Marks{}
	for _, w := range work {
		marks[w.assignmentID] = w.marks
	}

	agenda := Agenda{NeedsLink: needsLink}
	for _, a := range all {
		r := Record{Assignment: &a, Exception: exceptions[a.ID], IsSet: a.isFor(student)}
		r.Marks, r.HasStarted = marks[a.ID]
		if r.Status() != NotSet {
			agenda.Records = append(agenda.Records, r)
		}
	}
	agenda.Reminders, err = store.Strings(ctx, db,
		`SELECT assignment_id FROM homework_reminders WHERE user_id = $1`, userID)
	return agenda, err
}
