package stencil

// These values decide which picture a seed gives. Changing one breaks the seeds that people have noted.
const (
	// maxShiftPercent is how far a cut may move from its even place, as a share of a cell.
	maxShiftPercent = 45
	// A strip's blur is from 0 to fullBlur. One that is a whole cell too wide or too narrow would cost stretchCost.
	fullBlur    = 1 << 16
	stretchCost = fullBlur * 2 / 3
)

// columnBlur measures what is lost when the pixels from x0 up to x1 become one column. Nothing is lost
// in a row where they are all of one colour, and most where half of them are inked.
func (s Stencil) columnBlur(x0, x1 int) int64 {
	return blur(x1-x0, s.height, func(y int) int { return s.ink(x0, y, x1, y+1) })
}

// rowBlur is columnBlur for the other axis.
func (s Stencil) rowBlur(y0, y1 int) int64 {
	return blur(y1-y0, s.width, func(x int) int { return s.ink(x, y0, x+1, y1) })
}

func blur(thickness, length int, inkAt func(int) int) int64 {
	var unlikePairs int64
	for i := range length {
		ink := inkAt(i)
		unlikePairs += int64(ink * (thickness - ink))
	}
	return 4 * fullBlur * unlikePairs / int64(max(thickness*thickness*length, 1))
}

// cut is a place for a grid line, with the cheapest choice of the lines before it.
type cut struct {
	at       int
	cost     int64
	previous *cut
}

// chooseCuts divides a length of pixels into strips, and returns the edges of the strips from 0 to the length.
// It finds the least total of blur and stretching, by dynamic programming.
func chooseCuts(length, strips int, isMirrored bool, blurOf func(from, to int) int64) []int {
	shift := length * maxShiftPercent / (100 * strips)
	choices := []*cut{{}}
	for i := 1; i <= strips; i++ {
		even := (2*i*length + strips) / (2 * strips)
		first, last := even-shift, even+shift
		if i == strips || isMirrored && 2*i == strips {
			first, last = even, even
		}
		var next []*cut
		for at := first; at <= last; at++ {
			best := &cut{at: at}
			for _, previous := range choices {
				stretch := int64((at-previous.at)*strips - length)
				cost := previous.cost + stretchCost*stretch*stretch/int64(length*length) + blurOf(previous.at, at)
				if best.previous == nil || cost < best.cost {
					best.cost, best.previous = cost, previous
				}
			}
			next = append(next, best)
		}
		choices = next
	}
	edges := make([]int, strips+1)
	for i, c := strips, choices[0]; c != nil; i, c = i-1, c.previous {
		edges[i] = c.at
	}
	if isMirrored {
		for i := range (strips + 1) / 2 {
			edges[strips-i] = length - edges[i]
		}
	}
	return edges
}
