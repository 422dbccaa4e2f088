package bot_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/goleak"

	"recess/bot"
	"recess/bot/bottest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// demo adds the command /demo, which shows a board whose Go button has the route under test.
// /demo go takes the same route as a command.
func demo(route bot.Route) bottest.Options {
	subcommand := func(name string) *discordgo.ApplicationCommandOption {
		return &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: name,
		}
	}
	return bottest.Options{Commands: []bot.Command{{
		Definition: &discordgo.ApplicationCommand{
			Name: "demo", Description: "Demo",
			Options: []*discordgo.ApplicationCommandOption{subcommand("board"), subcommand("go")},
		},
		Slash:    map[string]bot.Route{"board": bot.Public(replyAfter(0, board("the board"), nil)), "go": route},
		Controls: map[string]bot.Route{"go": route},
	}}}
}

func board(text string) bot.Message {
	return bot.Message{Content: text, Rows: []bot.Row{{
		discordgo.Button{Label: "Go", CustomID: bot.ControlID("demo", "go", "")},
		discordgo.Button{Label: "Old", CustomID: "from another version"},
	}}}
}

func replyAfter(delay time.Duration, message bot.Message, err error) bot.Handler {
	return func(context.Context, *bot.Request) (bot.Message, error) {
		<-time.After(delay)
		return message, err
	}
}

func wantProblem(t *testing.T, room *bottest.Room, want string) {
	t.Helper()
	if got := room.TakeProblems(); strings.Count(got, want) != 1 {
		t.Errorf("want %q once in the problems, got: %s", want, got)
	}
}

func wantCalls(t *testing.T, room *bottest.Room, want ...bottest.Call) {
	t.Helper()
	if got := room.TakeCalls(); !slices.Equal(got, want) {
		t.Errorf("calls %v, want %v", got, want)
	}
}

func TestAFailureIsLoggedOnceAndShownAsAnApology(t *testing.T) {
	for want, route := range map[string]bot.Route{
		"disk on fire":     bot.Public(replyAfter(0, bot.Message{}, errors.New("disk on fire"))),
		"panic: in a move": bot.Redraw(func(context.Context, *bot.Request) (bot.Message, error) { panic("in a move") }),
		"panic: in a form": bot.Form(func(context.Context, *bot.Request) (bot.Modal, error) { panic("in a form") }),
	} {
		room := bottest.New(t, demo(route))
		student := room.Student(1)
		view := student.Type("/demo board")
		for range 2 { // the failure must not leave the message locked
			if text := student.Press(view, "Go").IsPrivate().Shows("Sorry").Text(); strings.Contains(text, want) {
				t.Errorf("the user sees %q", text)
			}
			wantProblem(t, room, want)
		}
		view.Now().Shows("the board")
	}
}

func TestAUserErrorIsShownPrivatelyAndNotLogged(t *testing.T) {
	refusal := fmt.Errorf("checking: %w", bot.UserError("Pick another."))
	room := bottest.New(t, demo(bot.Public(replyAfter(0, bot.Message{}, refusal))))
	if got := room.Student(1).Type("/demo go").IsPrivate().Text(); got != "Pick another." {
		t.Errorf("got %q", got)
	}
}

func TestAnUnknownButtonGetsAnAnswer(t *testing.T) {
	student := bottest.New(t, demo(bot.Public(nil))).Student(1)
	student.Press(student.Type("/demo board"), "Old").IsPrivate().Shows("don't know that")
}

func TestAPanicInAutocompleteOffersNothing(t *testing.T) {
	options := demo(bot.Public(nil))
	command := &options.Commands[0]
	command.Definition.Options[1].Options = []*discordgo.ApplicationCommandOption{
		{Type: discordgo.ApplicationCommandOptionString, Name: "word", Description: "Word", Autocomplete: true},
	}
	command.Suggest = func(context.Context, *bot.Request) ([]*discordgo.ApplicationCommandOptionChoice, error) {
		panic("no idea")
	}
	room := bottest.New(t, options)
	if got := room.Student(1).Suggestions("/demo go word:a"); len(got) != 0 {
		t.Errorf("got %q", got)
	}
	wantCalls(t, room, bottest.Respond)
	wantProblem(t, room, "panic: no idea")
}

func TestAnEventThatDiscordgoCouldNotDecodeIsIgnored(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	room.Bot().Handle(t.Context(), bot.Event{})
	room.Bot().Handle(t.Context(), bot.Event{Interaction: &discordgo.Interaction{}})
	wantCalls(t, room)
}

