package race

import (
	"slices"
	"testing"
)

func TestTheSearchDriverAloneNeedsExactlyTheTurnsOfAPlainSearch(t *testing.T) {
	onTracks(t, 8, func(t *testing.T, track *Track, seed int64) {
		for _, v := range Vehicles() {
			lane := track.line[int(seed)%len(track.line)]
			car := raceToEnd(track, Race{Cars: []Car{newCar(Searcher, v, lane)}}).Player()
			want := plainSearch(track, v, []Point{lane}, false)
			if car.Turns() != want || len(car.Crashes) > 0 {
				t.Errorf("the %s took %d turns and %d crashes from %v, want %d",
					v.Name, car.Turns(), len(car.Crashes), lane, want)
			}
			if got, want := track.Search(v).FewestTurns(), plainSearch(track, v, track.line, false); got != want {
				t.Errorf("the fewest for the %s is %d, want %d", v.Name, got, want)
			}
		}
	})
}

func TestBreadthFirstVisitsTheNearestFirstAndEachPointOnce(t *testing.T) {
	onRingOfFive := func(p Point) []Point { return []Point{{X: (p.X + 1) % 5}, {X: (p.X + 4) % 5}} }
	order, steps := BreadthFirst([]Point{{}, {}}, onRingOfFive)
	if want := []Point{{X: 0}, {X: 1}, {X: 4}, {X: 2}, {X: 3}}; !slices.Equal(order, want) || steps[0][3] != 3 {
		t.Errorf("got the order %v, and the steps %v", order, steps[0])
	}
}

func TestALapWithACrashIsAlwaysSlower(t *testing.T) {
	onTracks(t, 4, func(t *testing.T, track *Track, _ int64) {
		for _, v := range Vehicles() {
			if turns := plainSearch(track, v, track.line, true); turns <= track.Search(v).FewestTurns() {
				t.Errorf("the %s can crash and finish in %d turns", v.Name, turns)
			}
		}
	})
}

// The oval with its line at x = 15 is a track that the generator must refuse.
func TestATrackThatRewardsCrashingIsUnfair(t *testing.T) {
	oval, racer := mustTrack(t, "oval", 0), vehicle("racer")
	surfaces := oval.surfaces
	for _, p := range oval.line {
		surfaces[p.Y][p.X], surfaces[p.Y][15] = Tarmac, Line
	}
	track, err := buildTrack(&surfaces)
	if err != nil {
		t.Fatal(err)
	}
	withCrash, clean := plainSearch(track, racer, track.line, true), track.Search(racer).FewestTurns()
	if withCrash > clean || track.isFair() {
		t.Errorf("a lap with a crash takes %d turns, a clean one %d, and fair is %t", withCrash, clean, track.isFair())
	}
}

func TestRandomTracksAreSoundAndEveryDriverFinishesThem(t *testing.T) {
	onTracks(t, 300, func(t *testing.T, track *Track, seed int64) {
		if !isThreeWide(track) {
			t.Errorf("too narrow:\n%v", track)
		}
		for i, level := range Levels() {
			v := Vehicles()[(int(seed)+i)%3]
			if fewest := track.Search(v).FewestTurns(); fewest < 15 || fewest > 30 {
				t.Errorf("a perfect lap in the %s takes %d turns", v.Name, fewest)
			}
			r := New(track, v, level, seed)
			r.Cars[0].Driver = Searcher
			for _, car := range raceToEnd(track, r).Cars {
				if !car.Finished() {
					t.Errorf("on %s, %s in the %s ended as %v on\n%v",
						level.Name, car.Driver, car.Vehicle.Name, car.State, track)
				}
			}
		}
	})
}

func TestEachVehicleIsTheQuickestOnOneDrawnTrack(t *testing.T) {
	for name, best := range map[string]string{"oval": "racer", "bends": "kart", "quarry": "buggy"} {
		track := mustTrack(t, name, 0)
		for _, v := range Vehicles() {
			if v.Name != best && track.Search(v).FewestTurns() < track.Search(vehicle(best)).FewestTurns()+2 {
				t.Errorf("on %s, the %s is within a turn of the %s", name, v.Name, best)
			}
		}
	}
}

func TestOnlyGreedyFailsToSeeTheEndOfAStraight(t *testing.T) {
	track, racer := mustTrack(t, "oval", 0), vehicle("racer")
	for driver, wantsCrash := range map[Driver]bool{Greedy: true, LookAhead: false, Searcher: false} {
		r := raceFrom(racer, State{At: Point{10, 18}, Velocity: Point{-4, 0}})
		r.Cars[0].Driver = driver
		choice := Choose(track, r.Player(), r.Options(track))
		if choice.Scores[choice.Arrow] != slices.Min(choice.Scores[:]) {
			t.Errorf("%s chose %+v", driver, choice)
		}
		if crashes := raceToEnd(track, r).Player().Crashes; len(crashes) > 0 != wantsCrash {
			t.Errorf("%s had the crashes %v", driver, crashes)
		}
	}
}

