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

	"recess/bot/discord/discordtest"
	"recess/bot/sandbox"
)

// Each benchmark is one run against a fresh process, so give it -benchtime 1x. The stand-in
// for Discord shares the machine: its work is in the times, but not in the CPU or the memory.

// BenchmarkClass has a whole class play the guessing game, with everyone pressing at the same instant.
func BenchmarkClass(b *testing.B) {
	const presses = 18_000
	for _, students := range []int{300, 3000} {
		b.Run(strconv.Itoa(students), func(b *testing.B) {
			l := newLecture(b, students)
			for l.served < presses {
				l.playGuess()
			}
			l.report()
		})
	}
}

// BenchmarkMixedLecture deals out every game among one class, whose students all move at once.
func BenchmarkMixedLecture(b *testing.B) {
	const students, moves = 300, 20
	l := newLecture(b, students)
	games := allGames()
	gameOf := map[*student]game{}
	for n, s := range l.playing {
		gameOf[s] = games[n%len(games)]
	}
	for move := range moves {
		l.step(func(s *student) error { return gameOf[s].move(b.Context(), s, move) })
	}
	l.report()
}

// lecture is a class in one server, held to Discord's own deadline, with the results of its actions so far.
type lecture struct {
	*class
	b        *testing.B
	bot      *program
	startCPU time.Duration
	// playing are the students who have been served every time.
	playing []*student

	mu       sync.Mutex
	ackTimes []time.Duration
	served   int
}

func newLecture(b *testing.B, students int) *lecture {
	b.Helper()
	database := filepath.Join(b.TempDir(), "recess.db")
	options := discordtest.SandboxOptions{Deadline: discordgo.InteractionDeadline}
	return startLecture(b, newClassWith(b, newWorld(students, students), database, options))
}

func startLecture(b *testing.B, c *class) *lecture {
	b.Helper()
	l := &lecture{b: b, class: c}
	for n := range c.Users {
		l.playing = append(l.playing, l.student(n))
	}
	l.bot = l.start("HTTP_ADDR=")
	l.startCPU = l.cpuTime()
	return l
}

// step has all the students act at once, and waits for them. A student who is not served stops playing.
func (l *lecture) step(act func(*student) error) {
	var stillPlaying []*student
	runConcurrently(l.playing, func(s *student) {
		err := act(s)

		l.mu.Lock()
		defer l.mu.Unlock()
		if s.last.Acknowledged > 0 {
			l.ackTimes = append(l.ackTimes, s.last.Acknowledged)
		}
		switch {
		case err == nil:
			l.served++
			stillPlaying = append(stillPlaying, s)
		case !errors.Is(err, errBusy) && !errors.Is(err, sandbox.ErrNoAnswer):
			l.b.Error(err)
		}
	})
	l.playing = stillPlaying
	if len(l.playing) == 0 {
		l.b.Fatal("every game was lost")
	}
}

// playGuess has each student play one game, and checks that the bot finds each student's number.
func (l *lecture) playGuess() {
	const questions = 5
	ctx := l.b.Context()
	l.step(func(s *student) error { return s.run(ctx, "/guess") })
	for question := 1; question <= questions; question++ {
		l.step(func(s *student) error {
			id, _ := strconv.Atoi(s.User.ID)
			secret := id % 32
			answer := "No"
			if isOnCard(s.view.Text(), secret) {
				answer = "Yes"
			}
			if err := s.press(ctx, answer); err != nil {
				return err
			}
			if question == questions && !strings.Contains(s.view.Text(), fmt.Sprintf("Your number is %d\n", secret)) {
				return fmt.Errorf("want %d in:\n%s", secret, s.view.Text())
			}
			return nil
		})
	}
}

func (l *lecture) report() {
	cpuPerPress := (l.cpuTime() - l.startCPU) / time.Duration(l.served)
	slices.Sort(l.ackTimes)
	p99 := l.ackTimes[(len(l.ackTimes)-1)*99/100]

	l.b.ReportMetric(0, "ns/op") // that would count the start of the process
	l.b.ReportMetric(cpuPerPress.Seconds()*1e6, "cpu-µs/press")
	l.b.ReportMetric(p99.Seconds()*1e3, "p99-ack-ms")
	l.b.ReportMetric(l.peakMiB(), "peak-MiB")
	l.b.ReportMetric(float64(len(l.Users)-len(l.playing)), "games-lost")
}

// cpuTime is the time that the bot has run for, in user code and in the kernel, with its children that have ended.
func (l *lecture) cpuTime() (used time.Duration) {
	const utime, cstime = 11, 14 // the fields of the stat file, counted from after the program's name
	const clockTick = 10 * time.Millisecond
	_, stat, _ := strings.Cut(l.readProcFile("stat"), ") ")
	for _, field := range strings.Fields(stat)[utime : cstime+1] {
		ticks, err := strconv.Atoi(field)
		must(l.b, err)
		used += time.Duration(ticks) * clockTick
	}
	return used
}

// peakMiB is the most resident memory that the bot has had.
func (l *lecture) peakMiB() float64 {
	match := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(l.readProcFile("status"))
	kibibytes, err := strconv.ParseFloat(match[1], 64)
	must(l.b, err)
	return kibibytes / 1024
}

func (l *lecture) readProcFile(name string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", l.bot.Process.Pid, name))
	must(l.b, err)
	return string(data)
}
