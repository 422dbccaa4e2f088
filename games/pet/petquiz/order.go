package petquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/internal/quiz"
)

// order is how fast a count grows with N. A greater order grows faster.
type order int

const (
	constant order = iota
	logarithmic
	logSquared // never asked or offered, but two nested loops can come to it
	linear
	linearithmic
	quadratic
)

func (o order) String() string {
	return []string{"O(1)", "O(log N)", "O(log² N)", "O(N)", "O(N log N)", "O(N²)"}[o]
}

func offeredOrders() []order { return []order{constant, logarithmic, linear, linearithmic, quadratic} }

// combined is the order of two loops, each of which is constant, logarithmic or linear.
func combined(first, second order, isNested bool) order {
	slower, faster := min(first, second), max(first, second)
	switch {
	case !isNested, slower == constant:
		return faster
	case slower == linear:
		return quadratic
	case faster == linear:
		return linearithmic
	default:
		return logSquared
	}
}

// loop is one loop of a listing.
type loop struct {
	variable string
	order    order
	// head comes before the body. step, which a counted loop lacks, is the body's last line.
	head []string
	step string
	// runs counts the passes, for an N that is a power of two. howOften says the same in words.
	runs     func(n int) int
	howOften string
}

func drawLoop(rng *rand.Rand, v string) loop {
	counted := func(o order, last, howOften string, runs func(int) int) loop {
		head := quiz.Listing("loop %s from 1 to %s", v, last)
		return loop{variable: v, order: o, head: head, runs: runs, howOften: howOften}
	}
	while := func(o order, first, test, change, howOften string, runs func(int) int) loop {
		head := quiz.Listing("%[1]s = %[2]s\nloop while %[1]s %[3]s", v, first, test)
		step := v + " = " + v + " " + change
		return loop{variable: v, order: o, head: head, step: step, runs: runs, howOften: howOften}
	}
	times, stride := quiz.Pick(rng, 3, 5, 8, 10, 20, 50), quiz.Pick(rng, 2, 4)
	fixed, strided := fmt.Sprintf("%d times, whatever N is", times), fmt.Sprintf("about N ÷ %d times", stride)
	always, everyStride := func(int) int { return times }, func(n int) int { return n / stride }
	return quiz.Pick(rng,
		counted(constant, fmt.Sprint(times), fixed, always),
		while(constant, fmt.Sprint(times), "> 0", "- 1", fixed, always),
		while(logarithmic, "N", "> 1", "div 2", "about log N times, since "+v+" halves each time", halvings),
		while(logarithmic, "1", "< N", "* 2", "about log N times, since "+v+" doubles each time", halvings),
		counted(linear, "N", "N times", func(n int) int { return n }),
		counted(linear, "2 * N", "2 × N times", func(n int) int { return 2 * n }),
		counted(linear, fmt.Sprint("N div ", stride), strided, everyStride),
		while(linear, "0", "< N", fmt.Sprint("+ ", stride), strided, everyStride),
	)
}

// around writes the loop with a body.
func (l loop) around(body ...string) []string {
	if l.step != "" {
		body = append(slices.Clone(body), l.step)
	}
	lines := slices.Clone(l.head)
	for _, line := range body {
		lines = append(lines, "  "+line)
	}
	return append(lines, "end loop")
}

// twoLoops is a program with one loop inside another, or after it.
type twoLoops struct {
	first, second loop
	isNested      bool
}

// drawTwoLoops picks the order first, so that each order is the answer equally often.
func drawTwoLoops(rng *rand.Rand) twoLoops {
	wanted := quiz.Pick(rng, offeredOrders()...)
	for {
		p := twoLoops{first: drawLoop(rng, "I"), second: drawLoop(rng, "J"), isNested: rng.IntN(2) == 0}
		if p.order() == wanted {
			return p
		}
	}
}

func (p twoLoops) order() order { return combined(p.first.order, p.second.order, p.isNested) }

func (p twoLoops) listing() []string {
	if p.isNested {
		return p.first.around(p.second.around("output I, J")...)
	}
	return append(p.first.around("output I"), p.second.around("output J")...)
}

func (p twoLoops) steps(n int) int {
	if p.isNested {
		return p.first.runs(n) * p.second.runs(n)
	}
	return p.first.runs(n) + p.second.runs(n)
}

// wrongOrders has every order but the right one. Each is put down to the first of these slips that leads to it.
func (p twoLoops) wrongOrders() (wrongs []quiz.Option) {
	add := func(o order, mistake, feedback string, args ...any) {
		if o != logSquared {
			wrongs = append(wrongs, quiz.Wrong(o.String(), mistake, feedback, args...))
		}
	}
	if p.isNested {
		add(combined(p.first.order, p.second.order, false), "Nested loops added",
			"The inner loop runs in full on every pass of the outer one, so their counts multiply.")
	} else {
		add(combined(p.first.order, p.second.order, true), "Separate loops multiplied",
			"The second loop starts after the first has ended, so their counts add.")
		add(min(p.first.order, p.second.order), "The smaller count kept", "The count that grows faster decides.")
	}
	for _, pair := range [][2]loop{{p.first, p.second}, {p.second, p.first}} {
		misread, other := pair[0], pair[1]
		for _, taken := range []order{linear, logarithmic, constant} {
			add(combined(taken, other.order, p.isNested), "A loop miscounted",
				"That takes the %s loop as %s, but it runs %s.", misread.variable, taken, misread.howOften)
		}
	}
	whenNDoubles := map[order]string{
		constant: "would change nothing", logarithmic: "would add only a fixed number of steps",
		linear: "would double the steps", linearithmic: "would a little more than double the steps",
		quadratic: "would give four times the steps",
	}
	for _, o := range offeredOrders() {
		add(o, "The growth misjudged", "With %s, doubling a large N %s. Here it %s.",
			o, whenNDoubles[o], whenNDoubles[p.order()])
	}
	return wrongs
}

// orderOfALoop asks for the Big-O of two loops.
func orderOfALoop(rng *rand.Rand) quiz.Draft {
	p := drawTwoLoops(rng)
	how := "One follows the other, so add the counts"
	if p.isNested {
		how = "One is inside the other, so multiply the counts"
	}
	table := []string{"  N  Steps"}
	for n := 8; n <= 64; n *= 2 {
		table = append(table, fmt.Sprintf("%3d  %5d", n, p.steps(n)))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given:   "N is the number of pets, and each `output` is one step. `div` divides and rounds down.",
			Listing: p.listing(),
			Ask:     "Which Big-O fits the number of steps most closely, as N grows?",
		},
		Right:  p.order().String(),
		Wrongs: p.wrongOrders(),
		Working: quiz.Working{
			Text: fmt.Sprintf("The I loop runs %s. The J loop runs %s. %s. "+
				"Big-O keeps only the part that grows fastest, with no fixed factor: %s.",
				p.first.howOften, p.second.howOften, how, p.order()),
			Listing: table,
		},
	}
}