func TestEachLevelIsWonInFewerTurnsThanTheLast(t *testing.T) {
	const seeds = 12
	onTracks(t, 0, func(t *testing.T, track *Track, _ int64) {
		last := seeds * TurnLimit
		for _, level := range Levels() {
			total := 0
			for seed := range int64(seeds) {
				r := raceToEnd(track, Race{Cars: New(track, vehicle("kart"), level, seed).Cars[1:]})
				total += r.Cars[r.Standings(track)[0]].Turns()
			}
			if total > last-2*seeds {
				t.Errorf("%s is won in %d turns on average, and the level before it in %d",
					level.Name, total/seeds, last/seeds)
			}
			last = total
		}
	})
}

// A driver who looks only a little way ahead may still go to and fro behind the parked car, in a local minimum.
func TestNoDriverWaitsForACarThatIsParked(t *testing.T) {
	onTracks(t, 0, func(t *testing.T, track *Track, _ int64) {
		n := 0
		for p := range track.Points() {
			n++
			if track.At(p) == Line || !track.isBesideWall(p) {
				continue // a parked car is in the way only beside a wall
			}
			if testing.Short() && n%20 > 0 {
				continue
			}
			r := New(track, vehicle("kart"), Levels()[n%3], int64(n))
			r.Cars[0] = newCar(Player, vehicle("kart"), p)
			for _, car := range raceToEnd(track, r).Cars[1:] {
				lastPoints := slices.Clone(car.Trail[car.Turns()-4:])
				isStanding := len(slices.Compact(lastPoints)) == 1
				if isStanding || car.Driver == Searcher && !car.Finished() {
					t.Errorf("%s in the %s is stuck at %v, by a car at %v", car.Driver, car.Vehicle.Name, car.At, p)
				}
			}
		}
	})
}

func TestLookAheadPlansThreeMovesWithinItsPace(t *testing.T) {
	track, start := mustTrack(t, "oval", 0), State{At: Point{25, 18}}
	// From rest it covers 1, 2 and 3 points, or 1, 2 and 2, or 1 each time.
	for pace, gain := range map[float64]int{noPaceLimit: 6, 2: 5, 1: 3} {
		r := raceFrom(vehicle("kart"), start)
		r.Cars[0].Driver, r.Cars[0].Pace = LookAhead, pace
		choice := Choose(track, r.Player(), r.Options(track))
		if got := track.Steps(start) - choice.Scores[Left]; got != gain {
			t.Errorf("at pace %g it plans to gain %d steps, want %d", pace, got, gain)
		}
	}
}

// isRankedByLookAhead reports whether each computer driver finished ahead of all the drivers that look less far.
func isRankedByLookAhead(track *Track, r Race) bool {
	var sight []int
	for _, i := range r.Standings(track) {
		if driver := r.Cars[i].Driver; i > 0 {
			sight = append(sight, slices.Index([]Driver{Searcher, LookAhead, Greedy}, driver))
		}
	}
	return slices.IsSorted(sight)
}

func TestTheDriverThatLooksFurtherWinsMostSeeds(t *testing.T) {
	const firstSeeds, seeds = 3, 9 // a lecture is likeliest to show the first few
	players := map[string]Car{
		"perfect":  {Driver: Searcher},
		"middling": {Driver: LookAhead, Pace: 2.5},
		"slow":     {Driver: Greedy, Pace: 1.5},
		"parked":   {Driver: Player},
	}
	if testing.Short() {
		players = map[string]Car{"perfect": players["perfect"]}
	}
	for _, name := range TrackNames() {
		var tracks []*Track
		for seed := range int64(seeds) {
			tracks = append(tracks, mustTrack(t, name, seed+1))
		}
		for _, level := range Levels() {
			for _, v := range Vehicles() {
				for style, player := range players {
					wins := 0
					for i, track := range tracks {
						r := New(track, v, level, int64(i+1))
						r.Cars[0].Driver, r.Cars[0].Pace = player.Driver, player.Pace
						if isRankedByLookAhead(track, raceToEnd(track, r)) {
							wins++
						}
						if raced := i + 1; (raced == firstSeeds || raced == seeds) && 2*wins <= raced {
							t.Errorf("on %s at %s, beside a %s %s, looking further won %d of seeds 1 to %d",
								name, level.Name, style, v.Name, wins, raced)
						}
					}
				}
			}
		}
	}
}

// This test shows that the lesson does not rely on the starting order.
func TestAloneOnTheTrackLookAheadIsMostlyQuickerThanGreedy(t *testing.T) {
	for _, level := range Levels() {
		for _, v := range Vehicles() {
			wins, losses := 0, 0
			for _, name := range TrackNames() {
				track := mustTrack(t, name, 1)
				for _, lane := range track.line {
					lap := func(driver Driver) float64 {
						car := newCar(driver, v, lane)
						car.Pace = level.Pace
						car = raceToEnd(track, Race{Cars: []Car{car}}).Player()
						return float64(car.Turns()) + track.Crossing(car.State)
					}
					switch lookAhead, greedy := lap(LookAhead), lap(Greedy); {
					case lookAhead < greedy:
						wins++
					case lookAhead > greedy:
						losses++
					}
				}
			}
			if wins <= 2*losses {
				t.Errorf("at the pace of %s, look-ahead was quicker in the %s on %d laps, and slower on %d",
					level.Name, v.Name, wins, losses)
			}
		}
	}
}
