package bracketweb

import (
	"slices"
	"testing"

	"recess/games/bracket"
)

func seedsOf(c column) (seeds []int) {
	for _, m := range c.Matches {
		seeds = append(seeds, m[0].Seed, m[1].Seed)
	}
	return seeds
}

func mustOrder(t *testing.T, size int) []int {
	t.Helper()
	seeds, err := bracket.Order(size)
	if err != nil {
		t.Fatal(err)
	}
	return seeds
}

// checkStep checks that a step draws its own bracket's places, and that each match grew from the seed on its left.
func checkStep(t *testing.T, s step) {
	t.Helper()
	want := mustOrder(t, s.Size)
	if s.Part != nil {
		want = want[s.Part.First-1 : s.Part.Last]
	}
	if got := seedsOf(s.Columns[len(s.Columns)-1]); !slices.Equal(got, want) {
		t.Fatalf("the step to %d draws %v, want %v", s.Size, got, want)
	}
	for i, c := range s.Columns[1:] {
		for j, m := range c.Matches {
			isMarkedRight := m[0].IsNew == (m[0].Seed == m.New()) && m[0].IsNew != m[1].IsNew
			if m.Old() != seedsOf(s.Columns[i])[j] || m.Old()+m.New() != c.Size+1 || !isMarkedRight {
				t.Fatalf("the step to %d has the match %v in its column of %d", s.Size, m, c.Size)
			}
		}
	}
}

func TestEachStepIsTheBracketOfItsSize(t *testing.T) {
	for size := bracket.MinSize; size <= bracket.MaxSize; size *= 2 {
		for _, followed := range []int{0, 1, 2, size/3 + 1, size} {
			steps := stepsTo(mustOrder(t, size), followed)
			for i, s := range steps {
				if s.Size != 2<<i {
					t.Fatalf("step %d is the bracket of %d", i, s.Size)
				}
				checkStep(t, s)
			}
			last := steps[len(steps)-1]
			isFollowed := func(p place) bool { return p.IsFollowed && p.Seed == followed }
			if last.Size != size || slices.ContainsFunc(last.Example[:], isFollowed) != (followed > 0) {
				t.Fatalf("following %d through %d ends at %v", followed, size, last.Example)
			}
		}
	}
}

func TestBelowAndAboveWalkThroughEveryPlace(t *testing.T) {
	seeds := mustOrder(t, 256)
	lastStep := func(followed int) step { return stepsTo(seeds, followed)[7] }
	var walked []int
	for followed := 1; followed != 0; {
		s := lastStep(followed)
		if s.Part.Above != 0 && lastStep(s.Part.Above).Part.Last != s.Part.First-1 {
			t.Fatalf("Above leads astray from place %d", s.Part.First)
		}
		walked = append(walked, seedsOf(s.Columns[len(s.Columns)-1])...)
		followed = s.Part.Below
	}
	if !slices.Equal(walked, seeds) {
		t.Errorf("walked through %v", walked)
	}
}
