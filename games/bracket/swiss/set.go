package swiss

import (
	"iter"
	"math/bits"
)

// set is a set of positions in a short line. Bit i is 1 if position i is a member.
type set uint32

func everyoneOf(count int) set { return 1<<count - 1 }

func (s set) with(position int) set { return s | 1<<position }

func (s set) without(position int) set { return s &^ (1 << position) }

func (s set) size() int { return bits.OnesCount32(uint32(s)) }

// first is the lowest position in a set that is not empty.
func (s set) first() int { return bits.TrailingZeros32(uint32(s)) }

// members yields the positions, from the lowest.
func (s set) members() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(s.first()) {
			s = s.without(s.first())
		}
	}
}
