package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"recess/bot/sandbox"
	"recess/bot/sandbox/wire"
	"recess/internal/store"
)

// Each benchmark is one run against a fresh process, so give it -benchtime 1x. The stand-in
// for Discord shares the machine: its work is in the times, but not in the CPU or the memory.

// load is a crowd in one server, with Discord's own deadline, and what has come of its actions.
type load struct {
	*class
	b     *testing.B
	bot   *program
	crowd []*student

	mu                       sync.Mutex
	acknowledged, shown      []time.Duration
	served, busy, unanswered int
}

func newLoad(b *testing.B, students int) *load {
	b.Helper()
	l := &load{b: b, class: newClass(b, worldOf(students, students), filepath.Join(b.TempDir(), "recess.db"), wire.Options{Deadline: discordgo.InteractionDeadline})}
	for n := range students {
		l.crowd = append(l.crowd, l.student(n))
	}
	l.bot = l.start("HTTP_ADDR=")
	return l
}

// step has the whole crowd act at once, and waits for them all. Whoever is not served leaves it.
func (l *load) step(act func(*student) error) {
	var stay []*student
	together(l.crowd, func(s *student) {
		began := time.Now()
		err := act(s)
		took := time.Since(began)

		l.mu.Lock()
		defer l.mu.Unlock()
		if s.last.Acknowledged > 0 {
			l.acknowledged = append(l.acknowledged, s.last.Acknowledged)
		}
		switch {
		case err == nil:
			l.served, l.shown, stay = l.served+1, append(l.shown, took), append(stay, s)
		case errors.Is(err, errBusy):
			l.busy++
		case errors.Is(err, sandbox.ErrNoAnswer):
			l.unanswered++
		default:
			l.b.Error(err)
		}
	})
	l.crowd = stay
}

// playGuess plays one game each in lockstep, and checks that the bot finds each student's number.
func (l *load) playGuess() {
	ctx := l.b.Context()
	l.step(func(s *student) error { return s.run(ctx, "/guess") })
	for question := 1; question <= 5; question++ {
		l.step(func(s *student) error {
			id, _ := strconv.Atoi(s.User.ID)
			number, answer := strconv.Itoa(id%32), "No"
			if _, set, _ := strings.Cut(s.view.Text(), "```"); slices.Contains(strings.Fields(strings.Split(set, "```")[0]), number) {
				answer = "Yes"
			}
			err := s.press(ctx, answer)
			if err == nil && question == 5 && !strings.Contains(s.view.Text(), "Your number is "+number+"\n") {
				return fmt.Errorf("want %s in:\n%s", number, s.view.Text())
			}
			return err
		})
	}
}

// playUntil plays whole games until the bot has served so many interactions, and returns the CPU that each one took.
func (l *load) playUntil(served int) time.Duration {
	cpu, before := l.cpu(), l.served
	for l.served < served {
		if l.playGuess(); len(l.crowd) == 0 {
			l.b.Fatal("every game was lost")
		}
	}
	return (l.cpu() - cpu) / time.Duration(l.served-before)
}

func (l *load) proc(file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", l.bot.Process.Pid, file))
	must(l.b, err)
	return string(data)
}

// cpu is the time that the bot has run for, in user code and in the kernel.
func (l *load) cpu() (used time.Duration) {
	const utime, stime, clockTick = 11, 12, 10 * time.Millisecond // the fields count from after the program's name
	_, stat, _ := strings.Cut(l.proc("stat"), ") ")
	for _, field := range strings.Fields(stat)[utime : stime+1] {
		ticks, err := strconv.Atoi(field)
		must(l.b, err)
		used += time.Duration(ticks) * clockTick
	}
	return used
}

// The fields of /proc/PID/status that hold the resident memory.
const memoryNow, memoryAtPeak = "VmRSS", "VmHWM"

func (l *load) reportMemory(field, unit string) {
	kibibytes, err := strconv.ParseFloat(regexp.MustCompile(field + `:\s*(\d+)`).FindStringSubmatch(l.proc("status"))[1], 64)
	must(l.b, err)
	l.b.ReportMetric(kibibytes/1024, unit)
	l.b.ReportMetric(0, "ns/op") // that would count the start of the process
}

func (l *load) reportTime(times []time.Duration, percentile int, unit string) {
	if len(times) > 0 {
		slices.Sort(times)
		l.b.ReportMetric(times[(len(times)-1)*percentile/100].Seconds()*1e3, unit)
	}
}

func (l *load) reportCPU(each time.Duration) { l.b.ReportMetric(each.Seconds()*1e6, "cpu-µs/press") }

