package homeworkweb

import (
	"recess/class/homework"
	"recess/class/task"
	"recess/class/taskweb"
	"recess/web"
)

type startPage struct {
	Frame  taskweb.Frame
	Points homework.Points
}

// checkExists lets in a member whose first use of the server is the link on an assignment's card.
func (h handlers) checkExists(v *web.Visit) error {
	_, err := h.store.Assignment(v.Context(), v.GuildID, taskweb.WorkID(v).AssignmentID)
	return err
}

// loadWork returns the visitor's work on an assignment that they could play.
func (h handlers) loadWork(v *web.Visit) (homework.Work, error) {
	id := taskweb.WorkID(v)
	work, err := h.store.Load(v.Context(), id.GuildID, id.UserID, id.AssignmentID)
	switch {
	case err != nil:
		return work, err
	case work.WasLive():
		return work, web.ErrNotFound
	case !work.IsSet && !work.HasStarted:
		return work, task.OtherSectionError{Section: work.Section}
	}
	return work, nil
}

// showAssignment deals nothing, so that a link which is only looked at starts no work.
func (h handlers) showAssignment(v *web.Visit) error {
	work, err := h.loadWork(v)
	if err != nil {
		return err
	}
	if work.HasStarted {
		return v.Redirect(taskweb.PagePath(work.Assignment))
	}
	return v.Render("start", startPage{Frame: taskweb.FrameOf(work), Points: work.Points})
}

func (h handlers) start(v *web.Visit) error {
	work, err := h.loadWork(v)
	if err != nil {
		return err
	}
	username, err := v.DiscordUsername()
	if err != nil {
		return err
	}
	isNew, err := web.RunHeavy(v, func() (bool, error) { // dealing a version can take a search
		_, isNew, err := h.tasks.Begin(v.Context(), h.store, taskweb.WorkID(v), web.NewSessionID(), username)
		return isNew, err
	})
	if err != nil {
		return err
	}
	if isNew {
		v.StartedGame(task.Command)
	}
	return v.Redirect(taskweb.PagePath(work.Assignment))
}
