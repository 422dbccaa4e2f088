package swiss_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"recess/games/bracket/swiss"
)

// field is the players of a tournament, by seed from 1. A win is 2 points, and a draw is 1.
type field []swiss.Player

func newField(count int) field {
	f := make(field, count)
	for i := range f {
		f[i].Seed = i + 1
	}
	return f
}

func (f field) ranked() []swiss.Player {
	return slices.SortedStableFunc(slices.Values(f), func(a, b swiss.Player) int { return b.Points - a.Points })
}

func (f field) player(seed int) *swiss.Player {
	i, _ := slices.BinarySearchFunc(f, seed, func(p swiss.Player, seed int) int { return p.Seed - seed })
	return &f[i]
}

// outcome gives the points of the upper player of a pair.
type outcome func(upper, lower int) int

func outcomes(seed int) map[string]outcome {
	random := rand.New(rand.NewPCG(2027, uint64(seed)))
	return map[string]outcome{
		"coin tosses": func(int, int) int { return 2 * random.IntN(2) },
		"with draws":  func(int, int) int { return random.IntN(3) },
		"favourites":  func(upper, lower int) int { return 1 + cmp.Compare(lower, upper) },
		"all drawn":   func(int, int) int { return 1 },
	}
}

func (f field) play(seeds []int, result outcome) {
	for pair := range slices.Chunk(seeds, 2) {
		upper := f.player(pair[0])
		if len(pair) == 1 {
			upper.Points, upper.Byes = upper.Points+2, upper.Byes+1
			continue
		}
		lower, points := f.player(pair[1]), result(pair[0], pair[1])
		upper.Points, upper.Met = upper.Points+points, append(upper.Met, lower.Seed)
		lower.Points, lower.Met = lower.Points+2-points, append(lower.Met, upper.Seed)
	}
}

// faults says what is wrong with a round, the worst first. The best round has the least, in dictionary order.
type faults struct{ rematches, earlierByes, belowTheBye, gaps, squaredGaps int }

func (a faults) isBetterThan(b faults) bool {
	return cmp.Or(a.rematches-b.rematches, a.earlierByes-b.earlierByes, a.belowTheBye-b.belowTheBye,
		a.gaps-b.gaps, a.squaredGaps-b.squaredGaps) < 0
}

func (f field) faultsOf(seeds []int) (found faults) {
	for pair := range slices.Chunk(seeds, 2) {
		upper := f.player(pair[0])
		if len(pair) == 1 {
			found.earlierByes = upper.Byes
			for _, p := range f {
				if cmp.Or(upper.Points-p.Points, p.Seed-upper.Seed) > 0 {
					found.belowTheBye++
				}
			}
			continue
		}
		if slices.Contains(upper.Met, pair[1]) {
			found.rematches++
		}
		gap := upper.Points - f.player(pair[1]).Points
		found.gaps += max(gap, -gap)
		found.squaredGaps += gap * gap
	}
	return found
}

func (f field) seeds() (all []int) {
	for _, p := range f {
		all = append(all, p.Seed)
	}
	return all
}

// everyRound lists all the ways to pair some seeds.
func everyRound(seeds []int) (all [][]int) {
	if len(seeds) == 0 {
		return [][]int{nil}
	}
	for i, seed := range seeds {
		others := slices.Delete(slices.Clone(seeds), i, i+1)
		if len(seeds)%2 == 1 {
			for _, round := range everyRound(others) {
				all = append(all, append(round, seed))
			}
		} else if i > 0 {
			for _, round := range everyRound(others[1:]) {
				all = append(all, append([]int{seeds[0], seed}, round...))
			}
		}
	}
	return all
}

func (f field) mustHaveEveryoneOnce(t *testing.T, seeds []int) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(seeds)), f.seeds()) {
		t.Fatalf("the round is %v, but the players are %v", seeds, f.seeds())
	}
}

func TestTheTopHalfPlaysTheBottomHalf(t *testing.T) {
	f := newField(11)
	for _, wanted := range []string{"[1 6 2 7 3 8 4 9 5 10 11]", "[1 4 2 5 3 11 6 8 7 9 10]"} {
		round := swiss.Pair(f.ranked(), 0)
		if fmt.Sprint(round) != wanted {
			t.Errorf("got %v, want %s", round, wanted)
		}
		f.play(round, outcomes(0)["favourites"])
	}
}

