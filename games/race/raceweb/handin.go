package raceweb

import (
	"recess/class/taskweb"
	"recess/games/race/drivers"
	"recess/web"
)

// handInPanel is /assign driver, above the editor.
type handInPanel struct {
	Frame    taskweb.Frame
	IsPassed bool
	// Place is that of the visitor's latest hand-in in the queue, or 0 if none is waiting.
	Place int
	// Summary, Scores and Failure are those of the latest hand-in that has run.
	Summary string
	Scores  []drivers.Score
	Failure *drivers.Failure
}

type handInHandlers struct {
	driverHandlers
	game taskweb.Game[drivers.Goal, drivers.HandIn]
}

func (h handInHandlers) routes() []web.Route {
	return []web.Route{
		h.game.Page(h.showEditorForHomework),
		h.game.Post("hand-in", h.handIn).WithBodyLimit(programBodyLimit),
	}
}

func (h handInHandlers) showEditorForHomework(v *web.Visit, _ drivers.Play) error {
	// The result is read after the queue. Otherwise a hand-in that had just run could be in neither.
	place, err := h.placeInQueue(v)
	if err != nil {
		return err
	}
	p, err := h.game.Load(v)
	if err != nil {
		return err
	}
	return h.showEditor(v, &handInPanel{
		Frame: taskweb.FrameOf(p.Work), IsPassed: drivers.IsPassed(p), Place: place,
		Summary: drivers.Summary(p), Scores: p.State.Scores, Failure: p.State.Failure,
	})
}

func (h handInHandlers) placeInQueue(v *web.Visit) (int, error) {
	waiting, err := h.drivers.LastSubmission(v.Context(), v.Player(), taskweb.WorkID(v).AssignmentID)
	if err != nil || waiting == nil {
		return 0, err
	}
	return h.drivers.Place(v.Context(), *waiting)
}

// handIn saves the program, and queues it. It counts from this request, and runs whether or not the page stays open.
func (h handInHandlers) handIn(v *web.Visit) error {
	program, err := h.save(v)
	if err != nil {
		return err
	}
	refused := h.submit(v)
	// The page needs the program's new revision even if the hand-in is refused.
	_, send, cancel := web.Stream[runNews](v)
	defer cancel()
	send(runNews{Saved: &savedView{Source: program.Source, Revision: program.Revision}})
	if refused == nil {
		send(runNews{IsHandedIn: true})
	}
	return refused
}

func (h handInHandlers) submit(v *web.Visit) error {
	p, err := h.game.Load(v)
	if err != nil {
		return err
	}
	if drivers.IsPassed(p) {
		return web.BadRequest("Your program is saved. You have reached the goal already, so it was not handed in.")
	}
	username, err := v.DiscordUsername()
	if err != nil {
		return err
	}
	return h.drivers.Submit(v.Context(), drivers.Submission{
		ID: web.NewSessionID(), At: v.Arrived, GuildID: v.GuildID, UserID: v.UserID, AssignmentID: p.Work.ID,
	}, username)
}
