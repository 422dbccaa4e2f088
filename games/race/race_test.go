package race

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"recess/internal/proptest"
)

func someTracks(t *testing.T) (tracks []*Track) {
	t.Helper()
	for _, name := range drawnTrackNames() {
		tracks = append(tracks, mustTrack(t, name, 0))
	}
	return append(tracks, mustTrack(t, Random, 1), mustTrack(t, Random, 8), mustTrack(t, Random, 12))
}

func TestAPathIsClearOnlyIfItTouchesNoWall(t *testing.T) {
	for _, track := range someTracks(t) {
		for from := range track.Points() {
			for _, by := range newVelocityTable(Vehicle{TopSpeed: 6}).all {
				to := from.Add(by)
				laps, wall, ok := track.followPath(from, by)
				switch {
				case ok == touchesSurface(track, from, to, Wall):
					t.Fatalf("%v to %v: clear is %t on\n%v", from, to, ok, track)
				case ok && laps != plainLaps(track, from, to):
					t.Fatalf("%v to %v counts %d laps on\n%v", from, to, laps, track)
				case !ok && (track.At(wall) != Wall || !touches(from, to, wall)):
					t.Fatalf("%v to %v hits %v, which is no wall on its way", from, to, wall)
				}
			}
		}
	}
}

func TestEveryCarKeepsTheRulesWhateverThePlayerPresses(t *testing.T) {
	tracks := someTracks(t)
	proptest.Check(t, func(t *rapid.T) {
		track := tracks[rapid.IntRange(0, len(tracks)-1).Draw(t, "track")]
		v := rapid.SampledFrom(Vehicles()).Draw(t, "vehicle")
		level := rapid.SampledFrom(Levels()).Draw(t, "level")
		r := New(track, v, level, rapid.Int64().Draw(t, "seed"))
		for !r.IsOver() {
			arrow := Arrow(rapid.IntRange(0, 30).Draw(t, "arrow"))
			if arrow >= Arrows { // mostly drive well, to stay among the other cars
				arrow = bestArrow(track, r)
			}
			before := r
			r = r.playTurn(track, arrow)
			for i := range r.Cars {
				checkMove(t, track, before.Cars[i], r, i)
			}
		}
	})
}

func checkMove(t *rapid.T, track *Track, before Car, r Race, i int) {
	car := r.Cars[i]
	crash, crashed := car.LastCrash()
	switch {
	case before.Finished():
		if !reflect.DeepEqual(before, car) {
			t.Fatalf("car %d moved after finishing", i)
		}
	case crashed && r.Turns <= crash.Turn+2:
		if car.State != (State{At: before.At, Laps: before.Laps}) {
			t.Fatalf("car %d crashed on turn %d, and is %v after turn %d", i, crash.Turn, car.State, r.Turns)
		}
	case car.At != before.At.Add(car.Velocity),
		!allows(car.Vehicle, track.At(before.At), before.Velocity, car.Velocity):
		t.Fatalf("the %s went from %v to %v", car.Vehicle.Name, before.State, car.State)
	case touchesSurface(track, before.At, car.At, Wall):
		t.Fatalf("car %d passed through a wall from %v to %v", i, before.At, car.At)
	case car.Laps != before.Laps+plainLaps(track, before.At, car.At):
		t.Fatalf("car %d counted %v after %v", i, car.State, before.State)
	}
	if !car.Finished() && r.CarAt(car.At) != i {
		t.Fatalf("two cars share %v", car.At)
	}
}

func TestAnArrowBeyondTheLimitsActsAsOneWithinThem(t *testing.T) {
	for _, v := range Vehicles() {
		for _, under := range []Surface{Tarmac, Gravel} {
			for _, velocity := range newVelocityTable(v).all {
				for arrow := range Arrows {
					asked, got := velocity.Add(arrow.Push()), v.steer(velocity, arrow, under)
					within := allows(v, under, velocity, asked)
					hasNoLimit := v.exceededLimit(velocity, arrow, under) == NoLimit
					if !allows(v, under, velocity, got) || (got == asked) != within || hasNoLimit != within {
						t.Fatalf("%s on %c: %v and arrow %d gave %v", v.Name, under, velocity, arrow, got)
					}
				}
			}
		}
	}
}

