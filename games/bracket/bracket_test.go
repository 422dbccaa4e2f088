package bracket_test

import (
	"fmt"
	"slices"
	"testing"

	"recess/games/bracket"
)

func ExampleOrder() {
	for size := 2; size <= 16; size *= 2 {
		seeds, _ := bracket.Order(size)
		fmt.Println(seeds)
	}
	// Output:
	// [1 2]
	// [1 4 3 2]
	// [1 8 5 4 3 6 7 2]
	// [1 16 9 8 5 12 13 4 3 14 11 6 7 10 15 2]
}

func TestFavouritesLeaveTheBracketOfHalfTheSize(t *testing.T) {
	half := []int{1}
	for size, rounds := 2, 1; size <= bracket.MaxSize; size, rounds = size*2, rounds+1 {
		seeds, err := bracket.Order(size)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(bracket.Favourites(seeds), half) || bracket.Rounds(size) != rounds {
			t.Fatalf("size %d does not reduce to size %d in round 1 of %d", size, size/2, rounds)
		}
		for i, seed := range slices.Sorted(slices.Values(seeds)) {
			if seed != i+1 {
				t.Fatalf("size %d lacks seed %d", size, i+1)
			}
		}
		half = seeds
	}
}

func TestOtherSizesAreRefusedAndHaveValidNeighbours(t *testing.T) {
	for n := -10; n <= 2*bracket.MaxSize; n++ {
		if _, err := bracket.Order(n); err == nil {
			if n < 2 || n > 65536 || n&(n-1) != 0 {
				t.Fatalf("%d was accepted", n)
			}
			continue
		}
		lower, upper := bracket.Nearest(float64(n))
		isBetween := lower < n && n < upper
		isAtEnd := n < lower && lower == bracket.MinSize || n > upper && upper == bracket.MaxSize
		if !bracket.Valid(lower) || !bracket.Valid(upper) || upper != 2*lower || !isBetween && !isAtEnd {
			t.Fatalf("nearest to %d are %d and %d", n, lower, upper)
		}
	}
}
