package runner

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"recess/games/race"
	"recess/games/race/script"
)

func TestMain(m *testing.M) {
	ServeIfChild()
	m.Run()
}

func oval(t testing.TB) race.Course {
	t.Helper()
	track, err := race.NewTrack("oval", 0)
	if err != nil {
		t.Fatal(err)
	}
	kart, _ := race.VehicleNamed("kart")
	return race.NewCourse(track, kart)
}

func run(t testing.TB, source string, courses ...race.Course) []script.Lap {
	t.Helper()
	laps, err := New().Run(t.Context(), Student{ID: "ada"}, source, courses...)
	if err != nil {
		t.Fatal(err)
	}
	return laps
}

func TestAChildDrivesTheSameLapsAsThisProcess(t *testing.T) {
	source, course := "print('start')\n"+script.Starter, oval(t)
	var want script.Lap
	script.Drive(t.Context(), source, course, script.Options{Report: want.Add})
	if diff := cmp.Diff([]script.Lap{want, want}, run(t, source, course, course)); diff != "" {
		t.Error(diff)
	}
}

// greed is a program that asks for too much on its third turn. Its body starts at line 5.
type greed struct {
	name, body, limit string
	// lines lists where it may be stopped.
	lines []int
}

func (g greed) source() string {
	return "def drive(car, track):\n  print('turn')\n  if car.vx < 2:\n    return (1, 0)\n  " +
		strings.ReplaceAll(g.body, "\n", "\n  ") + "\n"
}

func greeds() []greed {
	return []greed{
		{"endless loop", "while True: pass", "computing steps", []int{5}},
		{"endless loop on 1", "while 1:\n  pass", "computing steps", []int{5}},
		{"endless recursion", "def deep(n): return deep(n + 1)\ndeep(0)", "calls inside one another", []int{5}},
		{"billion items", "big = [0] * 1000000000", "256 MiB", []int{5}},
		{"billion numbers", "big = list(range(1000000000))", "256 MiB", []int{5}},
		{"more than any machine", "big = list(range(1 << 60))", "256 MiB", []int{5}},
		{"just over", "big = 'x' * (300 << 20)", "256 MiB", []int{5}},
		{"a gigabyte", "big = 'x' * 1000000000", "256 MiB", []int{5}},
		{"doubling string", "s = 'x'\nwhile True:\n  s += s", "256 MiB", []int{7}},
		{"growing list", "all = []\nwhile True: all.append([0] * 100)", "256 MiB", []int{0, 6}},
		{"flood", "while True: print('x')", "printed lines", []int{5}},
		{"one long print", "print('x' * 1000000)", "100 KiB", []int{5}},
		{"slow steps", "big = list(range(1000000))\nwhile True: -1 in big", "4 seconds", []int{6}},
		{"one endless step", "max(range(1 << 60))", "4 seconds", []int{0}},
	}
}

func TestEachLimitIsNamedWithItsTurnAndLine(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector makes the time limit come first")
	}
	for _, g := range greeds() {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			laps := run(t, g.source(), oval(t), oval(t))
			lap, fault := laps[0], laps[0].Fault
			if len(laps) != 1 || fault == nil || !strings.Contains(fault.Cause, g.limit) {
				t.Fatalf("got %d laps and %+v, want one, stopped by %q", len(laps), fault, g.limit)
			}
			if fault.Turn != 3 || !slices.Contains(g.lines, fault.Line) {
				t.Errorf("got %s, want turn 3 and a line in %v", fault.Place(), g.lines)
			}
			if len(lap.Arrows) != 2 || len(lap.Prints) < 3 || len(lap.Prints) > script.MaxPrints {
				t.Errorf("got %d arrows and %d prints from before the fault", len(lap.Arrows), len(lap.Prints))
			}
		})
	}
}

func TestGarbageIsNotHeldAgainstAProgram(t *testing.T) {
	source := "for _ in range(40): big = 'x' * (20 << 20)\n" + script.Starter
	if fault := run(t, source, oval(t))[0].Fault; fault != nil {
		t.Errorf("got %+v", fault)
	}
}

func TestARunStopsWithItsContextAndFreesItsSlot(t *testing.T) {
	r := &Runner{queue: newQueue(1)}
	first := r.queue.join("bob", foreground, 1)
	ctx, cancel := context.WithCancel(t.Context())
	var told []int
	ada := Student{ID: "ada", Tell: func(place int) {
		told = append(told, place)
		cancel()
	}}
	if _, err := r.Run(ctx, ada, script.Starter, oval(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	r.queue.leave(first)
	if _, err := r.Run(t.Context(), ada, script.Starter, oval(t)); err != nil || !slices.Equal(told, []int{1}) {
		t.Errorf("got %v, after being told %v", err, told)
	}
}

func TestTheQueueGoesInTurnWithOneRunForEachStudent(t *testing.T) {
	q := newQueue(2)
	var tickets []*ticket
	for student := range strings.FieldsSeq("ada ada ada bob cy di") {
		tickets = append(tickets, q.join(student, foreground, MaxWaiting))
	}
	checkPlaces := func(want ...int) {
		t.Helper()
		var got []int
		for _, ticket := range tickets {
			got = append(got, q.place(ticket))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got the places %v, want %v", got, want)
		}
	}
	checkPlaces(0, 1, 2, 0, 3, 4)
	if q.join("ada", foreground, MaxWaiting) != nil {
		t.Error("a third run of Ada's may wait")
	}
	q.leave(tickets[0])
	checkPlaces(0, 2, 3, 0, 0, 1)
	q.leave(tickets[3])
	q.leave(tickets[4])
	checkPlaces(0, 0, 1, 0, 0, 0)
	q.leave(tickets[5])
	checkPlaces(0, 0, 1, 0, 0, 0) // a slot is free, but Ada has one
}

func TestTestsAndSubmissionsTakeTurns(t *testing.T) {
	q := newQueue(1)
	tickets := map[string]*ticket{}
	for student := range strings.FieldsSeq("s1 s2 s3 s4 t1 t2") {
		tickets[student] = q.join(student, student[0] == 's', 1)
	}
	if place := q.place(tickets["t2"]); place != 2 {
		t.Errorf("the second test is told the place %d", place)
	}
	for student := range strings.FieldsSeq("s1 t1 s2 t2 s3 s4") {
		if !q.running[student] {
			t.Fatalf("it is the turn of %s, but %v is running", student, q.running)
		}
		q.leave(tickets[student])
	}
}

// BenchmarkLimits times how long each kind of runaway program takes to be stopped.
func BenchmarkLimits(b *testing.B) {
	for _, g := range greeds() {
		b.Run(g.name, func(b *testing.B) {
			for b.Loop() {
				run(b, g.source(), oval(b))
			}
		})
	}
}
