package drivercmd_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
	"recess/games/race/racetest"
	"recess/games/race/script"
)

// assign sets driver homework whose tracks are the same on both databases.
func assign(c homeworktest.Class, options string) bottest.View {
	c.T.Helper()
	card := c.TA().Type("/assign driver " + options)
	if _, err := c.DB().ExecContext(c.T.Context(), `UPDATE assignments SET secret = 'fixed'`); err != nil {
		c.T.Fatal(err)
	}
	return card
}

func TestHomeworkPassesOnlyWithinTheMargin(t *testing.T) {
	lookAhead := racetest.LabPrograms(t)[1]
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := assign(c, "3d").Shows("within **25%**")
		start := c.Ada.Press(card, "Start").IsPrivate().Offers("Edit", "Hand in")
		c.Ada.Press(start, "Hand in").Shows("no saved program")

		c.Ada.Submit(c.Ada.Press(start, "Edit"), "def drive(car, track):\n    return car")
		c.Ada.Press(start, "Hand in").IsPrivate().Shows("The program stopped", "`.arrow`").Offers("Edit", "Hand in")
		save(c.Ada, standsStill)
		c.Ada.Press(start, "Hand in").Shows("must finish every track").FitsPhone()
		save(c.Ada, script.Starter)
		slow := c.Ada.Press(start, "Hand in").Shows("Not there yet", "The goal is").Lacks("Done")
		c.TA().Type("/gradebook show").Shows("0 done · 1 started")

		save(c.Ada, lookAhead)
		c.Ada.Press(slow, "Hand in").Shows("Goal reached", "Done: 10/10").Offers()
		save(c.Ada, standsStill)
		c.Ada.Press(slow, "Hand in").Shows("Goal reached", "Done: 10/10")
		c.TA().Type("/gradebook show").Shows("1 done")

		strict := assign(c, "3d within:0").Shows("the **fewest** turns")
		save(c.Alan, lookAhead)
		c.Alan.Press(c.Alan.Press(strict, "Start"), "Hand in").Shows("Not there yet")
	})
}

func TestOnlyTAsDownloadThePrograms(t *testing.T) {
	lookAhead := racetest.LabPrograms(t)[1]
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/driver download").Shows("Nobody")
		enter(c.Ada, script.Starter)
		save(c.Ada, lookAhead)
		c.Ada.Press(c.Ada.Press(assign(c, "3d title:../Lab 7"), "Start"), "Hand in").Shows("Done")
		save(c.Ada, standsStill)
		save(c.Edsger, "broken")
		save(c.Alan.InOtherServer(), "elsewhere")

		c.Alan.Type("/driver download").Shows("Only TAs")
		c.Alan.With(discordgo.PermissionManageMessages).Type("/driver download").Shows("Only TAs")
		c.TA().Type("/mod pause")
		data := c.TA().Type("/driver download").IsPrivate().Shows("2 students").Files[0].Data
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		want := map[string]string{
			"students.csv":                    `student1-21,Ada King,Lab 1,student1,`,
			"student1-21/saved.py":            standsStill,
			"student1-21/league.py":           script.Starter,
			"student1-21/homework-1-Lab-7.py": lookAhead,
			"student4-24/saved.py":            "broken",
		}
		for name, text := range want {
			if got, err := fs.ReadFile(archive, name); !strings.Contains(string(got), text) {
				t.Errorf("%s: got %q and %v, want %q", name, got, err, text)
			}
		}
		if len(archive.File) != len(want) {
			t.Errorf("got %d files", len(archive.File))
		}
	})
}

