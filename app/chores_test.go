package app

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"recess/class"
)

// withChoreRunner runs a test on synctest's clock. It returns the log, once the chores have stopped.
func withChoreRunner(t *testing.T, test func(*testing.T, *choreRunner)) string {
	t.Helper()
	var logged strings.Builder
	synctest.Test(t, func(t *testing.T) {
		runner := newChoreRunner(slog.New(slog.NewTextHandler(&logged, nil)))
		defer runner.stop()
		test(t, runner)
	})
	return logged.String()
}

// countingChore is an hourly chore that counts its runs.
func countingChore(runs *atomic.Int64) class.Chore {
	return class.Hourly("sweep", func(context.Context) error {
		runs.Add(1)
		return nil
	})
}

// wantRunsAfter moves the clock on, and checks how many times something has run by then.
func wantRunsAfter(t *testing.T, d time.Duration, runs *atomic.Int64, want int64) {
	t.Helper()
	<-time.After(d)
	synctest.Wait()
	if got := runs.Load(); got != want {
		t.Fatalf("%d runs, want %d", got, want)
	}
}

func wantOneLine(t *testing.T, log, want string) {
	t.Helper()
	if strings.Count(log, "\n") != 1 || !strings.Contains(log, want) {
		t.Errorf("want one line, with %s, in the log:\n%s", want, log)
	}
}

func TestAChoreThatFailsIsLoggedOnceAndGoesOnAfterItsWait(t *testing.T) {
	for _, c := range []struct {
		fail  func() error
		wait  time.Duration
		cause string
	}{
		{func() error { return errors.New("no broom") }, time.Hour, "no broom"},
		{func() error { panic("no floor") }, waitAfterPanic, "panic: no floor"},
	} {
		log := withChoreRunner(t, func(t *testing.T, runner *choreRunner) {
			var runs atomic.Int64
			runner.start(t.Context(), class.Hourly("sweep", func(context.Context) error {
				if runs.Add(1) == 1 {
					return c.fail()
				}
				return nil
			}))
			wantRunsAfter(t, c.wait-time.Second, &runs, 1)
			wantRunsAfter(t, time.Second, &runs, 2)
		})
		wantOneLine(t, log, `level=ERROR msg="could not sweep" error="`+c.cause+`"`)
	}
}

func TestWakeEndsAChoresWait(t *testing.T) {
	withChoreRunner(t, func(t *testing.T, runner *choreRunner) {
		var runs atomic.Int64
		wake := make(chan struct{}, 1)
		chore := countingChore(&runs)
		chore.Wake = wake
		runner.start(t.Context(), chore)
		wantRunsAfter(t, time.Minute, &runs, 1)
		wake <- struct{}{}
		wantRunsAfter(t, 0, &runs, 2)
	})
}

func TestAtStopRunsOnceAfterTheStopAndAfterDoHasReturned(t *testing.T) {
	for _, signalComesFirst := range []bool{false, true} {
		log := withChoreRunner(t, func(t *testing.T, runner *choreRunner) {
			var atStops atomic.Int64
			var hasDoReturned atomic.Bool
			ctx, signal := context.WithCancel(t.Context())
			defer signal()
			chore := class.Hourly("save", func(ctx context.Context) error {
				<-ctx.Done()
				<-time.After(2 * atStopTimeout) // a slow rollback, which must not use up AtStop's time
				hasDoReturned.Store(true)
				return ctx.Err()
			})
			chore.AtStop = func(ctx context.Context) error {
				atStops.Add(1)
				if !hasDoReturned.Load() {
					t.Error("AtStop ran while Do was still running")
				}
				return ctx.Err()
			}
			runner.start(ctx, chore)
			synctest.Wait()
			if signalComesFirst {
				signal()
			}
			wantRunsAfter(t, time.Minute, &atStops, 0) // moves may still be in flight
			runner.stop()
			runner.stop()
			wantRunsAfter(t, 0, &atStops, 1)
		})
		if log != "" {
			t.Errorf("a clean stop logged:\n%s", log)
		}
	}
}

func TestAnAtStopThatHangsIsCutShort(t *testing.T) {
	log := withChoreRunner(t, func(t *testing.T, runner *choreRunner) {
		chore := countingChore(new(atomic.Int64))
		chore.AtStop = func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		}
		runner.start(t.Context(), chore)
		began := time.Now()
		runner.stop()
		if took := time.Since(began); took != atStopTimeout {
			t.Errorf("the stop took %v", took)
		}
	})
	wantOneLine(t, log, `level=WARN msg="could not sweep before stopping"`)
}

func TestAChoreThatNeedsDiscordWaitsForIt(t *testing.T) {
	withChoreRunner(t, func(t *testing.T, runner *choreRunner) {
		var earlyRuns, lateRuns atomic.Int64
		late := countingChore(&lateRuns)
		late.NeedsDiscord = true
		a := &App{chores: runner, features: []class.Feature{{Chores: []class.Chore{countingChore(&earlyRuns), late}}}}

		a.startOfflineChores(t.Context())
		wantRunsAfter(t, time.Minute, &earlyRuns, 1)
		wantRunsAfter(t, 0, &lateRuns, 0)
		if a.IsOnline() {
			t.Error("the bot is online before it has logged in")
		}

		a.StartDiscordChores(t.Context(), alwaysOnline)
		wantRunsAfter(t, 0, &lateRuns, 1)
		wantRunsAfter(t, 0, &earlyRuns, 1)
		if !a.IsOnline() {
			t.Error("the bot is not online")
		}
	})
}