func TestAUserOverTheRateGetsANoteAndNobodyElseIsSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{UserRate: 5})
		hasty, began := room.Student(1), time.Now()
		for range 29 {
			hasty.Suggestions("/bracket 1") // typing is free
			hasty.Type("/help").Shows("Small games")
		}
		question := hasty.Type("/guess")
		hasty.Press(question, "Yes").IsPrivate().Shows("a bit fast")
		room.Student(2).Type("/guess").Shows("Question 1 of")
		if waited := time.Since(began); waited != 0 {
			t.Errorf("someone waited %v", waited)
		}

		<-time.After(time.Second / 5)
		hasty.Press(question.Now().Shows("Question 1 of"), "Yes").Shows("Question 2 of")
		hasty.Type("/help").Shows("a bit fast")
	})
}

func TestShutdownFinishesTheMovesInFlightAndTakesNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, demo(bot.Public(replyAfter(time.Second, bot.Message{Content: "done"}, nil))))
		var moves sync.WaitGroup
		defer moves.Wait()
		moves.Go(func() { room.Student(1).Type("/demo go") })
		synctest.Wait()

		if err := room.Bot().Shutdown(t.Context()); err != nil {
			t.Fatal(err)
		}
		room.Student(1).Sees()[0].Shows("done")
		room.Student(2).Type("/guess").IsPrivate().Shows("restarting")
	})
}

func TestCommandsNeverShowTwiceAsTheGuildSettingChanges(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	for _, step := range []struct {
		guildID string
		want    []int // in the main server, the other one, and a direct message
	}{
		{bottest.Server, []int{1, 0, 0}},
		{bottest.OtherServer, []int{0, 1, 0}},
		{"", []int{1, 1, 1}},
	} {
		if err := room.Bot().Register(t.Context(), step.guildID); err != nil {
			t.Fatal(err)
		}
		if err := room.Bot().ClearElsewhere(t.Context(), step.guildID); err != nil {
			t.Fatal(err)
		}
		var got []int
		for _, member := range []bottest.Member{student, student.InOtherServer(), student.InDM()} {
			got = append(got, len(member.Suggestions("/gues")))
		}
		if !slices.Equal(got, step.want) {
			t.Errorf("with %q, /guess shows %v times, want %v", step.guildID, got, step.want)
		}
	}

	if err := room.Bot().Register(t.Context(), "999"); err == nil {
		t.Error("a wrong server id was accepted")
	}
	wantProblem(t, room, "missing access")
	student.Type("/guess").Shows("Question 1 of") // the typo cost nothing
}

func TestOneListThatCannotBeClearedDoesNotStopTheNext(t *testing.T) {
	for status, attempts := range map[int]int{403: 1, 500: 4} {
		synctest.Test(t, func(t *testing.T) {
			room := bottest.New(t, bottest.Options{})
			if err := room.Bot().Register(t.Context(), bottest.OtherServer); err != nil {
				t.Fatal(err)
			}
			fault := bottest.Fault{Err: &bot.APIError{Status: status}}
			room.Fail(bottest.SetCommands, slices.Repeat([]bottest.Fault{fault}, attempts)...)
			if err := room.Bot().ClearElsewhere(t.Context(), ""); (err != nil) != (status == 500) {
				t.Errorf("after a %d, got %v; only a passing failure is worth another try", status, err)
			}
			if shown := room.Student(1).InOtherServer().Suggestions("/gues"); len(shown) != 1 {
				t.Errorf("after a %d, the other server shows %q", status, shown)
			}
		})
	}
}

func TestAPanicInTheSessionDoesNotEndTheProcess(t *testing.T) {
	for _, delay := range []time.Duration{0, slow} { // a slow reply is deferred on a goroutine of its own
		synctest.Test(t, func(t *testing.T) {
			room := bottest.New(t, demo(bot.Public(replyAfter(delay, bot.Message{Content: "reply"}, nil))))
			room.Fail(bottest.Respond, bottest.Fault{Panics: true})
			room.Student(1).Type("/demo go")
			wantProblem(t, room, "panic while answering")
			room.Student(1).Type("/demo go").Shows("reply")
		})
	}
}

func TestAMistakeInACommandIsFoundAtStartUp(t *testing.T) {
	good := demo(bot.Public(nil)).Commands[0]
	unrouted := good
	unrouted.Slash = map[string]bot.Route{"board": bot.Public(nil)}
	for want, commands := range map[string][]bot.Command{"used twice": {good, good}, `routes ["board"]`: {unrouted}} {
		_, err := bot.New(nil, commands, bot.Options{})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
