package script

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"recess/games/race"
)

// The limits of one lap.
const (
	// MaxSteps leaves room for a breadth-first search that starts afresh on every turn.
	MaxSteps = 75_000_000
	// MaxDepth is how many calls may be under way at once.
	MaxDepth = 10_000

	MaxPrints     = 2000
	MaxPrintBytes = 100 << 10

	// MaxMemory and MaxTime, which is processor time, are for the process that calls Drive to keep to.
	MaxMemory = 256 << 20
	MaxTime   = 4 * time.Second
)

const (
	stepsBetweenChecks  = 1000
	stepsBetweenReports = 100 * stepsBetweenChecks
)

// Options are for whoever watches a lap.
type Options struct {
	Report func(Event)
	// TraceFrom, unless it is 0, is the step from which each new line is reported.
	TraceFrom int
}

// Drive runs a program for one lap, and reports what happens. Nothing is kept from one lap to the next.
// If ctx ends, the lap stops, and the text of the context's cause is the Cause of its Fault.
func Drive(ctx context.Context, source string, course race.Course, options Options) {
	d := &driver{Options: options, world: newWorld(course), track: newTrack(course.Track)}
	d.thread = &starlark.Thread{Print: d.print, Load: refuseLoad, OnMaxSteps: d.checkLimits}
	d.thread.SetMaxExecutionSteps(1)
	defer context.AfterFunc(ctx, func() { d.thread.Cancel("stopped") })()

	d.report(Event{}) // the lap has begun
	var arrows []race.Arrow
	err := d.start(source)
	if err == nil {
		arrows = course.Drive(func(car race.Car) (arrow race.Arrow, goesOn bool) {
			arrow, err = d.choose(car)
			return arrow, err == nil
		})
	}
	last := Event{IsLast: true, Arrows: arrows[min(d.turnsReported, len(arrows)):]}
	if err != nil {
		last.Fault = faultFor(err, source, d.turn)
		if ctx.Err() != nil {
			last.Fault.Cause, last.Fault.Detail = context.Cause(ctx).Error(), ""
		}
	}
	d.report(last)
}

// driver is a program in the middle of a lap.
type driver struct {
	Options
	thread *starlark.Thread
	world  *world
	track  *track
	drive  *starlark.Function

	turn, turnsReported int
	prints, printBytes  int
	tracedLine          int
	// returnLine is where drive has returned from this turn, or else where it begins.
	returnLine int
}

func (d *driver) report(e Event) {
	e.Steps, e.Turn = int(d.thread.Steps), d.turn
	d.turnsReported += len(e.Arrows)
	d.Report(e)
}

// start runs the code outside the program's functions, and finds drive.
func (d *driver) start(source string) error {
	program, err := compile(source, d.TraceFrom != 0)
	if err != nil {
		return err
	}
	// Starlark would usually freeze the globals now. They stay open to change here, as in Python.
	globals, err := program.Init(d.thread, predeclared(starlark.NewBuiltin(returnMark, d.noteReturn)))
	if err != nil {
		return err
	}
	drive, isFunction := globals["drive"].(*starlark.Function)
	if !isFunction {
		const cause = "The program has no function called drive. It needs one that begins `" + driveLine + "`."
		return wordedError{Fault{Cause: cause}}
	}
	d.drive = drive
	return nil
}

const driveLine = "def drive(car, track):"

// choose returns the arrow of one turn. If no move is safe, any arrow crashes, so the program is not asked.
func (d *driver) choose(car race.Car) (race.Arrow, error) {
	d.turn = car.Turns() + 1
	var missed []race.Arrow // the turns that a crash has cost
	for range car.Turns() - d.turnsReported {
		missed = append(missed, race.Coast)
	}
	d.report(Event{Arrows: missed})

	arrow, present := race.Coast, d.world.state(car.State, starlark.None)
	if len(present.safeMoves()) > 0 {
		d.returnLine = int(d.drive.Position().Line)
		returned, err := starlark.Call(d.thread, d.drive, starlark.Tuple{present, d.track}, nil)
		if err != nil {
			return 0, err
		}
		var isArrow bool
		if arrow, isArrow = arrowOf(returned); !isArrow {
			return 0, wrongReturn(returned, d.returnLine)
		}
	}
	d.report(Event{Arrows: []race.Arrow{arrow}})
	return arrow, nil
}

// The reasons for which a thread is cancelled. hints.go words them.
const (
	tooManySteps  = "too many steps"
	tooDeep       = "too deep"
	tooManyPrints = "too many prints"
)

// checkLimits runs every so many steps, or at every step of a trace.
func (d *driver) checkLimits(thread *starlark.Thread) {
	steps := int(thread.Steps)
	switch {
	case steps >= MaxSteps:
		thread.Cancel(tooManySteps)
	case thread.CallStackDepth() > MaxDepth:
		thread.Cancel(tooDeep)
	}
	next := steps - steps%stepsBetweenChecks + stepsBetweenChecks
	if d.TraceFrom != 0 && next > d.TraceFrom {
		next = steps + 1
		if line := int(thread.CallFrame(0).Pos.Line); line != d.tracedLine {
			d.tracedLine = line
			d.report(Event{Line: line})
		}
	} else if steps%stepsBetweenReports == 0 {
		d.report(Event{})
	}
	thread.SetMaxExecutionSteps(uint64(next))
}

func (d *driver) print(thread *starlark.Thread, text string) {
	d.printBytes += len(text)
	if d.printBytes <= MaxPrintBytes {
		d.prints += 1 + strings.Count(text, "\n")
	}
	if d.prints > MaxPrints || d.printBytes > MaxPrintBytes {
		thread.Cancel(tooManyPrints)
		return
	}
	d.report(Event{Print: &text})
}

func refuseLoad(*starlark.Thread, string) (starlark.StringDict, error) {
	return nil, errors.New("there is nothing to load")
}

func (d *driver) noteReturn(
	thread *starlark.Thread, _ *starlark.Builtin, value starlark.Tuple, _ []starlark.Tuple,
) (starlark.Value, error) {
	d.returnLine = int(thread.CallFrame(1).Pos.Line)
	return value[0], nil
}

// wrongReturn says what drive should have returned.
func wrongReturn(returned starlark.Value, line int) error {
	cause := "drive must return an arrow `(ax, ay)`: two whole numbers, each from -1 to 1."
	switch returned.(type) {
	case *state:
		cause += " To take a move, return its `.arrow`."
	case starlark.NoneType:
		cause += " Check that every path through it reaches a `return`, and note that `car.arrow` is None."
	}
	detail := fmt.Sprint("it returned ", returned)
	return wordedError{Fault{Line: line, Cause: cause, Detail: detail}}
}
