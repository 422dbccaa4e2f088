package raceweb

import (
	"cmp"

	"recess/games/race"
	"recess/games/race/raceart"
	"recess/games/race/races"
	"recess/internal/draw"
	"recess/web"
)

// garageForm has the garage's fields that a races.Entry does not hold until its race starts.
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
	// Thumbnail is nil for the random track, which is made only once its seed is known.
	Thumbnail draw.Figure
}

// showGarage shows the form that sets up a race. If refused is not nil, its reason goes above the form.
func (h handlers) showGarage(v *web.Visit, e races.Entry, form garageForm, refused error) error {
	form.Vehicle = cmp.Or(form.Vehicle, e.LastVehicle, races.GentlestVehicle)
	page := garagePage{
		garageForm: form,
		Server:     v.ServerName(),
		Entry:      e,
		Vehicles:   race.Vehicles(),
		Levels:     race.Levels(),
	}
	for _, name := range race.TrackNames() {
		choice := trackChoice{Name: name}
		if name != race.Random {
			track, err := h.races.Track(races.Entry{Track: name})
			if err != nil {
				return err
			}
			choice.Thumbnail = raceart.Thumbnail(track)
		}
		page.Tracks = append(page.Tracks, choice)
	}
	if refused != nil {
		return v.RenderRefused(refused, "garage", page)
	}
	return v.Render("garage", page)
}
