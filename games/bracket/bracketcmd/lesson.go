package bracketcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/class/lesson"
	"recess/games/bracket"
	"recess/games/bracket/bracketquiz"
	"recess/internal/quiz"
)

// readExample reads the size in the id of Explain, or of a button under it.
func readExample(example string) (size int, err error) {
	if _, err := fmt.Sscan(example, &size); err != nil {
		return 0, fmt.Errorf("read the example %q: %w", example, err)
	}
	if !bracket.Valid(size) {
		return 0, fmt.Errorf("the example %q is not the size of a bracket", example)
	}
	return size, nil
}

func formsAbout(example string) ([]quiz.Form, error) {
	size, err := readExample(example)
	if err != nil {
		return nil, err
	}
	return bracketquiz.FormsAboutBracket(size), nil
}

func codeFor(example string) (lesson.Code, error) {
	size, err := readExample(example)
	if err != nil {
		return lesson.Code{}, err
	}
	call := "Each ↓ is a call, and each ↑ is what that call returns. " +
		"A call waits for the one inside it, so the base case, `order(2)`, is made last and returns first."
	if size == bracket.MinSize {
		call = "↓ is the call, and ↑ is what it returns. `order(2)` is the base case, so it makes no other call."
	}
	return lesson.Code{
		File: "games/bracket/bracket.go", Source: bracket.BracketSource, Function: "order",
		Call: call, Trace: traceOrder(size, 0),
	}, nil
}

// traceOrder shows a call of order for a valid size, with the calls inside it indented.
func traceOrder(size, depth int) []string {
	indent := strings.Repeat(" ", depth)
	var inside []string
	if size > bracket.MinSize {
		inside = traceOrder(size/2, depth+1)
	}
	seeds, _ := bracket.Order(size)
	called := fmt.Sprintf("%s↓ order(%d)", indent, size)
	returned := fitLine(fmt.Sprintf("%s↑ order(%d) =", indent, size), size, func(i int) string {
		return strconv.Itoa(seeds[i])
	})
	return slices.Concat([]string{called}, inside, []string{returned})
}
