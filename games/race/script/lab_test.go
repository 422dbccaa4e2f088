package script_test

import (
	"fmt"
	"strings"
	"testing"

	"recess/games/race"
	"recess/games/race/racetest"
	"recess/games/race/script"
)

// labCourses has each drawn track and some random ones, with the vehicles in turn.
func labCourses(t testing.TB, random int) (courses []race.Course) {
	t.Helper()
	tracks, vehicles := race.TrackNames(), race.VehicleNames()
	for i := range len(tracks) - 1 + random {
		courses = append(courses, courseOf(t, tracks[min(i, len(tracks)-1)], vehicles[i%len(vehicles)], int64(i)))
	}
	return courses
}

func TestEachProgramOfTheLabDoesBetterThanTheLast(t *testing.T) {
	if testing.Short() {
		t.Skip("the search is slow under the race detector")
	}
	t.Parallel()
	programs := racetest.LabPrograms(t)
	if len(programs) != 4 || programs[0] != script.Starter {
		t.Fatalf("want four programs, of which the first is the starter, got %q", programs)
	}
	var turns, steps, crashes [4]int
	var fewest int
	for _, course := range labCourses(t, 3) {
		fewest += course.FewestTurns()
		for i, program := range programs {
			lap := driveOn(t, course, program)
			car := course.Replay(lap.Arrows)
			if lap.Fault != nil || !car.Finished() || lap.Steps > script.MaxSteps/3 {
				t.Fatalf("program %d: %d turns, %d steps, %+v", i+1, car.Turns(), lap.Steps, lap.Fault)
			}
			turns[i], steps[i], crashes[i] = turns[i]+car.Turns(), steps[i]+lap.Steps, crashes[i]+len(car.Crashes)
		}
	}
	results := fmt.Sprint("turns ", turns, " of ", fewest, ", steps ", steps, ", crashes ", crashes)
	if turns[0] <= turns[1] || turns[1] <= fewest || turns[2] != fewest || turns[3] != fewest {
		t.Error("want fewer turns each time, down to perfect:", results)
	}
	if crashes[0] <= crashes[1] || steps[3]*5 > steps[2] {
		t.Error("want look-ahead to save crashes, and memory to save most of the steps:", results)
	}
}

func TestLookAheadWithNoTieBreakNeverCrossesTheLine(t *testing.T) {
	t.Parallel()
	course := courseOf(t, "bends", "racer", 0)
	lap := driveOn(t, course, strings.Replace(racetest.LabPrograms(t)[1], ", track.steps_to_go(move))", ")", 1))
	if car := course.Replay(lap.Arrows); lap.Fault != nil || car.Finished() {
		t.Errorf("the lab says that it does not finish, but it took %d turns, with %+v", car.Turns(), lap.Fault)
	}
}

// BenchmarkLab reports the most steps that each program takes for a lap, and its turns over perfect.
func BenchmarkLab(b *testing.B) {
	courses := labCourses(b, 147)
	for i, program := range racetest.LabPrograms(b) {
		b.Run(fmt.Sprint(i+1), func(b *testing.B) {
			var mostSteps, turns, fewest int
			for b.Loop() {
				for _, course := range courses {
					lap := driveOn(b, course, program)
					mostSteps = max(mostSteps, lap.Steps)
					turns, fewest = turns+len(lap.Arrows), fewest+course.FewestTurns()
				}
			}
			b.ReportMetric(float64(mostSteps), "most-steps")
			b.ReportMetric(100*float64(turns-fewest)/float64(fewest), "%-over-perfect")
		})
	}
}
