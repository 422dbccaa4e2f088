package bracketquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/internal/quiz"
)

// printer is a recursive method that prints sizes, before or after it calls itself.
type printer struct {
	base                    int
	printsFirst, printsBase bool
}

func (p printer) listing(size int) []string {
	const output, call = "\n  output N", "\n  build(N div 2)"
	stop := fmt.Sprintf("\n  if N = %d then\n    return\n  end if", p.base)
	goOn := fmt.Sprintf("\n  if N > %d then\n    build(N div 2)\n  end if", p.base)
	var body string
	switch {
	case p.printsBase && p.printsFirst:
		body = output + goOn
	case p.printsBase:
		body = goOn + output
	case p.printsFirst:
		body = stop + output + call
	default:
		body = stop + call + output
	}
	return quiz.Listing("method build(N)%s\nend method\nbuild(%d)", body, size)
}

// printed runs the method.
func (p printer) printed(n int) []int {
	switch {
	case n == p.base && p.printsBase:
		return []int{n}
	case n == p.base:
		return nil
	case p.printsFirst:
		return append([]int{n}, p.printed(n/2)...)
	}
	return append(p.printed(n/2), n)
}

// baseText says whether the base case prints.
func (p printer) baseText() string {
	if p.printsBase {
		return fmt.Sprintf("build(%d) makes no other call, but it does print.", p.base)
	}
	return fmt.Sprintf("build(%d) returns before it can print.", p.base)
}

// orderText says why the numbers come in their order.
func (p printer) orderText() string {
	if p.printsFirst {
		return "A call prints before it makes the next one, so the largest N comes first."
	}
	return "A call prints only when the one inside it has returned, so the smallest N comes first."
}

// whatIsPrinted asks for the output of a method that prints on its way down, or on its way back.
func whatIsPrinted(sizeOf chooser) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		size := sizeOf(rng)
		p := printer{
			base:        min(quiz.Pick(rng, 1, 2, 4), size/4),
			printsFirst: rng.IntN(2) == 0,
			printsBase:  rng.IntN(2) == 0,
		}
		right := quiz.Numbers(p.printed(size), " ")
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given:   "This method halves a bracket until it reaches its base case. `div` divides and rounds down.",
				Listing: p.listing(size),
				Ask:     "What does it print, in order?",
			},
			Right:  right,
			Wrongs: p.wrongOutputs(size),
			Working: quiz.Working{Text: fmt.Sprintf("The calls have N = %s, and %s %s That gives %s.",
				quiz.Numbers(halvings(size, p.base), ", "), p.baseText(), p.orderText(), right)},
		}
	}
	return quiz.Form{Topic: quiz.Recursion, Name: "what is printed", Draft: draft}
}

// wrongOutputs runs the method as it would be if it were misread.
func (p printer) wrongOutputs(size int) []quiz.Option {
	wrong := func(printsFirst, printsBase bool, mistake, feedback string) quiz.Option {
		misread := printer{base: p.base, printsFirst: printsFirst, printsBase: printsBase}
		return quiz.Wrong(quiz.Numbers(misread.printed(size), " "), mistake, "%s", feedback)
	}
	return []quiz.Option{
		wrong(!p.printsFirst, p.printsBase, "Calls and returns mixed up", p.orderText()),
		wrong(p.printsFirst, !p.printsBase, "The base case misread", p.baseText()),
		wrong(!p.printsFirst, !p.printsBase, "The order and the base case misread",
			p.orderText()+" Also, "+p.baseText()),
	}
}
