package race

// velocities numbers those of a vehicle, and runs its steering backwards, for a search.
type velocities struct {
	all []Point // by number
	// These list, for each velocity, the ones that an arrow can turn into it.
	onTarmac, onGravel [][]int
}

func (v Vehicle) velocityCount() int { return (2*v.TopSpeed + 1) * (2*v.TopSpeed + 1) }

func (v Vehicle) number(velocity Point) int {
	return (velocity.Y+v.TopSpeed)*(2*v.TopSpeed+1) + velocity.X + v.TopSpeed
}

func newVelocities(v Vehicle) velocities {
	var set velocities
	for y := -v.TopSpeed; y <= v.TopSpeed; y++ {
		for x := -v.TopSpeed; x <= v.TopSpeed; x++ {
			set.all = append(set.all, Point{x, y})
		}
	}
	backwards := func(under Surface) [][]int {
		before := make([][]int, len(set.all))
		for number, velocity := range set.all {
			for arrow := range Arrows {
				if next := v.steer(velocity, arrow, under); next == velocity.Add(arrow.Push()) {
					before[v.number(next)] = append(before[v.number(next)], number)
				}
			}
		}
		return before
	}
	set.onTarmac, set.onGravel = backwards(Tarmac), backwards(Gravel)
	return set
}

func (set *velocities) before(number int, under Surface) []int {
	if under == Gravel {
		return set.onGravel[number]
	}
	return set.onTarmac[number]
}
