package racequiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/race"
	"recess/internal/quiz"
	"recess/internal/words"
)

// route is some safe moves from a scene. Each arrow leads to the state with the same index.
type route struct {
	from   scene
	arrows []race.Arrow
	states []race.State
}

func (r route) end() race.State {
	if len(r.states) == 0 {
		return r.from.State
	}
	return r.states[len(r.states)-1]
}

// routes lists every way to make some safe moves. It leaves out coasting, which gives nothing to work out.
func (s scene) routes(moves int) (routes []route) {
	if moves == 0 {
		return []route{{from: s}}
	}
	for _, r := range s.routes(moves - 1) {
		options := race.Corner{Vehicle: s.Vehicle, State: r.end()}.Options(s.track)
		for arrow := range race.Arrows {
			if arrow != race.Coast && options[arrow].Outcome() == race.Safe {
				arrows, states := append(slices.Clip(r.arrows), arrow), append(slices.Clip(r.states), options[arrow].To)
				routes = append(routes, route{from: s, arrows: arrows, states: states})
			}
		}
	}
	return routes
}

// whereItLands asks where a route ends.
func whereItLands(name string, routeOf func(*rand.Rand) route) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		r := routeOf(rng)
		var arrows, steps []string
		before := r.from.State
		for i, after := range r.states {
			arrows = append(arrows, r.arrows[i].String())
			steering := fmt.Sprintf("%v + %v = %v", before.Velocity, r.arrows[i].Push(), after.Velocity)
			moving := fmt.Sprintf("%v + %v = %v", before.At, after.Velocity, after.At)
			steps = append(steps, fmt.Sprintf("The arrow %v makes the velocity %s. The car moves to %s.",
				r.arrows[i], steering, moving))
			before = after
		}
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: fmt.Sprintf("%s is at (x, y) = %v with velocity %v, ", r.from.car, r.from.At, r.from.Velocity) +
					"where x grows to the right and y downwards. " +
					"Each turn, an arrow changes the velocity by 1 in each direction that it names. " +
					"The car then moves by the new velocity, and keeps it.",
				Ask: fmt.Sprintf("Where is the car after %s, with the arrow %s?",
					words.Count(len(arrows), "turn", "turns"), strings.Join(arrows, " and then the arrow ")),
			},
			Right:   r.end().At.String(),
			Wrongs:  wrongLandings(r),
			Working: quiz.Working{Text: strings.Join(steps, "\n")},
		}
	}
	return quiz.Form{Topic: quiz.Search, Name: name, Draft: draft}
}

// turnRule is a mistaken way to play a turn. It returns how far the car moves, and the velocity that the car keeps.
type turnRule func(velocity, push race.Point) (move, kept race.Point)

// wrongLandings drives a route again, with a slip each time.
func wrongLandings(r route) []quiz.Option {
	wrong := func(mistake, how string, rule turnRule) quiz.Option {
		at, velocity := r.from.At, r.from.Velocity
		var moves []string
		for _, arrow := range r.arrows {
			var move race.Point
			move, velocity = rule(velocity, arrow.Push())
			at, moves = at.Add(move), append(moves, move.String())
		}
		return quiz.Wrong(at.String(), mistake, "%s gives a move of %s.", how, strings.Join(moves, ", and then "))
	}
	wrongs := []quiz.Option{
		wrong("The velocity forgotten", "Taking an arrow as the whole move",
			func(_, push race.Point) (_, _ race.Point) { return push, push }),
		wrong("Moved before steering", "Changing the velocity only afterwards",
			func(velocity, push race.Point) (_, _ race.Point) { return velocity, velocity.Add(push) }),
		wrong("Up and down swapped", "Reading the arrows as if y grew upwards",
			func(velocity, push race.Point) (_, _ race.Point) {
				velocity = velocity.Add(race.Point{X: push.X, Y: -push.Y})
				return velocity, velocity
			}),
		wrong("The arrow subtracted", "Taking an arrow away from the velocity",
			func(velocity, push race.Point) (_, _ race.Point) { return velocity.Sub(push), velocity.Sub(push) }),
	}
	if len(r.arrows) > 1 {
		wrongs = append(wrongs,
			wrong("The new velocity not kept", "Adding each arrow to the first velocity",
				func(velocity, push race.Point) (_, _ race.Point) { return velocity.Add(push), velocity }),
			quiz.Wrong(r.states[0].At.String(), "A turn too few", "That is where the car is after the first arrow."))
	}
	return wrongs
}
