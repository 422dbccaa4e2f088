package task

import (
	"context"
	"fmt"

	"recess/class/homework"
)

// OtherSectionError refuses a member the homework of a section that they are not in.
type OtherSectionError struct{ Section string }

func (OtherSectionError) Error() string { return "the assignment is for another section" }

// LoadToStart returns a member's work on an assignment that they may start, or have started.
// It fails with homework.ErrNoAssignment or an OtherSectionError.
func LoadToStart(ctx context.Context, store *homework.Store, id homework.WorkID) (homework.Work, error) {
	work, err := store.Load(ctx, id.GuildID, id.UserID, id.AssignmentID)
	if err == nil && !work.IsSet && !work.HasStarted {
		err = OtherSectionError{Section: work.Section}
	}
	return work, err
}

// Begin deals the first version of some work from LoadToStart, unless it has one, and returns the work's task.
func (l List) Begin(ctx context.Context, work homework.Work, attempt, username string) (*Task, error) {
	t, found := l.Named(work.Task)
	if !found {
		return nil, fmt.Errorf("no game has the task %q", work.Task)
	}
	return t, t.Begin(ctx, work, attempt, username)
}
