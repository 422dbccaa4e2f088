package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/discord/discordtest"
	"recess/bot/sandbox"
	"recess/class/homework"
	"recess/class/homework/homeworktest"
	"recess/class/roster"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/store/storetest"
)

// course is a lecture late in a term, with its TA.
type course struct {
	*lecture
	ta *student
}

func newCourse(b *testing.B, students, assignments int) course {
	b.Helper()
	term := homeworktest.Term{Students: students, Assignments: assignments}
	c, ta := newTerm(b, term, discordtest.SandboxOptions{Deadline: discordgo.InteractionDeadline})
	b.ReportMetric(0, "ns/op") // that would count the start of the process
	return course{lecture: startLecture(b, c), ta: ta}
}

func (c course) reportTime(took time.Duration, metric string) {
	c.b.ReportMetric(took.Seconds()*1e3, metric+"-ms")
}

// stepAndReport is a step that fails the benchmark unless everyone is served.
func (c course) stepAndReport(act func(*student) error) {
	c.ackTimes = nil
	start := time.Now()
	c.step(act)
	c.reportTime(time.Since(start), "last-reply")
	c.reportTime(slices.Max(c.ackTimes), "slowest-ack")
	c.b.ReportMetric(c.peakMiB(), "peak-MiB")
	if lost := len(c.Users) - len(c.playing); lost > 0 {
		c.b.Fatalf("%d students were turned away, or got no answer", lost)
	}
}

func (s *student) wantText(wanted string) error {
	if !strings.Contains(s.view.Text(), wanted) {
		return fmt.Errorf("want %q in:\n%s", wanted, s.view.Text())
	}
	return nil
}

// BenchmarkHomeworkStart has a whole class press Start at the same instant, so each needs a version made.
func BenchmarkHomeworkStart(b *testing.B) {
	for _, task := range []string{"race", "nonogram", "garden"} {
		b.Run(task, func(b *testing.B) {
			c := newCourse(b, 300, 30)
			card := c.assign(c.ta, task+" 3d title:Final")
			c.stepAndReport(func(s *student) error {
				if err := s.startHomework(b.Context(), card); err != nil {
					return err
				}
				return s.wantText("📚 **Final**")
			})
		})
	}
}

// BenchmarkHomeworkLastSecond has a whole class make the press that finishes its homework, one second before the
// deadline. It fails unless the export has them all on time.
func BenchmarkHomeworkLastSecond(b *testing.B) {
	b.Run("practice", func(b *testing.B) {
		c := newCourse(b, 300, 30)
		card := c.assign(c.ta, "practice loops 3d count:1 title:Final")
		c.step(func(s *student) error { return s.startHomework(b.Context(), card) })
		c.finishInLastSecond("Final", func(*student) string { return "A" })
	})
	b.Run("race", func(b *testing.B) {
		c := newCourse(b, 300, 30)
		card := c.assign(c.ta, "race 3d title:Final")
		c.step(func(s *student) error { return s.startHomework(b.Context(), card) })
		lastArrows := c.driveHomeworkToLastTurn()
		c.step(func(s *student) error { return s.startHomework(b.Context(), card) })
		c.finishInLastSecond("Final", func(s *student) string { return lastArrows[s] })
	})
}

func (c course) finishInLastSecond(title string, lastPress func(*student) string) {
	due := time.Now().Add(2 * time.Second)
	// No command sets a deadline as near as this.
	c.exec(fmt.Sprintf(`UPDATE assignments SET due_at = %d WHERE title = '%s'`, due.UnixMilli(), title))
	sent := <-time.After(time.Until(due.Add(-time.Second)))
	c.stepAndReport(func(s *student) error { return s.press(c.b.Context(), lastPress(s)) })

	var onTime int
	for _, row := range c.export(c.ta) {
		if row[title+": status"] == string(homework.Done) {
			onTime++
		}
	}
	c.b.ReportMetric(float64(onTime), "on-time")
	if onTime != len(c.Users) {
		c.b.Fatalf("%d of %d students are on time", onTime, len(c.Users))
	}
	var last time.Time
	store, id := c.newestAssignment()
	book, err := store.Gradebook(c.b.Context(), bottest.Server, id)
	must(c.b, err)
	for _, row := range book.Rows {
		if mark, _ := row.Records[0].Counted(); mark.Time().After(last) {
			last = mark.Time()
		}
	}
	c.reportTime(last.Sub(sent), "last-arrival")
}

// newestAssignment opens the bot's homework from outside, and finds the assignment that was set last.
func (c course) newestAssignment() (store *homework.Store, id string) {
	store = homework.NewStore(storetest.Open(c.b, c.database))
	all, err := store.Assignments(c.b.Context(), bottest.Server)
	must(c.b, err)
	return store, all[len(all)-1].ID
}

