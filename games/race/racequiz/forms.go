// Package racequiz makes practice questions from the race: on moves, greedy choices, breadth-first search and design.
package racequiz

import (
	"math/rand/v2"

	"recess/games/race"
	"recess/internal/quiz"
)

// Forms lists the questions for /practice.
func Forms() []quiz.Form {
	tracks := drawnTracks()
	return []quiz.Form{
		whereItLands("one move", anywhere(tracks, func(s scene) []route { return s.routes(1) })),
		whereItLands("two moves", anywhere(tracks, func(s scene) []route { return s.routes(2) })),
		whichArrow(anywhere(tracks, clearCut)),
		{Topic: quiz.Search, Name: "breadth-first order", Draft: whichOrder},
	}
}

// FormsAbout lists the questions about one corner of a student's race, with the other cars left out.
// The greedy choice is asked for one move later, because Explain gives the choice at the corner itself.
func FormsAbout(track *race.Track, corner race.Corner) (forms []quiz.Form) {
	corner.Traffic = nil
	own := scene{track: track, Corner: corner, car: "Your " + corner.Vehicle.Name}
	if routes := own.routes(2); len(routes) > 0 {
		forms = append(forms, whereItLands("two moves", oneOf(routes)))
	}
	var later []scene
	for _, r := range own.routes(1) {
		next := own
		next.State, next.car = r.end(), "One move after your corner, your "+corner.Vehicle.Name
		later = append(later, clearCut(next)...)
	}
	if len(later) > 0 {
		forms = append(forms, whichArrow(oneOf(later)))
	}
	if len(forms) == 0 {
		return Forms()
	}
	return forms
}

// scene is a car alone on a track.
type scene struct {
	track *race.Track
	race.Corner
	// car names the car, at the start of a sentence.
	car string
}

func drawnTracks() (tracks []*race.Track) {
	for _, name := range race.TrackNames() {
		if name != race.Random {
			track, _ := race.NewTrack(name, 0) // the drawn tracks are compiled in, and tested
			tracks = append(tracks, track)
		}
	}
	return tracks
}

// anywhere returns a way to draw a question's subject. It tries scenes until subjectsIn finds a subject in one.
func anywhere[T any](tracks []*race.Track, subjectsIn func(scene) []T) func(*rand.Rand) T {
	return func(rng *rand.Rand) T {
		for {
			if subjects := subjectsIn(randomScene(rng, tracks)); len(subjects) > 0 {
				return quiz.Pick(rng, subjects...)
			}
		}
	}
}

func oneOf[T any](subjects []T) func(*rand.Rand) T {
	return func(rng *rand.Rand) T { return quiz.Pick(rng, subjects...) }
}

// randomScene puts a car somewhere on a track, on its way to the finish.
// Its vehicle can do whatever an arrow asks, so a question needs no word about limits.
func randomScene(rng *rand.Rand, tracks []*race.Track) scene {
	const fastest = 3
	s := scene{track: quiz.Pick(rng, tracks...), car: "A car"}
	s.Vehicle = race.Vehicle{TopSpeed: fastest + 2, Brakes: fastest + 2, Grip: fastest + 2}
	for {
		s.At = race.Point{X: rng.IntN(race.Width), Y: rng.IntN(race.Height)}
		s.Velocity = race.Point{X: quiz.Between(rng, -fastest, fastest), Y: quiz.Between(rng, -fastest, fastest)}
		if s.track.At(s.At) == race.Wall {
			continue
		}
		coast := s.Options(s.track)[race.Coast]
		if coast.Outcome() == race.Safe && s.track.Steps(coast.To) < s.track.Steps(s.State) {
			return s
		}
	}
}
