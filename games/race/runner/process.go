package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"recess/games/race"
	"recess/games/race/script"
)

// ErrDied means that a child process ended for a reason that is not one of the limits.
var ErrDied = errors.New("the process that ran the program died")

// hungAfter ends a child that gets no processor time, and so never reaches its own limit.
const hungAfter = time.Minute

// outcome is what one child process has reported.
type outcome struct {
	laps []script.Lap
	// open is the lap that was under way when the child exited, and turn and line are where it had got to.
	open       script.Lap
	turn, line int
	hasBegun   bool

	status int
	took   time.Duration
}

// runSlice runs one child, and returns at least one lap. Only the last lap can have a Fault.
func runSlice(ctx context.Context, source string, courses []race.Course) ([]script.Lap, error) {
	j := job{Source: source}
	for _, c := range courses {
		j.Courses = append(j.Courses, courseSpec{Track: c.Track.String(), Vehicle: c.Vehicle, Start: c.Start})
	}
	out, err := runChild(ctx, j)
	if err != nil || out.status == 0 {
		return out.laps, err
	}
	fault := &script.Fault{Turn: out.turn, Cause: script.OverTime()}
	if out.status == exitMemory {
		fault.Cause = script.OverMemory()
		if out.took < script.MaxTime/2 { // both runs together keep to the limit
			j.Courses, j.TraceFrom = j.Courses[len(out.laps):][:1], out.open.Steps+1
			fault.PointTo(lineOfDeath(ctx, j, script.MaxTime-out.took), source)
		}
	}
	out.open.Fault = fault
	return append(out.laps, out.open), nil
}

// lineOfDeath runs a traced job, and returns the line at which it ran out of memory, or else 0.
func lineOfDeath(ctx context.Context, j job, timeLeft time.Duration) int {
	ctx, cancel := context.WithTimeout(ctx, timeLeft)
	defer cancel()
	out, err := runChild(ctx, j)
	if err != nil || out.status != exitMemory {
		return 0
	}
	return out.line
}

// runChild fails unless the child either does its job or is ended by a limit.
func runChild(ctx context.Context, j job) (out outcome, err error) {
	binary, err := os.Executable()
	if err != nil {
		return out, err
	}
	input, err := json.Marshal(j)
	if err != nil {
		return out, err
	}
	limited, cancel := context.WithTimeout(ctx, hungAfter)
	defer cancel()
	child := exec.CommandContext(limited, binary, ChildFlag)
	child.Env = []string{} // nil would hand over the bot's token
	child.Stdin = bytes.NewReader(input)
	var complaint bytes.Buffer
	child.Stderr = &complaint
	pipe, err := child.StdoutPipe()
	if err != nil {
		return out, err
	}
	if err := child.Start(); err != nil {
		return out, fmt.Errorf("start a process for a program: %w", err)
	}
	for events := json.NewDecoder(pipe); ; {
		var e script.Event
		if events.Decode(&e) != nil {
			break // the exit status says why
		}
		out.add(e)
	}
	err = child.Wait()
	if ctx.Err() != nil {
		return out, ctx.Err()
	}
	out.status, out.took = child.ProcessState.ExitCode(), child.ProcessState.UserTime()+child.ProcessState.SystemTime()
	isDone := err == nil && len(out.laps) > 0
	isOverLimit := out.hasBegun && (out.status == exitMemory || out.status == exitTime)
	if !isDone && !isOverLimit {
		return out, fmt.Errorf("%w: %v: %.300s", ErrDied, child.ProcessState, &complaint)
	}
	return out, nil
}

func (o *outcome) add(e script.Event) {
	o.open.Add(e)
	o.turn, o.hasBegun = e.Turn, true
	if e.Line != 0 {
		o.line = e.Line
	}
	if e.IsLast {
		o.laps = append(o.laps, o.open)
		o.open, o.turn, o.hasBegun = script.Lap{}, 0, false
	}
}