// driveHomeworkToLastTurn saves a perfect lap for each student, but for its last turn. It returns that turn's arrows.
func (c course) driveHomeworkToLastTurn() map[*student]string {
	pad := strings.Fields("↖️ ⬆️ ↗️ ⬅️ ⏺️ ➡️ ↙️ ⬇️ ↘️")
	store, id := c.newestAssignment()
	rules := homework.Rules[races.LapGoal, race.Race]{
		Store: store, Name: "race", Mark: func(races.LapPlay) (*homework.Share, error) { return nil, nil },
	}
	lastArrows := map[*student]string{}
	for _, s := range c.playing {
		work, err := store.Load(c.b.Context(), bottest.Server, s.User.ID, id)
		must(c.b, err)
		track, err := race.NewTrack(race.Random, work.Seed())
		must(c.b, err)
		var lap race.Race
		must(c.b, json.Unmarshal([]byte(work.State), &lap))
		var atTheLine race.Race
		for !lap.IsOver() {
			car := lap.Player()
			car.Driver = race.Searcher
			arrow := race.Choose(track, car, lap.Options(track)).Arrow
			atTheLine, lastArrows[s] = lap, pad[arrow]
			lap, err = lap.Steer(track, arrow)
			must(c.b, err)
		}
		id := homework.WorkID{GuildID: bottest.Server, UserID: s.User.ID, AssignmentID: id}
		_, err = rules.Move(c.b.Context(), homework.Press{WorkID: id}, func(races.LapPlay) (race.Race, error) {
			return atTheLine, nil
		})
		must(c.b, err)
	}
	return lastArrows
}

// BenchmarkHomeworkBesideReports times one student's presses in a class of 3,000: first alone, and then while a TA
// asks for one report after another.
func BenchmarkHomeworkBesideReports(b *testing.B) {
	c := newCourse(b, 3000, 30)
	s := c.student(0)
	must(b, s.startHomework(b.Context(), c.assign(c.ta, "practice loops 3d count:25")))
	c.reportPresses("alone", c.pressWhile(s, func() { <-time.After(3 * time.Second) }))
	c.reportPresses("beside", c.pressWhile(s, func() {
		for range 5 {
			must(b, c.ta.runAndWant(b.Context(), "/gradebook show", "Homework 30"))
			must(b, c.ta.runAndWant(b.Context(), "/gradebook export", "3,000 students"))
		}
	}))
}

func (s *student) runAndWant(ctx context.Context, line, wanted string) error {
	if err := s.run(ctx, line); err != nil {
		return err
	}
	return s.wantText(wanted)
}

// pressWhile has a student work through sets of questions until work returns. It returns how long each press took
// to be answered, from the quickest.
func (c course) pressWhile(s *student, work func()) (times []time.Duration) {
	working, stop := context.WithCancel(c.b.Context())
	defer stop()
	var pressing sync.WaitGroup
	pressing.Go(func() {
		for tick := time.Tick(10 * time.Millisecond); working.Err() == nil; <-tick {
			start := time.Now()
			if err := s.press(c.b.Context(), nextPressInSet(s.view)); err != nil {
				c.b.Error(err)
				return
			}
			times = append(times, time.Since(start))
		}
	})
	work()
	stop()
	pressing.Wait()
	slices.Sort(times)
	return times
}

func nextPressInSet(view sandbox.Message) string {
	for _, label := range []string{"Next", "Fresh set"} {
		if view.ButtonID(label) != "" {
			return label
		}
	}
	return "A"
}

func (c course) reportPresses(name string, times []time.Duration) {
	c.reportTime(times[len(times)/2], name+"-median")
	c.reportTime(slices.Max(times), name+"-slowest")
}

// BenchmarkLargestGradebook has the most students and assignments that a server can. Its database is over 1 GiB.
func BenchmarkLargestGradebook(b *testing.B) {
	c := newCourse(b, roster.MaxStudents, homework.MaxAssignments)
	measure := func(name string, act func() error) {
		start := time.Now()
		must(b, act())
		c.reportTime(time.Since(start), name)
		b.ReportMetric(c.peakMiB(), name+"-peak-MiB")
		for _, file := range c.ta.view.Files {
			b.ReportMetric(float64(len(file.Data))/(1<<20), name+"-file-MiB")
		}
	}
	measure("show", func() error { return c.ta.runAndWant(b.Context(), "/gradebook show", "Homework 200") })
	measure("export", func() error { return c.ta.runAndWant(b.Context(), "/gradebook export", "5,000 students") })
	must(b, c.ta.run(b.Context(), "/mod reset-term"))
	measure("reset", func() error {
		if err := c.ta.noteOutcome(c.ta.Submit(b.Context(), *c.ta.last.Modal, "", c.Servers[0].Name)); err != nil {
			return err
		}
		// That reply only hands the file over, and the deletion follows it.
		for tick := time.Tick(100 * time.Millisecond); c.queryInt(`SELECT count(*) FROM assignments`) > 0; <-tick {
			if strings.Contains(c.bot.log(), "handler failed") {
				return errors.New(c.bot.log())
			}
		}
		return c.ta.wantText("Download this file")
	})
}
