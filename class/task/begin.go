package task

import (
	"context"
	"fmt"

	"recess/class/homework"
)

// OtherSectionError refuses a member the homework of a section that they are not in.
type OtherSectionError struct{ Section string }

func (OtherSectionError) Error() string { return "the assignment is for another section" }

// Begin deals a member's first version of an assignment, unless they have one, and returns the assignment's task.
// It fails with homework.ErrNoAssignment or an OtherSectionError.
func (l List) Begin(
	ctx context.Context, store *homework.Store, id homework.WorkID, attempt, username string,
) (t *Task, isNew bool, err error) {
	work, err := store.Load(ctx, id.GuildID, id.UserID, id.AssignmentID)
	if err != nil {
		return nil, false, err
	}
	if !work.IsSet && !work.HasStarted {
		return nil, false, OtherSectionError{Section: work.Section}
	}
	t, found := l.Named(work.Task)
	if !found {
		return nil, false, fmt.Errorf("no game has the task %q", work.Task)
	}
	return t, !work.HasStarted, t.Begin(ctx, work, attempt, username)
}
