package photo

import (
	"image"
	"iter"
)

// plane has a level from 0 to 255 for each pixel, row by row. A mask is a plane of 0s and 1s.
type plane struct {
	width, height int
	levels        []uint8
}

// derive makes a plane of the same size, from the index of each pixel.
func (p plane) derive(level func(i int) int) plane {
	derived := plane{p.width, p.height, make([]uint8, p.width*p.height)}
	for i := range derived.levels {
		derived.levels[i] = uint8(level(i))
	}
	return derived
}

// where makes a mask of the same size.
func (p plane) where(holds func(i int) bool) plane {
	return p.derive(func(i int) int {
		if holds(i) {
			return 1
		}
		return 0
	})
}

func (p plane) bounds() image.Rectangle { return image.Rect(0, 0, p.width, p.height) }
func (p plane) longerSide() int         { return max(p.width, p.height) }
func (p plane) of(i int) int            { return int(p.levels[i]) }
func (p plane) has(i int) bool          { return p.levels[i] > 0 }

// at returns a pixel's level. Beyond the border, the border's pixels repeat.
func (p plane) at(x, y int) int {
	return p.of(min(max(y, 0), p.height-1)*p.width + min(max(x, 0), p.width-1))
}

// depth counts the pixels between a pixel and the nearest border.
func (p plane) depth(i int) int {
	x, y := i%p.width, i/p.width
	return min(x, y, p.width-1-x, p.height-1-y)
}

func (p plane) isBorder(i int) bool { return p.depth(i) == 0 }

// neighbours yields the pixels that share a side with a pixel.
func (p plane) neighbours(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		x := i % p.width
		_ = (x == 0 || yield(i-1)) && (x == p.width-1 || yield(i+1)) &&
			(i < p.width || yield(i-p.width)) && (i+p.width >= len(p.levels) || yield(i+p.width))
	}
}

// spread gives each pixel the highest or the lowest level within a square round it, as pick chooses.
// Each pass triples the reach, so a large square costs little more than a small one.
func (p plane) spread(radius int, pick func(a, b, c int) int) plane {
	for reach := 0; reach < radius; {
		step := min(2*reach+1, radius-reach)
		p = p.combine(step, 0, pick).combine(0, step, pick)
		reach += step
	}
	return p
}

// blurred gives each pixel the mean of a square round it, whose radius must be 1, 4, 13 and so on.
func (p plane) blurred(radius int) plane {
	return p.spread(radius, func(a, b, c int) int { return (a + b + c + 1) / 3 })
}

// combine makes each pixel from itself and the pixels at an offset on either side.
func (p plane) combine(dx, dy int, pick func(a, b, c int) int) plane {
	combined := plane{p.width, p.height, make([]uint8, 0, len(p.levels))}
	for y := range p.height {
		for x := range p.width {
			combined.levels = append(combined.levels, uint8(pick(p.at(x-dx, y-dy), p.at(x, y), p.at(x+dx, y+dy))))
		}
	}
	return combined
}

func highest(a, b, c int) int { return max(a, b, c) }
func lowest(a, b, c int) int  { return min(a, b, c) }

// patches lists the pixels of each connected part of a mask.
func (p plane) patches() (patches [][]int) {
	seen := make([]bool, len(p.levels))
	for start := range p.levels {
		if !p.has(start) || seen[start] {
			continue
		}
		seen[start] = true
		patch := []int{start}
		for done := 0; done < len(patch); done++ {
			for next := range p.neighbours(patch[done]) {
				if p.has(next) && !seen[next] {
					seen[next] = true
					patch = append(patch, next)
				}
			}
		}
		patches = append(patches, patch)
	}
	return patches
}

func (p plane) boundsOf(pixels []int) (bounds image.Rectangle) {
	for _, i := range pixels {
		bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%p.width, i/p.width)))
	}
	return bounds
}

func (p plane) erase(pixels []int) {
	for _, i := range pixels {
		p.levels[i] = 0
	}
}

// isEdge reports whether a pixel is in a mask, and beside one that is not.
func (p plane) isEdge(i int) bool {
	for next := range p.neighbours(i) {
		if !p.has(next) {
			return p.has(i)
		}
	}
	return false
}