// The fields play on past what can be paired, and lose players, so that rematches and second byes are forced too.
func TestNoRoundFoundByBruteForceIsBetter(t *testing.T) {
	for count := 2; count <= 10; count++ {
		for trial := range 6 {
			for name, result := range outcomes(trial) {
				f := newField(count)
				for round := 1; round <= count+1; round++ {
					if trial%2 == 1 && round%3 == 0 && len(f) > 2 {
						leaver := (trial + round) % len(f)
						f = slices.Delete(f, leaver, leaver+1)
					}
					paired := swiss.Pair(f.ranked(), 0)
					f.mustHaveEveryoneOnce(t, paired)
					got := f.faultsOf(paired)
					for _, other := range everyRound(f.seeds()) {
						if better := f.faultsOf(other); better.isBetterThan(got) {
							t.Fatalf("%s, round %d of %+v: %v has %+v, but %v has %+v",
								name, round, f, paired, got, other, better)
						}
					}
					f.play(paired, result)
				}
			}
		}
	}
}

func TestAsManyRoundsAsAFieldAllowsBringNoRematchAndNoSecondBye(t *testing.T) {
	counts := []int{63, 64, 301}
	for count := 2; count <= 27; count++ {
		counts = append(counts, count)
	}
	for _, count := range counts {
		rounds := min(count-1+count%2, swiss.MaxRounds)
		for trial := range 3 {
			for name, result := range outcomes(trial) {
				f := newField(count)
				for round := 1; round <= rounds; round++ {
					paired := swiss.Pair(f.ranked(), rounds-round)
					f.mustHaveEveryoneOnce(t, paired)
					if got := f.faultsOf(paired); got.rematches > 0 || got.earlierByes > 0 {
						t.Fatalf("%d players, %s, trial %d, round %d: %+v", count, name, trial, round, got)
					}
					f.play(paired, result)
				}
			}
		}
	}
}

func TestSixPlayersStayOutOfTheDeadEndOfTwoTriangles(t *testing.T) {
	f := newField(6)
	for _, round := range [][]int{{1, 4, 2, 5, 3, 6}, {1, 5, 2, 6, 3, 4}} {
		f.play(round, outcomes(0)["all drawn"])
	}
	for seed, points := range map[int]int{1: 4, 6: 4, 2: 2, 4: 2, 3: 0, 5: 0} {
		f.player(seed).Points = points
	}
	deadEnd := []int{1, 6, 2, 4, 3, 5} // after it, 1, 2 and 3 have met all of 4, 5 and 6
	if got := swiss.Pair(f.ranked(), 0); !slices.Equal(got, deadEnd) {
		t.Errorf("as the last round: %v", got)
	}
	if got := swiss.Pair(f.ranked(), 1); !slices.Equal(got, []int{1, 6, 2, 3, 4, 5}) {
		t.Errorf("with a round to follow: %v", got)
	}
}

func TestInALargeFieldNearlyEveryoneMeetsAnEqualScore(t *testing.T) {
	for name, result := range outcomes(1) {
		f := newField(1024)
		for round := 1; round <= swiss.MaxRounds; round++ {
			ranked := f.ranked()
			paired := swiss.Pair(ranked, swiss.MaxRounds-round)
			// Pairing down the standings has the smallest gaps of all, but takes no notice of rematches.
			got, ideal := f.faultsOf(paired), f.faultsOf(field(ranked).seeds())
			if got.rematches > 0 || got.gaps > ideal.gaps+8 {
				t.Errorf("%s, round %d: %+v, where the ideal is %+v", name, round, got, ideal)
			}
			f.play(paired, result)
		}
	}
}

// BenchmarkPair plays a tournament of MaxRounds with each kind of outcome. Most rounds need no search,
// so it reports the slowest too.
func BenchmarkPair(b *testing.B) {
	for _, count := range []int{30, 300, 1024} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var times []time.Duration
			for trial := 0; b.Loop(); trial++ {
				for _, result := range outcomes(trial) {
					f := newField(count)
					for round := 1; round <= swiss.MaxRounds; round++ {
						ranked, start := f.ranked(), time.Now()
						paired := swiss.Pair(ranked, swiss.MaxRounds-round)
						times = append(times, time.Since(start))
						f.play(paired, result)
					}
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms/round")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms/round")
		})
	}
}
