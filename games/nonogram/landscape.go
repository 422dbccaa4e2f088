package nonogram

import (
	"math/rand/v2"
	"slices"
)

// landscape gives each cell a height: the sum of the random numbers in the 3×3 square
// round it. Neighbours share six of their nine numbers, so high cells come in blobs.
type landscape struct {
	width   int
	heights []int
}

const (
	noiseBits   = 6
	roughBits   = 5 // each cell adds a smaller number of its own, which roughens the outlines
	heightLimit = 9<<noiseBits + 1<<roughBits
)

func newLandscape(size Size, random *rand.PCG) landscape {
	stride := size.Width + 2 // the noise has a border
	noise := make([]int, stride*(size.Height+2))
	for i := range noise {
		noise[i] = int(random.Uint64() >> (64 - noiseBits))
	}
	l := landscape{width: size.Width, heights: make([]int, 0, size.Area())}
	for c := range size.Cells() {
		centre := (c.Y+1)*stride + c.X + 1
		height := int(random.Uint64() >> (64 - roughBits))
		for i := centre - stride; i <= centre+stride; i += stride {
			height += noise[i-1] + noise[i] + noise[i+1]
		}
		l.heights = append(l.heights, height)
	}
	return l
}

func (l landscape) at(c Cell) int { return l.heights[c.Y*l.width+c.X] }

// level returns the greatest height that at least the given number of cells reach.
func (l landscape) level(cells int) int {
	var count [heightLimit]int
	for _, height := range l.heights {
		count[height]++
	}
	level := heightLimit
	for cells > 0 {
		level--
		cells -= count[level]
	}
	return level
}

func (l landscape) compare(a, b Cell) int { return l.at(a) - l.at(b) }

func (l landscape) highest(cells []Cell) Cell { return slices.MaxFunc(cells, l.compare) }
func (l landscape) lowest(cells []Cell) Cell  { return slices.MinFunc(cells, l.compare) }