func BenchmarkLockstep(b *testing.B) {
	for _, students := range []int{300, 3000} {
		b.Run(strconv.Itoa(students), func(b *testing.B) {
			l := newLoad(b, students)
			l.reportCPU(l.playUntil(18_000))
			l.reportTime(l.acknowledged, 99, "p99-ack-ms")
			l.reportMemory(memoryAtPeak, "peak-MiB")
			b.ReportMetric(float64(students-len(l.crowd)), "games-lost")
		})
	}
}

// BenchmarkMixedLecture deals out every game among one class, whose students all move at once.
func BenchmarkMixedLecture(b *testing.B) {
	const students, moves = 300, 20
	l, games := newLoad(b, students), everyGame()
	playing := map[*student]game{}
	for n, s := range l.crowd {
		playing[s] = games[n%len(games)]
	}
	for move := range moves {
		l.step(func(s *student) error { return playing[s].move(b.Context(), s, move) })
	}
	l.reportTime(l.acknowledged, 99, "p99-ack-ms")
	l.reportMemory(memoryAtPeak, "peak-MiB")
	b.ReportMetric(float64(students-len(l.crowd)), "games-lost")
}

func BenchmarkMemoryOverTime(b *testing.B) {
	l := newLoad(b, 300)
	for _, served := range []int{20_000, 200_000} {
		l.playUntil(served)
		l.reportMemory(memoryNow, fmt.Sprintf("MiB-after-%d", served))
	}
}

func BenchmarkStoredSessions(b *testing.B) {
	for _, stored := range []int{1000, 1_000_000} {
		b.Run(strconv.Itoa(stored), func(b *testing.B) {
			const students = 300
			l := newLoad(b, students)
			l.playGuess()
			l.bot.kill()
			l.copySessions(stored - students)
			l.bot, l.acknowledged = l.start("HTTP_ADDR="), nil
			l.reportCPU(l.playUntil(20_000))
			l.reportTime(l.acknowledged, 99, "p99-ack-ms")
			l.reportMemory(memoryAtPeak, "peak-MiB")
		})
	}
}

// copySessions gives a real game to more users. Their ids sort between the students', so that those share no page of an index.
func (l *load) copySessions(copies int) {
	db, err := store.Open(l.b.Context(), l.database)
	must(l.b, err)
	defer db.Close()
	_, err = db.ExecContext(l.b.Context(), `
		WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < $1)
		INSERT INTO sessions (guild_id, user_id, game, id, revision, state, touched_at, started_at)
		SELECT guild_id, printf('2%017d%d', n % $2, n), game, id, revision, state, touched_at - n, started_at
		FROM copy, (SELECT * FROM sessions LIMIT 1)`, copies, len(l.crowd))
	must(l.b, err)
}

func BenchmarkStartsInOneSecond(b *testing.B) {
	for _, start := range []struct{ name, line string }{
		{"races", "/race vehicle:kart seed:"},
		{"races-on-random-tracks", "/race vehicle:kart track:random seed:"},
		{"nonograms", "/nonogram play size:15 seed:"},
	} {
		b.Run(start.name, func(b *testing.B) {
			const students = 300
			l := newLoad(b, students)
			l.step(func(s *student) error {
				err := s.run(b.Context(), start.line+strings.TrimPrefix(s.User.Handle, "student"))
				if err == nil && len(s.view.Files) == 0 {
					return fmt.Errorf("want a board, got:\n%s", s.view.Text())
				}
				return err
			})
			l.reportTime(l.acknowledged, 100, "slowest-ack-ms")
			l.reportTime(l.shown, 100, "slowest-board-ms")
			l.reportMemory(memoryAtPeak, "peak-MiB")
			b.ReportMetric(float64(students-l.served), "boards-missing")
		})
	}
}

// BenchmarkFlood asks for boards far faster than the bot can draw them. It keeps
// to a pace, or the stand-in would miss its own deadline before the bot heard of them.
func BenchmarkFlood(b *testing.B) {
	l := newLoad(b, 10_000)
	pace := rate.NewLimiter(1000, 1)
	l.step(func(s *student) error {
		if err := pace.Wait(b.Context()); err != nil {
			return err
		}
		return s.run(b.Context(), "/nonogram play size:30")
	})
	b.ReportMetric(float64(l.served), "served")
	b.ReportMetric(float64(l.busy), "told-busy")
	b.ReportMetric(float64(l.unanswered), "unanswered")
	l.reportTime(l.acknowledged, 99, "p99-ack-ms")
	l.reportMemory(memoryAtPeak, "peak-MiB")
}
