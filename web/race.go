package web

import (
	"errors"
	"strconv"

	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/links"
	"recess/internal/names"
	"recess/session"
)

func (s *site) presentRace(v *visit) (races.Session, error) {
	return s.Races.Load(v.ctx(), v.player(), v.player().Present())
}

// racePage is the garage, the race or its result.
func (s *site) racePage(v *visit) error {
	present, err := s.presentRace(v)
	switch {
	case errors.Is(err, session.ErrEnded):
		return s.showGarage(v, races.NewEntry(v.Username, 0), garageForm{}, nil)
	case err != nil:
		return err
	case present.State.Race == nil:
		return s.showGarage(v, present.State, garageForm{Seed: strconv.FormatInt(present.State.Seed, 10)}, nil)
	}
	return s.showRace(v, present)
}

func (s *site) startRace(v *visit) error {
	choices := races.Choices{Name: v.field("name"), Track: v.field("track"), Level: v.field("level"), Vehicle: v.field("vehicle")}
	_, err := inHeavyTurn(s, v, func() (races.Session, error) { return s.leaveGarage(v, choices) })
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		return s.askToReplace(v, unfinished.Ref, "race", links.Race(v.guildID), "name", "track", "level", "vehicle", "seed")
	}
	if err != nil {
		typed := races.Entry{Name: names.Line(choices.Name), Track: choices.Track, Level: choices.Level}
		return s.showGarage(v, typed, garageForm{Vehicle: choices.Vehicle, Seed: names.Line(v.field("seed"))}, err)
	}
	return v.goTo(links.Race(v.guildID))
}

// leaveGarage keeps a session that is in the garage, so that its message in Discord goes on working.
// It fails with a *session.UnfinishedError if a race has got under way since the form was shown.
func (s *site) leaveGarage(v *visit, choices races.Choices) (races.Session, error) {
	seed, err := v.seed()
	if err != nil {
		return races.Session{}, err
	}
	agreed, err := v.agreedToLose()
	if err != nil {
		return races.Session{}, err
	}
	moved, err := s.Races.Move(v.ctx(), v.player(), v.player().Present(), func(e races.Entry) (races.Entry, error) {
		e, err := e.WithSeed(seed)
		if err != nil {
			return e, err
		}
		return s.Races.Choose(e, choices)
	})
	if !errors.Is(err, session.ErrEnded) && !errors.Is(err, races.ErrOutOfPlace) {
		return moved, err
	}
	entry, err := s.Races.Choose(races.NewEntry(v.Username, seed), choices)
	if err != nil {
		return races.Session{}, err
	}
	started, err := s.Races.Replace(v.ctx(), v.player(), agreed, newSessionID(), entry)
	if err == nil {
		v.started = "race"
	}
	return started, err
}

func (s *site) raceState(v *visit) error {
	present, err := s.presentRace(v)
	if err != nil {
		return err
	}
	return s.sendRace(v, present)
}

// steer takes an arrow and nothing more: where the car goes is for the rules to say.
func (s *site) steer(v *visit) error {
	arrow, err := v.number("arrow")
	if err != nil {
		return err
	}
	if arrow < 0 || arrow >= int64(race.Arrows) {
		return badRequest("An arrow is a number from 0 to 8.")
	}
	present, err := s.raceTurn(v, func(e races.Entry) (races.Entry, error) { return s.Races.Steer(e, race.Arrow(arrow)) })
	if err != nil {
		return err
	}
	return s.sendRace(v, present)
}

// afterRace makes the handler of a button on the result.
func (s *site) afterRace(move func(races.Entry) (races.Entry, error)) handler {
	return func(v *visit) error {
		_, err := s.raceTurn(v, func(e races.Entry) (races.Entry, error) {
			e, err := move(e)
			if err == nil {
				v.started = "race"
			}
			return e, err
		})
		if err != nil {
			return err
		}
		return v.goTo(links.Race(v.guildID))
	}
}

// raceTurn changes nothing if the page is out of date, and returns the present state.
func (s *site) raceTurn(v *visit, move func(races.Entry) (races.Entry, error)) (races.Session, error) {
	ref, err := v.shown()
	if err != nil {
		return races.Session{}, err
	}
	present, err := s.Races.Turn(v.ctx(), v.player(), ref, move)
	if errors.Is(err, races.ErrOutOfPlace) {
		return s.Races.Load(v.ctx(), v.player(), ref)
	}
	return present, err
}

func (s *site) quitRace(v *visit) error { return quit(v, s.Races.Game, links.Race(v.guildID)) }
