package homeworkcmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/class/homework"
	"recess/class/homework/homeworktest"
)

const day = 24 * time.Hour

func timestamp(t time.Time) string { return fmt.Sprintf("<t:%d:F>", t.Unix()) }

func TestTheCardIsPublicEvenInQuietModeAndItsWorkIsPrivate(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/mod quiet true")
		due := time.Date(2000, time.January, 7, 22, 0, 0, 0, time.UTC)
		card := c.TA().Type("/assign practice topic:binary due:friday 17:00").IsPublic().Offers("Start", "Remind me")
		card.Shows("Binary numbers practice", "Answer 5 questions", timestamp(due), "10 points")
		c.Ada.Press(card, "Start").IsPrivate().Shows("Question 1 of 5").Lacks("seed", "class join")
		card.Now().Offers("Start", "Remind me")
		c.TA().Type("/mod log").Shows("set **Binary numbers practice**")
	})
}

func TestOnlyTAsSetHomework(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		unhidden := c.Ada.With(sandbox.Student, "402")
		unhidden.Type("/assign race 3d").IsPrivate().Shows("Only TAs")
		if got := unhidden.Suggestions("/assign race due:3d section:"); len(got) > 0 {
			t.Errorf("a student is offered %q", got)
		}
		c.Alan.With(sandbox.Student | discordgo.PermissionManageMessages).Type("/assign race 3d").IsPublic()
	})
}

func TestABadOptionSetsNothing(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		for line, cause := range map[string]string{
			"race due:01/02":                               "1 February or 2 January",
			"race due:today 9am":                           "in the past",
			"race due:2000-04-02 02:30":                    "clocks go forward",
			"race due:**soon**":                            `\*\*soon\*\*`,
			"race due:3d section:Lab 9":                    "no section",
			"nonogram due:3d size:99":                      "can't make a puzzle",
			"race due:3d title:" + strings.Repeat("x", 81): "at most 80",
		} {
			c.TA().Type("/assign " + line).IsPrivate().Shows(cause)
		}
		c.TA().InOtherServer().Type("/assign race due:friday 17:00").IsPrivate().Shows("class timezone")
		if rows := c.Rows("assignments"); rows != 0 {
			t.Errorf("%d assignments were set", rows)
		}
		c.TA().InOtherServer().Type("/assign race due:3d").IsPublic()
	})
}

func TestEachAssignmentHasItsOwnTitle(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/assign race 3d")
		c.TA().Type("/assign race 3d").Shows("Race 2")
		c.TA().Type("/assign race 3d title:RACE").IsPrivate().Shows("another assignment has that title")
		c.TA().InOtherServer().Type("/assign race 3d title:RACE").IsPublic()
	})
}

func TestAServerAtItsLimitCanStillListEverything(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		for n := range homework.MaxAssignments {
			c.TA().Type(fmt.Sprintf("/assign race due:3d title:%03d%s", n, strings.Repeat("*", 77))).IsPublic()
		}
		c.TA().Type("/assign race 3d").IsPrivate().Shows("200 assignments, which is the limit")
		for _, reader := range []struct {
			bottest.Member
			command string
		}{{c.Ada, "/homework"}, {c.TA(), "/gradebook show"}} {
			page := reader.Type(reader.command)
			listed := strings.Count(page.Text(), " · due ")
			for slices.Contains(page.Buttons(), "Next") {
				page = reader.Press(page, "Next")
				listed += strings.Count(page.Text(), " · due ")
			}
			if listed != homework.MaxAssignments {
				t.Errorf("%s lists %d", reader.command, listed)
			}
		}
		c.TA().Type("/mod log")
		c.TA().Type("/mod pause").Shows("197 more")
	})
}

func TestASectionsHomeworkIsOnlyForThatSection(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 3d count:1 section:lab 1").Shows("**Lab 1**")
		c.Grace.Press(card, "Start").Shows("another section")
		c.Grace.Press(card, "Remind me").Shows("another section")
		c.Grace.Type("/homework").Shows("no homework")
		c.Do(c.Ada, card, true).Shows("Done: 10/10")
		c.TA().Type("/gradebook show").Shows("1 done · 0 started · 2 missing")
	})
}

func TestDueSuggestsHowItWillBeRead(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		for typed, want := range map[string]string{"fri 5pm": "Friday 7 January 2000 17:00", "3m": "3 minutes"} {
			if got := c.TA().Suggestions("/assign race due:" + typed); !slices.Contains(got, want) {
				t.Errorf("%s gives %q", typed, got)
			}
		}
	})
}

func TestABanThatOverlapsADeadlineIsPointedOut(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		ta := c.TA()
		ta.Type("/assign race due:3h title:Lap section:Lab 1")
		ta.Type("/mod pause 2h").Lacks("deadline")
		ta.Type("/mod pause 4h").Shows("overlaps the deadline of **Lap**")
		ta.Type("/assign race 1h").IsPublic().Lacks("pause")
		ta.Newest().IsPrivate().Shows("the pause overlaps this deadline")
		ta.Type("/assign race 5h title:Later")
		ta.Newest().IsPublic()
		ta.Type("/gradebook delete Later")
		ta.Type("/mod resume")

		ta.Type("/mod mute @student1 30m").Lacks("deadline")
		ta.Type("/mod mute @student1 4h").Shows("**Lap**", "**Race**")
		ta.Type("/mod mute @student3 4h").Shows("**Race**").Lacks("Lap")
		ta.Type("/gradebook extend Lap 30m student:Ada").Shows("A mute overlaps", "<@21>").Lacks("<@23>")

		ta.Type("/gradebook extend Lap 2d student:Alan").Lacks("mute")
		c.RestartAfter(day)
		ta.Type("/mod pause 1h").Lacks("deadline")
		ta.Type("/mod pause").Shows("**Lap**").Lacks("Race")
	})
}

func TestOnlyAPauseOrAMuteStopsHomework(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		c.TA().Type("/mod channel allow #general")
		card := c.TA().Type("/assign practice binary 3d")
		question := c.Ada.Press(card, "Start").Shows("Question 1")
		c.Ada.Type("/guess").Shows("Games are off")

		c.TA().Type("/mod end @student1")
		c.TA().Type("/mod pause")
		c.Ada.Press(question, "A").Shows("paused")
		c.Alan.Press(card, "Start").Shows("paused")
		c.Ada.Type("/homework").Shows("Open")
		c.Ada.Press(card, "Remind me").Shows("I'll remind you")
		c.TA().Type("/gradebook show").Shows("1 started")
		c.TA().Type("/mod resume")
		c.Ada.Press(question, "A").Offers("Next")
	})
}
