package runner

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"recess/games/race"
	"recess/games/race/script"
)

// ChildFlag is the one argument of a child process. A test binary that does not expect it refuses it.
const ChildFlag = "--run-driver"

// The child's exit statuses, when it has not finished its job.
const (
	exitBroken = 1
	// exitMemory is what the Go runtime exits with when the operating system refuses it memory.
	exitMemory = 2
	exitTime   = 3
)

// timeSlice is how long a child goes on starting laps.
const timeSlice = time.Second

// job is what a child is asked to do.
type job struct {
	Source    string
	Courses   []courseSpec
	TraceFrom int
}

// courseSpec is a race.Course with its track as text.
type courseSpec struct {
	Track   string
	Vehicle race.Vehicle
	Start   race.Point
}

// ServeIfChild does a child's job and exits, if a Runner has started this process. Otherwise it does nothing.
func ServeIfChild() {
	if len(os.Args) != 2 || os.Args[1] != ChildFlag {
		return
	}
	// A stop signal often goes to the whole group of processes. The parent decides when the child ends.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	if err := serve(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitBroken)
	}
	os.Exit(0)
}

// serve drives the laps of a job, until one has a fault or the time slice is over.
func serve(in io.Reader, out io.Writer) error {
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(script.MaxMemory * 5 / 8) // garbage must never be what reaches the cap
	if err := capMemory(script.MaxMemory); err != nil {
		return fmt.Errorf("cap the memory: %w", err)
	}
	var j job
	if err := json.NewDecoder(in).Decode(&j); err != nil {
		return err
	}
	events := json.NewEncoder(out)
	var hasFailed bool
	report := func(e script.Event) {
		hasFailed = e.Fault != nil
		if events.Encode(e) != nil {
			os.Exit(exitBroken) // the parent has gone
		}
	}
	for _, spec := range j.Courses {
		track, err := race.ParseTrack("of the job", spec.Track)
		if err != nil {
			return err
		}
		course := race.Course{Track: track, Vehicle: spec.Vehicle, Start: spec.Start}
		driveWatched(j.Source, course, script.Options{Report: report, TraceFrom: j.TraceFrom})
		if hasFailed || processorTime() > timeSlice {
			break
		}
	}
	return nil
}

func driveWatched(source string, course race.Course, options script.Options) {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	isOver := make(chan struct{})
	defer close(isOver)
	go watch(stop, isOver)
	defer func() {
		// Go panics at a size that no machine could hold, as for list(range(1 << 60)).
		if p := recover(); p != nil {
			fmt.Fprintln(os.Stderr, "panic:", p)
			if text := fmt.Sprint(p); strings.Contains(text, "makeslice") || strings.Contains(text, "growslice") {
				os.Exit(exitMemory)
			}
			os.Exit(exitBroken)
		}
	}()
	script.Drive(ctx, source, course, options)
}
