package gardenweb

import (
	"errors"

	"recess/class/homework"
	"recess/class/taskweb"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/web"
)

// errRepeat keeps an edit that has been saved already from being saved again.
var errRepeat = errors.New("the edit is a repeat")

// briefHandlers are /assign garden on the website. The page has the editor of free play.
type briefHandlers struct {
	planner *gardens.Planner
	game    taskweb.Game[gardens.BriefGoal, gardens.Brief]
}

func homeworkRoutes(store *gardens.Store, work *homework.Store) []web.Route {
	h := briefHandlers{planner: store.Planner}
	h.game.Rules = store.HomeworkRules(work)
	return []web.Route{
		h.game.Page(h.showBrief),
		h.game.Get("state", h.sendState),
		h.game.Get("sun-map", h.sendSunMap),
		h.game.Post("edit", h.edit),
	}
}

type briefPage struct {
	Frame  taskweb.Frame
	Editor editor
}

func (h briefHandlers) showBrief(v *web.Visit, p gardens.BriefPlay) error {
	page := briefPage{Frame: taskweb.FrameOf(p.Work)}
	page.Editor = editorOf(v, page.Frame.Path, p.State.Plan, h.stateOf(p, nil))
	page.Editor.Setup.IsHomework = true
	return v.Render("brief", page)
}

func (h briefHandlers) stateOf(p gardens.BriefPlay, shown []garden.Item) state {
	now := stateOf(h.planner, p.State.Plan, shown)
	now.ShownGame, now.IsFrozen = taskweb.Shown(p.Work), p.Work.IsFinished
	return now
}

func (h briefHandlers) sendState(v *web.Visit, p gardens.BriefPlay) error {
	if isShown(v, taskweb.Shown(p.Work)) {
		return v.SendNothing()
	}
	return web.SendJSON(v, h.stateOf(p, nil))
}

func (h briefHandlers) sendSunMap(v *web.Visit, p gardens.BriefPlay) error {
	return sendSunMap(v, h.planner, p.State.Plan)
}

func (h briefHandlers) edit(v *web.Visit) error {
	edit, err := postedEdit(v, layoutEdits())
	if err != nil {
		return err
	}
	var shown []garden.Item
	play, err := h.game.Move(v, func(p gardens.BriefPlay) (_ gardens.Brief, err error) {
		b := p.State
		if p.Work.Revision == edit.Shown {
			shown = b.Plan.Items
		}
		switch {
		case b.Receipts.Has(edit.Receipt):
			return b, errRepeat
		case b.IsSolved(), edit.IsStaleAt(p.Work.Revision):
			return b, homework.ErrStale
		}
		b.Receipts = b.Receipts.With(edit.Receipt)
		b.Plan, err = edit.Change(b.Plan)
		return b, err
	})
	if err != nil && !errors.Is(err, errRepeat) {
		return err
	}
	return web.SendJSON(v, h.stateOf(play, shown))
}
