package racequiz

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/race"
	"recess/internal/quiz"
	"recess/internal/words"
)

// whichArrow asks for a greedy driver's choice. sceneOf must give scenes that are clearCut.
func whichArrow(sceneOf func(*rand.Rand) scene) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		s := sceneOf(rng)
		best := s.ChoiceOf(race.Greedy, s.track).Arrow
		conclusion := fmt.Sprintf("The lowest number there is %s", s.square(s.landing(best)))
		if len(s.rivalsOf(best)) > 0 {
			conclusion += ", and the one in brackets is the nearest to C"
		}
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: "Each number counts the steps from that square to the finish, and ## is a wall. " +
					fmt.Sprintf("%s is at C, and would move %s if it coasted, with no steering. ",
						s.car, s.Velocity.InWords(" and ")) +
					"Steering with an arrow shifts where it lands by one square, in the arrow's direction.",
				Listing: s.stepsMap(),
				Ask: "A greedy driver lands on the lowest number that it can. " +
					"On a tie, it picks the nearest to C in a straight line. Which arrow does it take?",
			},
			Right:  arrowText(best),
			Wrongs: wrongArrows(rng, s, best),
			Working: quiz.Working{
				Text: fmt.Sprintf("Go %s from C. That is the middle of the nine squares that the car can reach. ",
					s.Velocity.InWords(" and ")) + fmt.Sprintf("%s. So the arrow is %v.", conclusion, best),
				Listing: s.landingPad(best),
			},
		}
	}
	return quiz.Form{Topic: quiz.Search, Name: "greedy arrow", Draft: draft}
}

// clearCut returns the scene if its map alone shows the greedy choice, and otherwise nothing.
// A map does not show a vehicle's limits, a path that clips a wall, or how the count starts again at the line.
func clearCut(s scene) []scene {
	if s.Velocity.Speed() < 2 || s.Laps != 0 {
		return nil // a slower car could land on C, which hides its number
	}
	isLine := func(p race.Point) bool { return s.track.At(p) == race.Line }
	if slices.ContainsFunc(slices.Concat(s.window()...), isLine) {
		return nil
	}
	options, best := s.Options(s.track), s.ChoiceOf(race.Greedy, s.track).Arrow
	if options[best].Outcome() != race.Safe {
		return nil
	}
	for _, rival := range s.rivalsOf(best) {
		if options[rival].Outcome() != race.Safe || s.squaredMove(rival) == s.squaredMove(best) {
			return nil
		}
	}
	return []scene{s}
}

// rivalsOf lists the other arrows whose squares have a number as low as the best arrow's, or lower.
func (s scene) rivalsOf(best race.Arrow) []race.Arrow {
	return slices.DeleteFunc(s.arrowsToRoad(), func(a race.Arrow) bool {
		return a == best || s.stepsAfter(a) > s.stepsAfter(best)
	})
}

// arrowsToRoad lists the arrows whose squares are not walls.
func (s scene) arrowsToRoad() (arrows []race.Arrow) {
	for arrow := range race.Arrows {
		if s.track.At(s.landing(arrow)) != race.Wall {
			arrows = append(arrows, arrow)
		}
	}
	return arrows
}

func (s scene) landing(arrow race.Arrow) race.Point { return s.At.Add(s.Velocity).Add(arrow.Push()) }

func (s scene) stepsAfter(arrow race.Arrow) int {
	return s.track.Steps(race.State{At: s.landing(arrow)})
}

// squaredMove is the square of the distance from the car to an arrow's square.
func (s scene) squaredMove(arrow race.Arrow) int {
	return s.Velocity.Add(arrow.Push()).SquaredLength()
}

// wrongArrows chooses again, with a slip each time.
func wrongArrows(rng *rand.Rand, s scene, best race.Arrow) (wrongs []quiz.Option) {
	rivals, onRoad := s.rivalsOf(best), s.arrowsToRoad()
	add := func(arrow race.Arrow, mistake, how string) {
		outcome := "lands on " + s.square(s.landing(arrow))
		if !slices.Contains(onRoad, arrow) {
			outcome = "hits the wall"
		} else if slices.Contains(rivals, arrow) {
			outcome += " too, but further from C"
		}
		wrongs = append(wrongs, quiz.Wrong(arrowText(arrow), mistake, "%s %s %s.", how, arrowText(arrow), outcome))
	}
	atRest := s.Corner
	atRest.Velocity = race.Point{}
	add(atRest.ChoiceOf(race.Greedy, s.track).Arrow, "The velocity forgotten",
		"That is the best step from C itself, but the car is moving.")
	if len(rivals) > 0 {
		add(quiz.Pick(rng, rivals...), "The tie settled wrongly", "A tie goes to the nearest square.")
	}
	add(s.ChoiceOf(race.LookAhead, s.track).Arrow, "Planning ahead",
		fmt.Sprintf("A driver who plans %d moves takes that, but a greedy one looks at this move alone.", race.Horizon))
	highestThenNearest := func(a, b race.Arrow) int {
		return cmp.Or(cmp.Compare(s.stepsAfter(b), s.stepsAfter(a)), cmp.Compare(s.squaredMove(a), s.squaredMove(b)))
	}
	add(slices.MinFunc(onRoad, highestThenNearest), "The highest number taken", "Fewer steps are better.")
	other := quiz.Pick(rng, race.UpLeft, race.UpRight, race.DownLeft, race.DownRight)
	if !slices.Contains(onRoad, other) {
		add(other, "A wall overlooked", "The car must land on a number.")
	} else if !slices.Contains(rivals, other) {
		add(other, "A lower number missed", "Compare all nine squares.")
	}
	for arrow := range race.Arrows {
		if push := best.Push(); arrow.Push() == (race.Point{X: push.X, Y: -push.Y}) {
			add(arrow, "Up and down swapped", "Up is towards the top of the map.")
		}
	}
	return wrongs
}

func arrowText(arrow race.Arrow) string { return words.Capitalised(arrow.String()) }
