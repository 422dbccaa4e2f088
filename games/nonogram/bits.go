package nonogram

import (
	"iter"
	mathbits "math/bits"
)

// bits is a set of positions from 0 to 127, with one bit for each. One machine
// instruction then acts on 64 cells at once.
type bits struct{ low, high uint64 }

func bit(i int) bits { return bits{low: 1}.up(i) }

// span holds the positions from first up to, but not including, end.
func span(first, end int) bits {
	all := bits{^uint64(0), ^uint64(0)}
	return all.up(first).without(all.up(end))
}

func (a bits) and(b bits) bits     { return bits{a.low & b.low, a.high & b.high} }
func (a bits) or(b bits) bits      { return bits{a.low | b.low, a.high | b.high} }
func (a bits) xor(b bits) bits     { return bits{a.low ^ b.low, a.high ^ b.high} }
func (a bits) without(b bits) bits { return bits{a.low &^ b.low, a.high &^ b.high} }

func (a bits) empty() bool    { return a.low|a.high == 0 }
func (a bits) has(i int) bool { return a.down(i).low&1 == 1 }
func (a bits) count() int     { return mathbits.OnesCount64(a.low) + mathbits.OnesCount64(a.high) }

// up adds n to every position, and down takes n away. In Go, a shift by 64 or more gives 0.
func (a bits) up(n int) bits {
	s := uint(n)
	return bits{a.low << s, a.high<<s | a.low>>(64-s) | a.low<<(s-64)}
}

func (a bits) down(n int) bits {
	s := uint(n)
	return bits{a.low>>s | a.high<<(64-s) | a.high>>(s-64), a.high >> s}
}

// first and last are for a set that is not empty.
func (a bits) first() int {
	if a.low != 0 {
		return mathbits.TrailingZeros64(a.low)
	}
	return 64 + mathbits.TrailingZeros64(a.high)
}

func (a bits) last() int {
	if a.high != 0 {
		return 63 + mathbits.Len64(a.high)
	}
	return mathbits.Len64(a.low) - 1
}

// each yields the positions in rising order.
func (a bits) each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for word := a.low; word != 0; word &= word - 1 {
			if !yield(mathbits.TrailingZeros64(word)) {
				return
			}
		}
		for word := a.high; word != 0; word &= word - 1 {
			if !yield(64 + mathbits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// runs yields the start and the end of each unbroken stretch, as span takes them.
func (a bits) runs() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start := -1
		for edge := range a.xor(a.up(1)).each() {
			if start < 0 {
				start = edge
				continue
			}
			if !yield(start, edge) {
				return
			}
			start = -1
		}
	}
}

// floodUp spreads each position upwards for as long as it stays in open, which must
// hold it. Addition does that in one step: a carry runs through ones, and clears them.
func (a bits) floodUp(open bits) bits {
	low, carry := mathbits.Add64(a.low, open.low, 0)
	high, _ := mathbits.Add64(a.high, open.high, carry)
	return open.without(bits{low, high}).or(a)
}

// floodDown has no carry to help it, so it doubles its stride.
func (a bits) floodDown(open bits) bits {
	for stride := 1; ; stride *= 2 {
		reached := a.or(a.down(stride).and(open))
		if reached == a {
			return a
		}
		a, open = reached, open.and(open.down(stride))
	}
}

// roomFor keeps the positions at which n of the set follow in a row.
func (a bits) roomFor(n int) bits {
	for have := 1; have < n; have *= 2 {
		a = a.and(a.down(min(have, n-have)))
	}
	return a
}

// stretch makes each position the start of n in a row.
func (a bits) stretch(n int) bits {
	for have := 1; have < n; have *= 2 {
		a = a.or(a.up(min(have, n-have)))
	}
	return a
}
