package nonogramweb

import (
	"recess/class/homework"
	"recess/class/taskweb"
	"recess/games/nonogram/nonograms"
	"recess/web"
)

// homeworkHandlers are /assign nonogram on the website. The page has the board and the scripts of free play.
type homeworkHandlers struct {
	game taskweb.Game[nonograms.HomeworkGoal, nonograms.Board]
}

func homeworkRoutes(work *homework.Store) []web.Route {
	h := homeworkHandlers{}
	h.game.Rules = nonograms.HomeworkRules(work)
	return []web.Route{
		h.game.Page(showHomework),
		h.game.Get("state", sendHomework),
		h.game.Post("move", func(v *web.Visit) error {
			return h.turn(v, func(b nonograms.Board) (nonograms.Board, error) { return playStroke(v, b) })
		}),
		h.game.Post("hint", func(v *web.Visit) error { return h.turn(v, nonograms.Board.AskHint) }),
		h.game.Post("undo", func(v *web.Visit) error { return h.turn(v, nonograms.Board.Undo) }),
		h.game.Fresh(),
	}
}

type homeworkPage struct {
	Frame taskweb.Frame
	View  boardView
	Grid  gridView
	// Picture is set once the puzzle is solved.
	Picture pictureView
}

// allowanceView is where a student stands with their hints.
type allowanceView struct {
	Text string `json:"text"`
	// AsksFirst is set if one more hint would stop the puzzle from counting, and IsOver if one has.
	AsksFirst bool `json:"asksFirst"`
	IsOver    bool `json:"isOver"`
}

func showHomework(v *web.Visit, p nonograms.Homework) error {
	page := homeworkPage{
		Frame: taskweb.FrameOf(p.Work), View: viewOfHomework(p), Grid: viewOfGrid(p.State.Puzzle.Clues),
	}
	if p.State.Solved() {
		page.Picture = viewOfPicture(p.State.Black)
	}
	return v.Render("homework", page)
}

func sendHomework(v *web.Visit, p nonograms.Homework) error {
	return web.SendJSON(v, viewOfHomework(p))
}

// turn applies a move to the revision that the page shows. The script sends a stale stroke or hint again.
func (h homeworkHandlers) turn(v *web.Visit, move boardMove) error {
	play, err := h.game.Turn(v, func(p nonograms.Homework) (nonograms.Board, error) {
		if p.State.Solved() {
			return p.State, homework.ErrStale
		}
		return move(p.State)
	})
	if err != nil {
		return err
	}
	return sendHomework(v, play)
}

func viewOfHomework(p nonograms.Homework) boardView {
	view := viewOfBoard(taskweb.Shown(p.Work), p.State)
	view.Allowance = &allowanceView{
		Text:      nonograms.AllowanceText(p, asPlainText),
		AsksFirst: wouldHintGoOver(p),
		IsOver:    nonograms.IsOverHintLimit(p),
	}
	return view
}

// wouldHintGoOver reports whether the next hint is the one too many. A hint that is only repeated is not counted.
func wouldHintGoOver(p nonograms.Homework) bool {
	if p.State.Hints != p.Goal.Hints {
		return false
	}
	hinted, err := p.State.AskHint()
	return err == nil && hinted.Hints > p.Goal.Hints
}
