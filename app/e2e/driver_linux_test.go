package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"recess/bot"
	"recess/games/race/racetest"
	"recess/games/race/runner"
	"recess/internal/store/storetest"
)

func (s *student) upload(ctx context.Context, source string) error {
	return s.noteOutcome(s.Run(ctx, "/driver upload", bot.File{Name: "driver.py", Data: []byte(source)}))
}

func (s *student) sees(text string) bool { return len(s.messagesWith(text)) > 0 }

// child returns the folder in /proc of a process that the bot has started, or "" if there is none.
func (p *program) child() string {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", p.Process.Pid))
	for _, list := range lists {
		ids, _ := os.ReadFile(list)
		for id := range strings.FieldsSeq(string(ids)) {
			arguments, _ := os.ReadFile("/proc/" + id + "/cmdline")
			if strings.Contains(string(arguments), runner.ChildFlag) {
				return "/proc/" + id
			}
		}
	}
	return ""
}

func TestARunawayProgramRunsApartAndASubmissionBehindItOutlivesAKill(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(3, 3), storetest.URL(t))
	first := c.start("GOMAXPROCS=2")
	ada, bob, cy := c.student(0), c.student(1), c.student(2)
	must(t, bob.upload(t.Context(), racetest.LabPrograms(t)[0]))
	await(t, "Bob's test", func() bool { return bob.sees("Finished in") })

	// The first bot answers none of these in full.
	ctx, giveUp := context.WithCancel(t.Context())
	var waiting sync.WaitGroup
	defer waiting.Wait()
	defer giveUp()
	waiting.Go(func() { _ = ada.upload(ctx, "max(range(1 << 60))") })
	await(t, "a child process", func() bool { return first.child() != "" })
	environment, err := os.ReadFile(first.child() + "/environ")
	if err != nil || len(environment) > 0 {
		t.Errorf("the child has the environment %q, and %v", environment, err)
	}
	waiting.Go(func() { _, _ = cy.Run(ctx, "/driver test") })
	await(t, "Cy's place", func() bool { return cy.sees("**1st** in the queue") })
	waiting.Go(func() { _, _ = bob.Run(ctx, "/driver submit") })
	await(t, "Bob's place", func() bool { return bob.sees("Submitted") })
	first.kill()

	c.start()
	reader := c.student(2)
	await(t, "Bob's rank", func() bool {
		must(t, reader.run(t.Context(), "/driver league"))
		return reader.sees("1st <@" + bob.User.ID)
	})
}

// BenchmarkDriverTest reports the processor time of testing the starter, with its GIF and its child process.
func BenchmarkDriverTest(b *testing.B) {
	l := newLecture(b, 1)
	const tests = 20
	for seed := range tests {
		l.step(func(s *student) error {
			return errors.Join(s.run(b.Context(), fmt.Sprint("/driver test seed:", seed)), s.wantText("Finished in"))
		})
	}
	l.report()
}

// BenchmarkDriverLeague has a class submit the lab's look-ahead at once, while one student plays /guess.
func BenchmarkDriverLeague(b *testing.B) {
	for _, isKilled := range []bool{false, true} {
		b.Run(fmt.Sprint("kill=", isKilled), func(b *testing.B) {
			const students = 300
			l := newLecture(b, students+1)
			guesser := l.playing[students]
			l.playing = l.playing[:students]
			lookAhead := racetest.LabPrograms(b)[1]
			began := time.Now()
			l.step(func(s *student) error { return s.upload(b.Context(), lookAhead) })
			isTested := func(s *student) bool { return s.sees("Finished in") }
			await(b, "the tests", func() bool { return count(l.playing, isTested) == students })
			b.ReportMetric(time.Since(began).Seconds(), "all-tested-s")

			ctx, giveUp := context.WithCancel(b.Context())
			var submitting sync.WaitGroup
			defer submitting.Wait()
			defer giveUp()
			began = time.Now()
			for _, s := range l.playing {
				submitting.Go(func() { _, _ = s.Run(ctx, "/driver submit") })
			}
			var ackTimes []time.Duration
			allRanked := fmt.Sprint(students, " entries")
			for hasRestarted := false; !guesser.sees(allRanked); <-time.After(100 * time.Millisecond) {
				must(b, guesser.run(ctx, "/guess"))
				ackTimes = append(ackTimes, guesser.last.Acknowledged)
				must(b, guesser.run(ctx, "/driver league private:true"))
				if isKilled && !hasRestarted && time.Since(began) > 5*time.Second {
					l.bot.kill()
					l.bot, hasRestarted = l.start("HTTP_ADDR="), true
				}
				if time.Since(began) > 2*time.Minute {
					b.Fatal("not all are ranked:\n", guesser.view.Text())
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(began).Seconds(), "all-ranked-s")
			b.ReportMetric(slices.Max(ackTimes).Seconds()*1e3, "slowest-guess-ms")
			b.ReportMetric(l.peakMiB(), "peak-MiB")
		})
	}
}