func TestACrashLeavesTheCarStoppedWhereItWasForTwoMoreTurns(t *testing.T) {
	track := mustTrack(t, "oval", 0)
	r := steer(t, track, raceFrom(vehicle("racer"), State{At: Point{10, 6}, Velocity: Point{0, 5}}), Coast)
	want := Car{
		Driver:  Player,
		Vehicle: vehicle("racer"),
		State:   State{At: Point{10, 6}},
		Trail:   slices.Repeat([]Point{{10, 6}}, 4),
		Crashes: []Crash{{Turn: 1, Hit: Point{10, 8}}},
	}
	if diff := cmp.Diff(Race{Cars: []Car{want}, Turns: 3}, r); diff != "" {
		t.Error(diff)
	}
	if at := steer(t, track, r, Right).Player().At; at != (Point{11, 6}) {
		t.Errorf("on turn 4 it reached %v", at)
	}
}

func TestCarsMoveInOrderAndPassThroughEachOtherButNeverShareAPoint(t *testing.T) {
	track, kart := mustTrack(t, "oval", 0), vehicle("kart")
	at := func(x, speed int) State { return State{At: Point{x, 5}, Velocity: Point{speed, 0}} }
	for name, c := range map[string]struct {
		first, second State
		hits          []int // the x that each car hits, or 0
	}{
		"through a standing car":         {at(10, 3), at(12, 0), []int{0, 0}},
		"onto one that has yet to leave": {at(10, 2), at(12, 2), []int{12, 0}},
		"onto a point just left":         {at(12, 2), at(10, 2), []int{0, 0}},
		"onto one that has just arrived": {at(10, 2), at(14, -2), []int{0, 12}},
		"onto a finisher":                {at(22, 2), at(21, 3), []int{0, 0}},
	} {
		for i, car := range raceFrom(kart, c.first, c.second).playTurn(track, Coast).Cars {
			if crash, crashed := car.LastCrash(); crash.Hit.X != c.hits[i] || crashed && *crash.Car != 1-i {
				t.Errorf("%s: car %d has the crashes %v", name, i, car.Crashes)
			}
		}
	}
}

func TestReversingOverTheLineWinsNothing(t *testing.T) {
	track := mustTrack(t, "oval", 0)
	r := steer(t, track, raceFrom(vehicle("kart"), State{At: Point{23, 5}}), Left)
	if steps := track.Steps(r.Player().State); steps != track.LapLength()+1 {
		t.Errorf("one step behind the line, %d are left", steps)
	}
	if steps := track.Steps(State{At: r.Player().At, Laps: -2}); steps != 2*track.LapLength()+1 {
		t.Errorf("a whole lap further back, %d are left", steps)
	}
	car := steer(t, track, r, Right, Right, Coast).Player()
	if car.State != (State{At: Point{24, 5}, Velocity: Point{1, 0}}) {
		t.Errorf("back over it, the car is %v", car.State)
	}
}

