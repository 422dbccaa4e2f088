// Package nimcmd is /nim. Its buttons' ids are those of turns.ButtonID, with the actions "one" and "two".
package nimcmd

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/docs/nim"
	"recess/session"
)

const name = "nim"

func newCommand(sessions session.Game[nim.Game]) bot.Command {
	game := turns.Game[nim.Game]{Sessions: sessions, Command: name, View: view}
	start := func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		return game.Start(ctx, req, nim.Game{Stones: 10})
	}
	return bot.Command{
		Definition: &discordgo.ApplicationCommand{Name: name, Description: "Take the last stone to beat the bot"},
		Teaches:    "how a remainder decides a game",
		Intro:      &bot.Intro{Emoji: "🪨", Title: "Nim", Summary: "Take the last stone to win.", Example: "/nim"},
		Slash:      map[string]bot.Route{"": bot.Public(start)},
		Controls: map[string]bot.Route{
			bot.ActionLaunch: bot.Public(start).AsCommand(),
			"one":            game.Turn(take(1)),
			"two":            game.Turn(take(2)),
		},
	}
}

func take(stones int) turns.Move[nim.Game] {
	return func(_ *bot.Request, g nim.Game) (nim.Game, error) { return g.Take(stones) }
}

func view(_ context.Context, _ *bot.Request, s session.Session[nim.Game]) (bot.Message, error) {
	switch {
	case s.State.PlayerWon:
		return bot.Message{Content: "You took the last stone. You win!"}, nil
	case s.State.Finished():
		return bot.Message{Content: "I took the last stone. I win!"}, nil
	}
	news := "Take one stone or two. Whoever takes the last stone wins."
	if s.State.BotTook > 0 {
		news = fmt.Sprintf("I took %d.", s.State.BotTook)
	}
	buttons := bot.Row{
		ui.Button("Take 1", turns.ButtonID(name, "one", s.Ref)),
		ui.Button("Take 2", turns.ButtonID(name, "two", s.Ref)),
	}
	text := fmt.Sprintf("%s\nStones left: %d", news, s.State.Stones)
	return bot.Message{Content: text, Rows: []bot.Row{buttons}}, nil
}
