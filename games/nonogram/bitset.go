package nonogram

import (
	"iter"
	"math/bits"
)

// bitSet is a set of positions from 0 to 127, with one bit for each. One machine
// instruction then acts on 64 cells at once.
type bitSet struct{ low, high uint64 }

// bit returns the set that holds only position i.
func bit(i int) bitSet { return bitSet{low: 1}.shiftUp(i) }

// span returns the positions from first up to, but not including, end.
func span(first, end int) bitSet {
	all := bitSet{^uint64(0), ^uint64(0)}
	return all.shiftUp(first).without(all.shiftUp(end))
}

func (a bitSet) and(b bitSet) bitSet     { return bitSet{a.low & b.low, a.high & b.high} }
func (a bitSet) or(b bitSet) bitSet      { return bitSet{a.low | b.low, a.high | b.high} }
func (a bitSet) xor(b bitSet) bitSet     { return bitSet{a.low ^ b.low, a.high ^ b.high} }
func (a bitSet) without(b bitSet) bitSet { return bitSet{a.low &^ b.low, a.high &^ b.high} }

func (a bitSet) isEmpty() bool  { return a.low|a.high == 0 }
func (a bitSet) has(i int) bool { return a.shiftDown(i).low&1 == 1 }
func (a bitSet) count() int     { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// shiftUp adds n to every position. In Go, a shift by 64 or more gives 0.
func (a bitSet) shiftUp(n int) bitSet {
	s := uint(n)
	return bitSet{a.low << s, a.high<<s | a.low>>(64-s) | a.low<<(s-64)}
}

// shiftDown subtracts n from every position.
func (a bitSet) shiftDown(n int) bitSet {
	s := uint(n)
	return bitSet{a.low>>s | a.high<<(64-s) | a.high>>(s-64), a.high >> s}
}

// first returns the lowest position. The set must not be empty.
func (a bitSet) first() int {
	if a.low != 0 {
		return bits.TrailingZeros64(a.low)
	}
	return 64 + bits.TrailingZeros64(a.high)
}

// last returns the highest position. The set must not be empty.
func (a bitSet) last() int {
	if a.high != 0 {
		return 63 + bits.Len64(a.high)
	}
	return bits.Len64(a.low) - 1
}

// positions yields the set's positions in rising order.
func (a bitSet) positions() iter.Seq[int] {
	return func(yield func(int) bool) {
		for word := a.low; word != 0; word &= word - 1 {
			if !yield(bits.TrailingZeros64(word)) {
				return
			}
		}
		for word := a.high; word != 0; word &= word - 1 {
			if !yield(64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// runs yields the start and the end of each unbroken run of positions, as span takes them.
func (a bitSet) runs() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start := -1
		for edge := range a.xor(a.shiftUp(1)).positions() {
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

// floodUp spreads each position upwards until it would leave open, which must contain the whole set.
// One addition does that, because a carry runs through a row of ones and clears them.
func (a bitSet) floodUp(open bitSet) bitSet {
	low, carry := bits.Add64(a.low, open.low, 0)
	high, _ := bits.Add64(a.high, open.high, carry)
	return open.without(bitSet{low, high}).or(a)
}

// floodDown is floodUp in the other direction. No carry runs downwards, so it doubles its stride instead.
func (a bitSet) floodDown(open bitSet) bitSet {
	for stride := 1; ; stride *= 2 {
		reached := a.or(a.shiftDown(stride).and(open))
		if reached == a {
			return a
		}
		a, open = reached, open.and(open.shiftDown(stride))
	}
}

// roomFor keeps the positions that start a run of at least n positions of the set.
func (a bitSet) roomFor(n int) bitSet {
	for have := 1; have < n; have *= 2 {
		a = a.and(a.shiftDown(min(have, n-have)))
	}
	return a
}

// stretch extends each position upwards into a run of n positions.
func (a bitSet) stretch(n int) bitSet {
	for have := 1; have < n; have *= 2 {
		a = a.or(a.shiftUp(min(have, n-have)))
	}
	return a
}
