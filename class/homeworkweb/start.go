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
	work, err := task.LoadToStart(v.Context(), h.store, taskweb.WorkID(v))
	if err == nil && work.WasLive() {
		err = web.ErrNotFound
	}
	return work, err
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
	_, err = web.RunHeavy(v, func() (*task.Task, error) { // dealing a version can take a search
		return h.tasks.Begin(v.Context(), work, web.NewSessionID(), username)
	})
	if err != nil {
		return err
	}
	if !work.HasStarted {
		v.StartedGame(task.Command)
	}
	return v.Redirect(taskweb.PagePath(work.Assignment))
}