func TestFinishersOfOneTurnAreRankedByWhoCrossedFirst(t *testing.T) {
	track := mustTrack(t, "oval", 0)
	r := raceToEnd(track, raceFrom(vehicle("racer"),
		State{At: Point{20, 3}, Velocity: Point{5, 0}}, // furthest over the line, but after 3/5 of the move
		State{At: Point{21, 4}, Velocity: Point{1, 0}}, // a turn later
		State{At: Point{22, 5}, Velocity: Point{2, 0}}, // after 1/2
		State{At: Point{21, 6}, Velocity: Point{4, 0}}, // after 1/2 too, and behind in the starting order
	))
	if got := r.Standings(track); !slices.Equal(got, []int{2, 3, 0, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestARaceEndsAtTheTurnLimit(t *testing.T) {
	track := mustTrack(t, "oval", 0)
	start := New(track, vehicle("kart"), Levels()[0], 1)
	if _, err := start.Steer(track, Arrows); !errors.Is(err, ErrNoArrow) {
		t.Errorf("a tenth arrow: %v", err)
	}
	r := steer(t, track, start, slices.Repeat([]Arrow{Coast}, TurnLimit)...)
	if _, err := r.Steer(track, Right); !errors.Is(err, ErrOver) {
		t.Errorf("a move after the limit: %v", err)
	}
	if r.Player().Finished() || r.Standings(track)[3] != 0 {
		t.Errorf("the player should be last and unfinished, and the order is %v", r.Standings(track))
	}
}

func TestSteerLeavesTheOldRaceAlone(t *testing.T) {
	track := mustTrack(t, "oval", 0)
	play := func() Race { return steer(t, track, New(track, vehicle("kart"), Levels()[2], 1), Right, Right) }
	r := play()
	first := steer(t, track, r, Down)
	steer(t, track, r, Up, Up)
	if !cmp.Equal(r, play()) || !cmp.Equal(first, steer(t, track, play(), Down)) {
		t.Error("a later move changed an earlier race")
	}
}

func TestTheSlipsOfALapAddUpToTheTurnsLost(t *testing.T) {
	tracks := someTracks(t)
	proptest.Check(t, func(t *rapid.T) {
		track := tracks[rapid.IntRange(0, len(tracks)-1).Draw(t, "track")]
		search := track.Search(rapid.SampledFrom(Vehicles()).Draw(t, "vehicle"))
		r := raceFrom(search.vehicle, State{At: search.polePosition()})
		anyTurn, anyArrow := rapid.IntRange(1, 25), rapid.IntRange(0, int(Arrows)-1)
		wrong := rapid.MapOfN(anyTurn, anyArrow, 0, 3).Draw(t, "wrong arrows by turn")
		for !r.IsOver() {
			arrow := bestArrow(track, r)
			if other, ok := wrong[r.Turns+1]; ok {
				arrow = Arrow(other)
			}
			r, _ = r.Steer(track, arrow)
		}
		lost := 0
		for _, slip := range r.Slips(track) {
			if other, ok := wrong[slip.Turn]; !ok || Arrow(other) == slip.Best {
				t.Fatalf("%+v blames a perfect move", slip)
			}
			if slip.Crashed && slip.Cost > 0 && !r.Player().crashedIn(slip.Turn, TurnLimit) {
				t.Fatalf("%+v blames an earlier crash", slip)
			}
			lost += slip.Cost
		}
		// After a bad enough slip, a crash can be the quicker way to recover.
		over := lost - (r.Turns - search.FewestTurns())
		if r.Player().Finished() && (over < 0 || over > 0 && len(r.Player().Crashes) == 0) {
			t.Fatalf("%+v: took %d turns, where %d are possible", r.Slips(track), r.Turns, search.FewestTurns())
		}
	})
}

func TestASlipNamesAnArrowThatWasSafeAndWasNotPressed(t *testing.T) {
	tracks := someTracks(t)
	proptest.Check(t, func(t *rapid.T) {
		track := tracks[rapid.IntRange(0, len(tracks)-1).Draw(t, "track")]
		r := New(track, rapid.SampledFrom(Vehicles()).Draw(t, "vehicle"), Levels()[0], rapid.Int64().Draw(t, "seed"))
		options, pressed := map[int][Arrows]Option{}, map[int]Arrow{}
		anyArrow := rapid.SampledFrom([]Arrow{Right, Right, Coast, Down, Up, Left, DownRight})
		for _, arrow := range rapid.SliceOfN(anyArrow, 4, 12).Draw(t, "arrows") {
			options[r.Turns+1], pressed[r.Turns+1] = r.Options(track), arrow
			r, _ = r.Steer(track, arrow)
		}
		for _, slip := range r.Slips(track) {
			if options[slip.Turn][slip.Best].Outcome() != Safe || pressed[slip.Turn] == slip.Best {
				t.Fatalf("%+v, where arrow %d was pressed", slip, pressed[slip.Turn])
			}
		}
	})
}
