package raceweb

import (
	"fmt"

	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
	"recess/web"
)

// raceView is a race for the page's script. assets/cars.js has the same type in JSDoc.
type raceView struct {
	web.ShownGame
	// Setup tells one race from the next in the same session. It is empty in the garage.
	Setup    string       `json:"setup"`
	Turns    int          `json:"turns"`
	Over     bool         `json:"over"`
	Cars     []carView    `json:"cars"`
	Ghost    []race.Point `json:"ghost,omitempty"`
	Velocity race.Point   `json:"velocity"`
	Options  []optionView `json:"options"`
	Advice   string       `json:"advice"`
}

type carView struct {
	Name     string       `json:"name"`
	Vehicle  string       `json:"vehicle"`
	Colour   string       `json:"colour"`
	Glyph    string       `json:"glyph"`
	Place    int          `json:"place"`
	Finished bool         `json:"finished"`
	Trail    []race.Point `json:"trail"`
	Crashes  []race.Crash `json:"crashes,omitempty"`
}

func viewOfCar(index int, car race.Car) carView {
	livery := races.LiveryOf(index)
	return carView{
		Name:     words.Capitalised(string(car.Driver)),
		Vehicle:  car.Vehicle.Name,
		Colour:   livery.Colour(),
		Glyph:    livery.Glyph,
		Finished: car.Finished(),
		Trail:    car.Trail,
		Crashes:  car.Crashes,
	}
}

// Turns is how many turns the car has spent on the track.
func (c carView) Turns() int { return len(c.Trail) - 1 }

// optionView is what one arrow would do.
type optionView struct {
	To      race.Point `json:"to"`
	Crashes bool       `json:"crashes"`
	Limited bool       `json:"limited"`
}

func viewOfRace(track *race.Track, s races.Session) raceView {
	e, shown := s.State, web.ShownGame{Game: s.ID, Revision: s.Revision}
	if e.Race == nil {
		return raceView{ShownGame: shown}
	}
	view := viewOfCars(track, *e.Race)
	view.ShownGame = shown
	view.Setup = fmt.Sprintln(e.Track, e.Opponents(), e.Seed, e.Ghost, e.Race.Player().Vehicle.Name)
	view.Advice = words.Join("\n", view.Advice, races.GhostText(e))
	view.Cars[0].Name, view.Ghost = e.Name, e.GhostLap
	return view
}

// viewOfCars has the parts of a raceView that free play and homework share.
func viewOfCars(track *race.Track, r race.Race) raceView {
	options := r.Options(track)
	view := raceView{Turns: r.Turns, Over: r.IsOver(), Velocity: r.Player().Velocity}
	view.Advice = words.Join("\n", races.Warnings(r), races.LimitsText(r.Player().Vehicle, options))
	for i, car := range r.Cars {
		view.Cars = append(view.Cars, viewOfCar(i, car))
	}
	for place, i := range r.Standings(track) {
		view.Cars[i].Place = place + 1
	}
	for _, option := range options {
		view.Options = append(view.Options, optionView{
			To:      option.To.At,
			Crashes: option.Crash != nil,
			Limited: option.Outcome() == race.BeyondLimits,
		})
	}
	return view
}

func (h handlers) sendRace(v *web.Visit, present races.Session) error {
	track, err := h.races.Track(present.State)
	if err != nil {
		return err
	}
	present.State, err = h.races.WithGhost(v.Context(), v.Player(), present.State)
	if err != nil {
		return err
	}
	return web.SendJSON(v, viewOfRace(track, present))
}

type racePage struct {
	Server string
	Entry  races.Entry
	Stage  stage
	View   raceView

	// The remaining fields are for a race that is over.
	// Record is nil if nobody has finished on the track in that vehicle.
	Verdict   string
	Standings []carView
	Fewest    int
	Record    *races.Record
	OwnRecord bool
}

func (h handlers) showRace(v *web.Visit, present races.Session) error {
	e := present.State
	track, err := h.races.Track(e)
	if err != nil {
		return err
	}
	present.State, err = h.races.WithGhost(v.Context(), v.Player(), e)
	if err != nil {
		return err
	}
	page := racePage{Server: v.ServerName(), Entry: e, Stage: stageOf(e.Track, track), View: viewOfRace(track, present)}
	if !e.Finished() {
		return v.Render("race", page)
	}
	vehicle := e.Race.Player().Vehicle
	page.Verdict, page.Fewest = races.Verdict(track, *e.Race), track.Search(vehicle).FewestTurns()
	for _, i := range e.Race.Standings(track) {
		page.Standings = append(page.Standings, page.View.Cars[i])
	}
	record, exists, err := h.races.Record(v.Context(), v.Player(), e.TrackID(), vehicle.Name)
	if err != nil {
		return err
	}
	if exists {
		page.Record, page.OwnRecord = &record, record.UserID == v.UserID
	}
	return v.Render("result", page)
}
