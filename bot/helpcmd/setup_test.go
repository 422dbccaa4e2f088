package helpcmd_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/helpcmd"
	"recess/bot/sandbox"
	"recess/class"
)

func toDo(command string) string { return "⬜ </" + command + ":" }

func TestEachStepIsTickedOnceItIsDone(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ta := room.TA()
	list := bot.File{Name: "class.csv", Data: []byte("Name,Student ID\nAda King,412001\nJun Park,412002")}
	for n, step := range []struct {
		command string
		do      func()
	}{
		{"class import", func() { ta.Press(ta.Type("/class import", list), "Save") }},
		{"class timezone", func() { ta.Type("/class timezone Boston") }},
		{"mod channel allow", func() { ta.Type("/mod channel allow #games") }},
		{"mod log-channel", func() { ta.Type("/mod log-channel #general") }},
		{"mod role", func() { ta.Type("/mod role @staff") }},
		{"mod welcome", func() { ta.Type("/mod welcome") }},
	} {
		ta.Type("/help").Shows(toDo(step.command), fmt.Sprint(n, " of 6 done"), "**Guess:**")
		step.do()
		_, ticked, _ := strings.Cut(ta.Type("/help").Lacks(toDo(step.command)).Text(), "✅")
		if !strings.Contains(ticked, "</"+step.command+":") {
			t.Errorf("/%s is not among the ticked steps: %s", step.command, ticked)
		}
	}
	room.Restart()
	ta.Type("/help").Shows("6 of 6 done")
	ta.InOtherServer().Type("/help").Shows("0 of 6 done")

	ta.Type("/mod channel reset")
	ta.Submit(ta.Type("/mod reset-term"), "CS 101")
	ta.Type("/help").Shows("4 of 6 done", toDo("class import"), toDo("mod channel allow"))
}

func TestAReaderSeesOnlyTheStepsThatTheyMayDo(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	room.TA().Type("/mod role @staff")
	student := room.Student(1)
	student.Type("/help").Lacks("Set-up")
	room.TA().InDM().Type("/help").Lacks("Set-up")
	student.With(sandbox.Student, bottest.Staff).Type("/help").Shows(toDo("class import")).Lacks("/mod role")
	student.With(discordgo.PermissionManageMessages).Type("/help").
		Shows("0 of 4 done", toDo("class timezone")).Lacks("/class import", "/mod role")
}

func TestAStepThatCannotBeCheckedSpoilsNoOther(t *testing.T) {
	broken := func(context.Context, class.Env) (class.Feature, error) {
		fail := func(context.Context, string) (bool, error) { return true, errors.New("the disk is gone") }
		return class.Feature{Name: "broken", Setup: []helpcmd.Step{{Command: "mod quiet", IsDone: fail}}}, nil
	}
	bottest.New(t, bottest.Options{Games: []class.Opener{broken}}).TA().Type("/help").
		Shows("❔ </mod quiet:", "couldn't check", "0 of 7 done", toDo("mod welcome"), "**Guess:**")
}

func TestHelpAnswersWhileTheDatabaseIsStalled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		room.StallDatabase(time.Minute)
		began := time.Now()
		room.TA().Type("/help").Shows("**Guess:**")
		if waited := time.Since(began); waited > 10*time.Second {
			t.Errorf("the TA waited %v", waited)
		}
		<-time.After(time.Minute)
	})
}
