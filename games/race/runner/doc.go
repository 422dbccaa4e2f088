// Package runner runs students' programs in child processes, a few at a time.
//
// Starlark counts steps, but cannot limit memory, or the time that one step takes. So a [Runner] starts Recess's own
// binary again with the argument [ChildFlag] and an empty environment, and that process calls [ServeIfChild]. The job
// goes to its standard input, and the events of each lap come back on its standard output, all as JSON.
//
// # Limits
//
// The child asks the operating system to cap its memory, which Linux and Windows can do. A watchdog in the child
// looks at its memory too, and at the processor time of the lap. It is processor time, so that a busy machine fails
// no program. The Go runtime cannot survive a refused allocation, so the parent learns of one from the exit status.
// It then runs that lap once more, with a trace of the last few steps, to find the line.
//
// # Taking turns
//
// Half the cores run programs, in order of arrival, and one run for each student at a time. A run of several laps
// goes to the back of the queue once it has had a second, so that a slow program holds up nobody for long.
// Runs that a student is watching take turns with those in the background.
//
// # Tests
//
// A test binary must be the child too. Call [ServeIfChild] first in the TestMain of a package that runs programs.
package runner
