// Package pictures makes nonograms whose solutions are things that one can recognise.
//
// The shapes are Google's Material Design icons, which are under the Apache License 2.0. Package stencil shrinks
// one to the grid, and [nonogram.RepairInMirror] changes a few cells if line logic cannot solve the result.
//
// People note seeds for their lectures, so a seed must always give the same picture at each size.
package pictures

import (
	"fmt"
	"math/rand/v2"

	"recess/games/nonogram"
)

// A picture is square, and these are its sides in cells.
const (
	MinSide     = 10
	MaxSide     = 30
	DefaultSide = 15
)

// These go with a picture wherever it is handed on.
const (
	Credit  = "Adapted from Google's Material Design icons"
	Licence = "Apache-2.0"
)

// ErrSide is the reason why a size is refused.
var ErrSide = fmt.Errorf("a picture is a square with a side of %d to %d cells", MinSide, MaxSide)

// Number identifies the thing in a picture, without giving it away. The first is 1.
type Number int

// Name says what the thing is, as in "a key". It is empty for a number that no thing has.
func (n Number) Name() string {
	icons := catalogue()
	if n < 1 || int(n) > len(icons) {
		return ""
	}
	return icons[n-1].name
}

// Picture is a grid that line logic can solve.
type Picture struct {
	Grid   nonogram.Grid
	Number Number
	// Changed counts the cells that had to be repaired.
	Changed int
}

// numbersAt lists the things that can be recognised at a size.
func numbersAt(side int) (numbers []Number) {
	for i, icon := range catalogue() {
		if icon.isClearAt(side) {
			numbers = append(numbers, Number(i+1))
		}
	}
	return numbers
}

// ForSeed returns a seed's picture. Seeds in a row go through every thing before any comes again.
func ForSeed(side int, seed uint64) (Picture, error) {
	if side < MinSide || side > MaxSide {
		return Picture{}, ErrSide
	}
	// The stride is a prime above the number of things, so it reaches them all, and parts the alike ones.
	const stride = 7919
	numbers := numbersAt(side)
	count := uint64(len(numbers))
	number := numbers[(seed%count+uint64(side*side))*stride%count]
	drawings, err := catalogue()[number-1].drawings(side)
	if err != nil {
		return Picture{}, err
	}
	return repaired(number, drawings[0]), nil
}

// Deck deals pictures of the default size in a secret order, and repeats none until all have been dealt.
type Deck struct {
	Secret int64
	Dealt  int
}

// Deal returns the next picture, and the deck after it. No seed gives that picture's grid, because it is the
// second-best drawing of its thing. A thing that has only one drawing is skipped.
func (d Deck) Deal() (Picture, Deck, error) {
	numbers := numbersAt(DefaultSide)
	random := rand.New(rand.NewPCG(uint64(d.Secret), 0))
	random.Shuffle(len(numbers), func(i, j int) { numbers[i], numbers[j] = numbers[j], numbers[i] })
	for {
		number := numbers[d.Dealt%len(numbers)]
		d.Dealt++
		drawings, err := catalogue()[number-1].drawings(DefaultSide)
		if err != nil {
			return Picture{}, d, err
		}
		best := repaired(number, drawings[0])
		for _, drawing := range drawings[1:] {
			if other := repaired(number, drawing); !other.Grid.Equal(best.Grid) {
				return other, d, nil
			}
		}
	}
}

func repaired(number Number, drawing nonogram.Grid) Picture {
	grid, changed := nonogram.RepairInMirror(drawing)
	return Picture{Grid: grid, Number: number, Changed: len(changed)}
}
