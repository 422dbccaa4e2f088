package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"recess/internal/words"
)

// maxQuoted is the most characters of a line, or of Starlark's own words, that a Fault keeps.
const maxQuoted = 200

// Fault is why a program could not drive a lap.
type Fault struct {
	// Line counts from 1, and is 0 if no one line is at fault. Text is that line.
	Line int    `json:"line,omitempty"`
	Text string `json:"text,omitempty"`
	// Turn is 0 before the first turn.
	Turn int `json:"turn,omitempty"`
	// Cause is in plain words, with any code in backticks. It holds nothing that the program has made.
	Cause string `json:"cause"`
	// Detail is what Starlark said. It can hold anything.
	Detail string `json:"detail,omitempty"`
}

// wordedError is a mistake that this package has found, and so has put in plain words already.
type wordedError struct{ Fault }

func (e wordedError) Error() string { return e.Cause }

// Place says where and when the fault happened, as in "Line 4, on turn 7".
func (f *Fault) Place() string {
	var line string
	if f.Line > 0 {
		line = fmt.Sprint("line ", f.Line)
	}
	turn := "before the first turn"
	if f.Turn > 0 {
		turn = fmt.Sprint("on turn ", f.Turn)
	}
	return words.Capitalised(words.Join(", ", line, turn))
}

// PointTo sets the line that is at fault.
func (f *Fault) PointTo(line int, source string) {
	lines := strings.Split(strings.TrimSuffix(source, "\n"), "\n")
	if line > 0 {
		f.Line = min(line, len(lines)) // an unexpected end is found after the last line
		f.Text = shorten(strings.TrimSpace(lines[f.Line-1]))
	}
}

// faultFor words any error of compiling or running a program.
func faultFor(err error, source string, turn int) *Fault {
	worded, _ := errors.AsType[wordedError](err)
	fault, line := &worded.Fault, worded.Line
	if unreadable, ok := errors.AsType[syntax.Error](err); ok {
		line, fault.Detail = lineOfSyntaxError(unreadable), unreadable.Msg
		fault.PointTo(line, source)
		fault.Cause = explainSyntax(fault.Detail, fault.Text, source)
	} else if unresolved, ok := errors.AsType[resolve.ErrorList](err); ok {
		line, fault.Detail = int(unresolved[0].Pos.Line), unresolved[0].Msg
	} else if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		line, fault.Detail = innermostLine(failed.CallStack), failed.Msg
	}
	fault.PointTo(line, source)
	fault.Turn, fault.Detail = turn, shorten(fault.Detail)
	fault.Cause = cmp.Or(fault.Cause, explain(fault.Detail))
	if strings.HasPrefix(fault.Detail, cancelled) {
		fault.Detail = "" // the cause names the limit
	}
	return fault
}

// lineOfSyntaxError allows for the parser's position, which is just past the token that it did not expect.
func lineOfSyntaxError(err syntax.Error) int {
	if strings.HasPrefix(err.Msg, "got newline") && err.Pos.Col == 1 {
		return int(err.Pos.Line) - 1
	}
	return int(err.Pos.Line)
}

// innermostLine skips the frames of built-in functions, which have no line.
func innermostLine(stack starlark.CallStack) int {
	for _, frame := range slices.Backward(stack) {
		if frame.Pos.Line > 0 {
			return int(frame.Pos.Line)
		}
	}
	return 0
}

func shorten(text string) string {
	if short := fmt.Sprintf("%.*s", maxQuoted, text); short != text {
		return short + "…"
	}
	return text
}
