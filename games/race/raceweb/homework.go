package raceweb

import (
	"recess/class/homework"
	"recess/class/taskweb"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
	"recess/web"
)

// lapHandlers are /assign race on the website. The page has the scripts of free play.
type lapHandlers struct {
	races *races.Store
	game  taskweb.Game[races.LapGoal, race.Race]
}

func homeworkRoutes(store *races.Store, work *homework.Store) []web.Route {
	h := lapHandlers{races: store, game: taskweb.Game[races.LapGoal, race.Race]{Rules: store.HomeworkRules(work)}}
	return []web.Route{
		h.game.Page(h.showLap),
		h.game.Get("state", h.sendLap),
		h.game.Post("steer", h.steer),
		h.game.Button("again", store.StartLap),
	}
}

type lapPage struct {
	Frame taskweb.Frame
	Stage stage
	View  raceView
	// Fewest and Allowed are those of a races.Lap. The other fields are for a lap that is over.
	Fewest, Allowed int
	Verdict, Result string
	Slips           []string
}

func (h lapHandlers) showLap(v *web.Visit, p races.LapPlay) error {
	l, err := h.races.LapOf(p)
	if err != nil {
		return err
	}
	page := lapPage{
		Frame: taskweb.FrameOf(p.Work), Stage: stageOf("homework", l.Track), View: viewOfLap(p, l),
		Fewest: l.Fewest, Allowed: l.Allowed,
	}
	if !l.IsOver() {
		return v.Render("lap", page)
	}
	page.Verdict, page.Result = l.Verdict(), l.ResultText()
	page.Slips = describeWorstSlips(l)
	return v.Render("lap-result", page)
}

func describeWorstSlips(l races.Lap) (lines []string) {
	slips := races.WorstSlipsFirst(l.Track, l.Race)
	for _, slip := range slips[:min(len(slips), races.MaxSlipsShown)] {
		const notAnEmoji = "\uFE0E"
		lines = append(lines, races.SlipText(slip, string([]rune("↖↑↗←●→↙↓↘")[slip.Best])+notAnEmoji))
	}
	return lines
}

func (h lapHandlers) sendLap(v *web.Visit, p races.LapPlay) error {
	l, err := h.races.LapOf(p)
	if err != nil {
		return err
	}
	return web.SendJSON(v, viewOfLap(p, l))
}

func (h lapHandlers) steer(v *web.Visit) error {
	arrow, err := postedArrow(v)
	if err != nil {
		return err
	}
	play, err := h.game.Turn(v, h.races.SteerInLap(arrow))
	if err != nil {
		return err
	}
	return h.sendLap(v, play)
}

// viewOfLap takes nothing from the lap's Entry, which has the secret seed.
func viewOfLap(p races.LapPlay, l races.Lap) raceView {
	view := viewOfCars(l.Track, l.Race)
	view.ShownGame = taskweb.Shown(p.Work)
	view.Advice = words.Join("\n", l.SlowWarning("Restart lap"), view.Advice)
	return view
}
