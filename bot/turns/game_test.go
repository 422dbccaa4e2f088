package turns_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/internal/store/storetest"
	"recess/session"
)

// counter is the smallest game. Unlike the real games, it sets none of the optional fields of turns.Game.
type counter int

func (c counter) InProgress() bool { return c > 0 }

func add(_ *bot.Request, c counter) (counter, error) { return c + 1, nil }

func view(_ context.Context, _ *bot.Request, s session.Session[counter]) (bot.Message, error) {
	row := bot.Row{
		ui.Button("Turn", turns.ButtonID("count", "turn", s.Ref)),
		ui.Button("Free", turns.FreeID("count", "free", s.Ref, "")),
		ui.Button("Form", turns.FreeID("count", "form", s.Ref, "")),
		ui.Button("Quit", turns.ButtonID("count", "quit", s.Ref)),
	}
	return bot.Message{Content: fmt.Sprint("Count: ", s.State), Rows: []bot.Row{row}}, nil
}

func quitView(_ context.Context, _ *bot.Request, s session.Session[counter]) (bot.Message, error) {
	return bot.Message{Content: fmt.Sprint("You reached ", s.State)}, nil
}

func staleForm(*bot.Request, session.Session[counter]) (bot.Modal, error) {
	return bot.Modal{}, turns.ErrStale
}

func newRoom(t *testing.T) *bottest.Room {
	t.Helper()
	sessions, err := session.NewStore(t.Context(), storetest.Open(t, storetest.URL(t)), time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	game := turns.Game[counter]{Sessions: session.NewGame[counter](sessions, "count"), Command: "count", View: view}
	start := func(ctx context.Context, req *bot.Request) (bot.Message, error) { return game.Start(ctx, req, 0) }
	command := bot.Command{
		Definition: &discordgo.ApplicationCommand{Name: "count", Description: "Count"},
		Slash:      map[string]bot.Route{"": bot.Public(start)},
		Controls: map[string]bot.Route{
			"turn":              game.Turn(add),
			"free":              game.FreeMove(add),
			"form":              game.Form(staleForm),
			"quit":              game.Quit(quitView),
			turns.ActionReplace: game.Replace(),
			turns.ActionKeep:    game.Keep(),
		},
	}
	return bottest.New(t, bottest.Options{Commands: []bot.Command{command}})
}

func TestOnlyAFreeMoveCountsOnAnOldMessage(t *testing.T) {
	student := newRoom(t).Student(1)
	old := student.Type("/count")
	student.Press(old, "Turn").Shows("Count: 1").Lacks("out of date")
	student.Press(old, "Turn").Shows("Count: 1", "out of date")
	student.Press(old, "Quit").Shows("Count: 1", "out of date")
	newest := student.Press(old, "Free").Shows("Count: 2").Lacks("out of date")
	student.Press(newest, "Form").IsPrivate().Shows("out of date")
	student.Press(newest, "Quit").Shows("You reached 2")
	student.Press(old, "Form").IsPrivate().Shows("You have no game here")
	student.Press(old, "Turn").Shows("This game has ended")
}

func TestEveryControlRefusesSomeoneElse(t *testing.T) {
	room := newRoom(t)
	game := room.Student(1).Type("/count")
	for _, label := range game.Buttons() {
		room.Student(2).Press(game, label).IsPrivate().Shows("Start your own")
	}
	game.Now().Shows("Count: 0")
}

func TestAGameInProgressIsReplacedOnlyAfterAsking(t *testing.T) {
	student := newRoom(t).Student(1)
	old := student.Press(student.Type("/count"), "Turn")
	student.Press(student.Type("/count").Shows("You have an unfinished game."), "Keep").Shows("Count: 1")
	student.Press(student.Type("/count"), "Replace").Shows("Count: 0")
	student.Press(old, "Form").IsPrivate().Shows("replaced by a newer one")
	student.Press(old, "Turn").Shows("replaced by a newer one")
}
