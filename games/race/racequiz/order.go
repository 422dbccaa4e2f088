package racequiz

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/race"
	"recess/internal/quiz"
)

// The size of a maze, and how many of its squares are open.
const (
	mazeWidth   = 4
	mazeHeight  = 3
	openSquares = 8
)

// maze is a few lettered squares among walls.
type maze struct {
	letters map[race.Point]string
	start   race.Point
	// directions is the order in which a search tries a square's neighbours.
	directions []race.Arrow
}

// newMaze draws a maze in which every open square can be reached, and the start has more than one neighbour.
func newMaze(rng *rand.Rand) maze {
	clockwise, first := []race.Arrow{race.Up, race.Right, race.Down, race.Left}, rng.IntN(4)
	// No letter is one of the options' A to D, or looks like a digit.
	letters := append([]string{"S"}, quiz.Sample(rng, strings.Split("EFHJKLMNPRTUVWXY", ""), openSquares-1)...)
	for {
		m := maze{letters: map[race.Point]string{}, directions: slices.Concat(clockwise[first:], clockwise[:first])}
		for i, square := range rng.Perm(mazeWidth * mazeHeight)[:openSquares] {
			p := race.Point{X: square % mazeWidth, Y: square / mazeWidth}
			m.letters[p] = letters[i]
			if i == 0 {
				m.start = p
			}
		}
		if len(m.neighbours(m.start)) > 1 && len(m.breadthFirst()) == openSquares {
			return m
		}
	}
}

func (m maze) neighbours(p race.Point) (open []race.Point) {
	for _, direction := range m.directions {
		if next := p.Add(direction.Push()); m.letters[next] != "" {
			open = append(open, next)
		}
	}
	return open
}

// breadthFirst runs the search that measures the game's tracks.
func (m maze) breadthFirst() []race.Point {
	order, _ := race.BreadthFirst([]race.Point{m.start}, m.neighbours)
	return order
}

// depthFirst visits p, and then follows each new neighbour as far as it leads.
func (m maze) depthFirst(p race.Point, visited []race.Point) []race.Point {
	visited = append(visited, p)
	for _, next := range m.neighbours(p) {
		if !slices.Contains(visited, next) {
			visited = m.depthFirst(next, visited)
		}
	}
	return visited
}

// withStack is breadth-first search with a stack in place of its queue.
func (m maze) withStack() (visited []race.Point) {
	for stack := []race.Point{m.start}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack, visited = stack[:len(stack)-1], append(visited, p)
		for _, next := range m.neighbours(p) {
			if !slices.Contains(visited, next) && !slices.Contains(stack, next) {
				stack = append(stack, next)
			}
		}
	}
	return visited
}

func whichOrder(rng *rand.Rand) quiz.Draft {
	m := newMaze(rng)
	backwards := m
	backwards.directions = quiz.Reversed(m.directions)
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "Breadth-first search keeps a queue of squares, starting with just S, and always visits the one " +
				"that has waited longest. A visit adds that square's neighbours to the queue in the order " +
				m.directionsText() + ". It skips walls (#), and any square that has been in the queue.",
			Listing:        m.drawing(),
			Ask:            "In what order are the squares visited?",
			OptionsAreCode: true,
		},
		Right: m.spell(m.breadthFirst()),
		Wrongs: []quiz.Option{
			quiz.Wrong(m.spell(m.depthFirst(m.start, nil)), "Depth-first order",
				"That follows one way to its end before it turns back. A queue visits the nearest first."),
			quiz.Wrong(m.spell(m.withStack()), "A stack for a queue",
				"That always visits the square that was added last, and not the one that has waited longest."),
			quiz.Wrong(m.spell(backwards.breadthFirst()), "Neighbours in the wrong order",
				"That adds the neighbours in the order %s.", backwards.directionsText()),
		},
		Working: quiz.Working{
			Text:    "Each visit takes a square from the front of the queue, and adds its new neighbours at the back.",
			Listing: m.queueTable(),
		},
	}
}

func (m maze) directionsText() string {
	var names []string
	for _, direction := range m.directions {
		names = append(names, direction.String())
	}
	return strings.Join(names, ", ")
}

// spell writes the letters of some squares, with # for a wall.
func (m maze) spell(squares []race.Point) string {
	var letters []string
	for _, p := range squares {
		letters = append(letters, cmp.Or(m.letters[p], "#"))
	}
	return strings.Join(letters, " ")
}

func (m maze) drawing() (lines []string) {
	for y := range mazeHeight {
		var row []race.Point
		for x := range mazeWidth {
			row = append(row, race.Point{X: x, Y: y})
		}
		lines = append(lines, m.spell(row))
	}
	return lines
}

// queueTable has a row for each visit. Squares are visited in the order in which they join the queue,
// so the queue is always a stretch of that order.
func (m maze) queueTable() []string {
	const row = "%-5s  %-7s  %s"
	table := []string{fmt.Sprintf(row, "Visit", "Adds", "Queue")}
	order, found := m.breadthFirst(), 1
	for i, p := range order {
		foundBefore := found
		for found < len(order) && slices.Contains(m.neighbours(p), order[found]) {
			found++
		}
		added, queue := m.spell(order[foundBefore:found]), m.spell(order[i+1:found])
		table = append(table, fmt.Sprintf(row, m.letters[p], cmp.Or(added, "-"), cmp.Or(queue, "empty")))
	}
	return table
}