func TestWhatWasWaitingRunsAfterARestartAndCountsFromItsPress(t *testing.T) {
	lookAhead := racetest.LabPrograms(t)[1]
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := assign(c, "1h")
		c.Ada.Press(card, "Start")
		c.Alan.Press(card, "Start")
		onTime, late := time.Now().Add(time.Hour), time.Now().Add(time.Hour+time.Second)
		for i, row := range []struct {
			student bottest.Member
			at      time.Time
			source  string
		}{
			{c.Ada, onTime, lookAhead}, {c.Ada, late, lookAhead}, {c.Alan, onTime, "fail()"},
			{c.Grace, late, lookAhead}, // she has no work, as after a deletion
		} {
			_, err := c.DB().ExecContext(c.T.Context(), `
				INSERT INTO driver_submissions SELECT $1, guild_id, $2, id, $3, 'null', $4 FROM assignments`,
				fmt.Sprint(i), row.student.ID(), row.at.UnixMilli(), row.source)
			if err != nil {
				t.Fatal(err)
			}
		}
		c.Ada.Press(card, "Start").Shows("still in the queue")
		c.RestartAfter(2 * time.Hour)
		synctest.Wait()
		c.Ada.Press(card, "Start").Shows("Done: 10/10").Lacks("Late")
		c.Alan.Press(card, "Start").Shows("The program stopped", "called `fail`")
		if left := c.Rows("driver_submissions"); left != 0 {
			t.Errorf("%d hand-ins are left", left)
		}
	})
}

func TestNoFileOfGradesHasAZeroForAHandInThatIsStillWaiting(t *testing.T) {
	lookAhead := racetest.LabPrograms(t)[1]
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := assign(c, "1m")
		c.Ada.Press(card, "Start")
		c.Alan.Press(card, "Start")
		// The worker is not woken, so a hand-in waits until its next look, in an hour.
		handIn := func(student bottest.Member) {
			synctest.Wait()
			_, err := c.DB().ExecContext(c.T.Context(), `
				INSERT INTO driver_submissions SELECT $1, guild_id, $1, id, $2, 'null', $3 FROM assignments`,
				student.ID(), time.Now().UnixMilli(), lookAhead)
			if err != nil {
				t.Fatal(err)
			}
		}
		handIn(c.Ada)
		c.TA().Type("/gradebook export").Shows("The grades of") // nobody has a zero before the deadline
		<-time.After(2 * time.Minute)
		handIn(c.Alan) // this one is late, so its zero is right
		for _, format := range []string{"plain", "canvas", "moodle"} {
			c.TA().Type("/gradebook export " + format).Shows("1 hand-in from before a deadline")
		}
		c.TA().Submit(c.TA().Type("/mod reset-term"), "CS 101").Shows("1 hand-in").Lacks("Deleted")

		<-time.After(time.Hour)
		synctest.Wait()
		c.TA().Type("/gradebook export").Shows("The grades of")
		c.Ada.Press(card, "Start").Shows("Done: 10/10")
	})
}

func TestAProgramIsHandedInOnTheWebsite(t *testing.T) {
	lookAhead := racetest.LabPrograms(t)[1]
	homeworktest.Run(t, func(c homeworktest.Class) {
		site := c.StartOnWebsite(c.Edsger, assign(c, "3d"))
		site.Get(site.Path).Shows("within 25%", "def drive", "Hand in", "/class join")
		handIn := func(revision, program string) bottest.Page {
			answer := site.Post(site.Path+"/hand-in", "revision", revision, "program", program)
			synctest.Wait()
			return answer
		}

		handIn("0", "def drive(car, track):\n    fail('<b>')").Shows(`"revision":1`, `"isHandedIn":true`)
		site.Get(site.Path).Shows("Your hand-in stopped", "Line 2, on turn 1, on the public track").Lacks("'<b>'")
		handIn("0", lookAhead).Is(http.StatusConflict, "Nothing was saved")
		handIn("1", script.Starter)
		site.Get(site.Path).Shows("Not there yet", "The goal is")
		handIn("2", lookAhead)
		site.Get(site.Path).Shows("Goal reached", "Done: 10/10").Lacks("Hand in")

		handIn("3", standsStill).Shows(`"revision":4`, "reached the goal already").Lacks("isHandedIn")
		c.Edsger.Type("/homework").Shows("**10/10**")
	})
}
