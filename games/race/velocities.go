package race

// velocityTable lists a vehicle's velocities, and lets a search run the steering backwards.
type velocityTable struct {
	all []Point // by velocityIndex
	// onTarmac and onGravel list, for each velocity, the velocities that one arrow can turn into it.
	onTarmac, onGravel [][]int
}

func (v Vehicle) velocityCount() int { return (2*v.TopSpeed + 1) * (2*v.TopSpeed + 1) }

// velocityIndex numbers a vehicle's velocities from 0, row by row.
func (v Vehicle) velocityIndex(velocity Point) int {
	return (velocity.Y+v.TopSpeed)*(2*v.TopSpeed+1) + velocity.X + v.TopSpeed
}

func newVelocityTable(v Vehicle) velocityTable {
	var table velocityTable
	for y := -v.TopSpeed; y <= v.TopSpeed; y++ {
		for x := -v.TopSpeed; x <= v.TopSpeed; x++ {
			table.all = append(table.all, Point{x, y})
		}
	}
	backwards := func(under Surface) [][]int {
		before := make([][]int, len(table.all))
		for index, velocity := range table.all {
			for arrow := range Arrows {
				if next := v.steer(velocity, arrow, under); next == velocity.Add(arrow.Push()) {
					before[v.velocityIndex(next)] = append(before[v.velocityIndex(next)], index)
				}
			}
		}
		return before
	}
	table.onTarmac, table.onGravel = backwards(Tarmac), backwards(Gravel)
	return table
}

// before returns the indexes of the velocities that one arrow can turn into the velocity at an index.
func (table *velocityTable) before(index int, under Surface) []int {
	if under == Gravel {
		return table.onGravel[index]
	}
	return table.onTarmac[index]
}
