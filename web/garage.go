package web

import (
	"cmp"

	"recess/games/race"
	"recess/games/race/races"
)

// garageForm has what an entry does not hold before its race starts.
type garageForm struct{ Vehicle, Seed string }

type garagePage struct {
	garageForm
	Server   string
	Entry    races.Entry
	Vehicles []race.Vehicle
	Levels   []race.Level
	Tracks   []trackChoice
}

type trackChoice struct {
	Name string
	// Shape is nil for the random track, which is made only once its seed is known.
	Shape *trackShape
}

// showGarage shows the form, under the reason for a refusal if there is one.
func (s *site) showGarage(v *visit, e races.Entry, form garageForm, refused error) error {
	form.Vehicle = cmp.Or(form.Vehicle, "kart") // the easiest to keep on the road
	page := garagePage{garageForm: form, Server: s.serverName(v, v.guildID), Entry: e, Vehicles: race.Vehicles(), Levels: race.Levels()}
	for _, name := range race.TrackNames() {
		choice := trackChoice{Name: name}
		if name != race.Random {
			track, err := s.Races.Track(races.Entry{Track: name})
			if err != nil {
				return err
			}
			choice.Shape = new(shapeOf(track))
		}
		page.Tracks = append(page.Tracks, choice)
	}
	if refused != nil {
		return s.renderForm(v, refused, "garage", page)
	}
	return s.render(v, "garage", page)
}
