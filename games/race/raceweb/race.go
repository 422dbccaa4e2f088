package raceweb

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"

	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/names"
	"recess/session"
	"recess/web"
)

func (h handlers) loadRace(v *web.Visit) (races.Session, error) {
	return h.races.Load(v.Context(), v.Player(), v.Player().Present())
}

// racePage shows the garage, the race or its result.
func (h handlers) racePage(v *web.Visit) error {
	present, err := h.loadRace(v)
	switch {
	case errors.Is(err, session.ErrEnded):
		return h.showGarage(v, entryAfterQuit(v), garageForm{}, nil)
	case err != nil:
		return err
	case present.State.Race == nil:
		return h.showGarage(v, present.State, garageForm{Seed: strconv.FormatInt(present.State.Seed, 10)}, nil)
	}
	return h.showRace(v, present)
}

func (h handlers) startRace(v *web.Visit) error {
	choices := races.Choices{
		Name:    v.Field("name"),
		Track:   v.Field("track"),
		Level:   v.Field("level"),
		Vehicle: v.Field("vehicle"),
	}
	_, err := web.RunHeavy(v, func() (races.Session, error) { return h.leaveGarage(v, choices) })
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		fields := []string{"name", "track", "level", "vehicle", "seed", "ghost"}
		return v.AskToReplace(unfinished.Ref, "race", Path(v.GuildID), fields...)
	}
	if err != nil {
		typed := races.Entry{Name: names.OneLine(choices.Name), Track: choices.Track, Level: choices.Level}
		typed.Ghost = wantsGhost(v)
		return h.showGarage(v, typed, garageForm{Vehicle: choices.Vehicle, Seed: names.OneLine(v.Field("seed"))}, err)
	}
	return v.Redirect(Path(v.GuildID))
}

func wantsGhost(v *web.Visit) bool { return v.Field("ghost") != "" }

// leaveGarage starts a race. It keeps a session that is in the garage, so that its message in Discord goes on working.
// It fails with a *session.UnfinishedError if a race has got under way since the form was shown.
func (h handlers) leaveGarage(v *web.Visit, choices races.Choices) (races.Session, error) {
	seed, err := v.Seed()
	if err != nil {
		return races.Session{}, err
	}
	agreed, err := v.AgreedToReplace()
	if err != nil {
		return races.Session{}, err
	}
	moved, err := h.races.Move(v.Context(), v.Player(), v.Player().Present(), func(e races.Entry) (races.Entry, error) {
		e, err := e.WithSeed(seed)
		if err != nil {
			return e, err
		}
		e.Ghost = wantsGhost(v)
		return h.races.Choose(e, choices)
	})
	needsNewSession := errors.Is(err, session.ErrEnded) || errors.Is(err, races.ErrOutOfPlace)
	if !needsNewSession {
		return moved, err
	}
	entry, err := h.races.Choose(races.NewEntry(v.Username, seed), choices)
	if err != nil {
		return races.Session{}, err
	}
	entry.Ghost = wantsGhost(v)
	started, err := h.races.Replace(v.Context(), v.Player(), agreed, web.NewSessionID(), entry)
	if err != nil {
		return races.Session{}, err
	}
	v.StartedGame("race")
	return started, nil
}

func (h handlers) sendState(v *web.Visit) error {
	present, err := h.loadRace(v)
	if err != nil {
		return err
	}
	return h.sendRace(v, present)
}

// postedArrow reads an arrow and nothing more: where the car goes is for the rules to say.
func postedArrow(v *web.Visit) (race.Arrow, error) {
	arrow, err := v.IntField("arrow")
	if err != nil {
		return 0, err
	}
	if arrow < 0 || arrow >= int64(race.Arrows) {
		return 0, web.BadRequest("An arrow is a number from 0 to 8.")
	}
	return race.Arrow(arrow), nil
}

func (h handlers) steer(v *web.Visit) error {
	arrow, err := postedArrow(v)
	if err != nil {
		return err
	}
	present, err := h.playTurn(v, func(e races.Entry) (races.Entry, error) {
		return h.races.Steer(e, arrow)
	})
	if err != nil {
		return err
	}
	return h.sendRace(v, present)
}

// startNextRace makes the handler of a button on the result page.
func (h handlers) startNextRace(move func(races.Entry) (races.Entry, error)) web.Handler {
	return func(v *web.Visit) error {
		_, err := h.playTurn(v, func(e races.Entry) (races.Entry, error) {
			e, err := move(e)
			if err != nil {
				return e, err
			}
			v.StartedGame("race")
			return e, nil
		})
		if err != nil {
			return err
		}
		return v.Redirect(Path(v.GuildID))
	}
}

// playTurn applies a move, and returns the present state. It changes nothing if the page is out of date.
func (h handlers) playTurn(v *web.Visit, move func(races.Entry) (races.Entry, error)) (races.Session, error) {
	ref, err := v.ShownSession()
	if err != nil {
		return races.Session{}, err
	}
	present, err := h.races.Turn(v.Context(), v.Player(), ref, move)
	if errors.Is(err, races.ErrOutOfPlace) {
		return h.races.Load(v.Context(), v.Player(), ref)
	}
	return present, err
}

// quitRace passes the race's choices on to the garage in its address, because the session ends.
func (h handlers) quitRace(v *web.Visit) error {
	present, err := h.loadRace(v)
	if err != nil && !errors.Is(err, session.ErrEnded) {
		return err
	}
	garage := Path(v.GuildID)
	if e := present.State; e.Race != nil {
		choices := url.Values{"vehicle": {e.Race.Player().Vehicle.Name}, "track": {e.Track}, "level": {e.Level}}
		garage += "?" + choices.Encode()
	}
	return web.Quit(v, h.races.Game, garage)
}

// entryAfterQuit is a new entry, with any choices that quitRace has passed on.
func entryAfterQuit(v *web.Visit) races.Entry {
	e := races.NewEntry(v.Username, 0)
	e.Track, e.Level = cmp.Or(v.Query("track"), e.Track), cmp.Or(v.Query("level"), e.Level)
	e.LastVehicle = v.Query("vehicle")
	return e
}
