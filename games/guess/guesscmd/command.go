// Package guesscmd is /guess, the binary number trick.
package guesscmd

import (
	"cmp"
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/guess"
	"recess/session"
)

// These words are saved in the database and in the buttons of old messages.
const (
	name = "guess"

	actionYes     = "yes"
	actionNo      = "no"
	actionUndo    = "undo"
	actionAgain   = "again"
	actionQuit    = "quit"
	actionExplain = "explain"
)

type command struct {
	game turns.Game[guess.Game]
}

// newCommand returns the command, which keeps its games in sessions.
func newCommand(sessions *session.Store) bot.Command {
	game := turns.Game[guess.Game]{
		Sessions: session.NewGame[guess.Game](sessions, name),
		Command:  name,
		View:     view,
	}
	c := command{game: game}
	return bot.Command{
		Definition: definition(),
		Teaches:    "how binary digits make a number, and in liar mode how a Hamming code corrects an error",
		Slash:      map[string]bot.Route{"": bot.Public(c.start)},
		Controls: map[string]bot.Route{
			actionYes:     game.Turn(answerYes),
			actionNo:      game.Turn(answerNo),
			actionUndo:    game.Turn(undo),
			actionAgain:   game.Turn(playAgain),
			actionQuit:    game.Quit(farewell),
			actionExplain: game.Look(explain),
		},
	}
}

func definition() *discordgo.ApplicationCommand {
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Think of a number, and I'll find it with a few yes-or-no questions",
		Options: []*discordgo.ApplicationCommandOption{
			{
				Type: discordgo.ApplicationCommandOptionInteger, Name: "bits",
				Description: "Binary digits in your number, 3 to 7 (default 5, for 0 to 31)",
				MinValue:    new(float64(guess.MinBits)), MaxValue: guess.MaxBits,
			},
			ui.ChoiceOption("mode", "classic (default), or liar, where you may lie once", guess.Classic, guess.Liar),
			ui.SeedOption("Replay the questions of an earlier game"),
			bot.PrivateOption(),
		},
	}
}

func (c command) start(ctx context.Context, req *bot.Request) (bot.Message, error) {
	mode := cmp.Or(guess.Mode(req.Text("mode")), guess.Classic)
	game, err := guess.New(int(req.Int("bits", guess.DefaultBits)), mode, uint64(ui.ReadSeed(req)))
	if err != nil {
		return bot.Message{}, bot.UserError("I can't start that game: " + err.Error() + ".")
	}
	return c.game.Start(ctx, req, game)
}

func answerYes(_ *bot.Request, g guess.Game) (guess.Game, error) { return g.Answer(true) }

func answerNo(_ *bot.Request, g guess.Game) (guess.Game, error) { return g.Answer(false) }

func undo(_ *bot.Request, g guess.Game) (guess.Game, error) { return g.Undo() }

// playAgain is a turn and not a new session, so that a double click starts one game.
func playAgain(req *bot.Request, g guess.Game) (guess.Game, error) {
	req.StartedGame()
	return guess.New(g.Bits, g.Mode, uint64(session.RandomSeed()))
}

func explain(_ context.Context, _ *bot.Request, s session.Session[guess.Game]) (bot.Message, error) {
	if s.Stale || !s.State.Finished() {
		return bot.Message{}, turns.ErrStale
	}
	return explanation(s.State), nil
}
