package guesscmd

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class"
	"recess/class/lesson"
	"recess/games/guess"
	"recess/session"
)

// The name and the actions are saved in the database and in the buttons of old messages, so they must not change.
const (
	name = "guess"

	actionYes     = "yes"
	actionNo      = "no"
	actionUndo    = "undo"
	actionAgain   = "again"
	actionQuit    = "quit"
	actionExplain = "explain"
)

// command holds what the slash command's handler needs.
type command struct {
	game      turns.Game[guess.Game]
	explainer lesson.Explainer
}

// newCommand connects the slash command and each button to its handler.
func newCommand(env class.Env, sessions session.Game[guess.Game]) bot.Command {
	game := turns.Game[guess.Game]{
		Sessions: sessions,
		Command:  name,
		View:     view,
	}
	c := command{game: game, explainer: env.Explainer(name)}
	return bot.Command{
		Definition: definition(),
		Teaches:    "how binary digits make a number, and in liar mode how a Hamming code corrects an error",
		Intro:      &bot.Intro{Emoji: "🔢", Title: "Guess", Summary: "I'll find your secret number.", Example: "/guess"},
		Slash:      map[string]bot.Route{"": bot.Public(c.start)}, // the key is "" because there is no subcommand
		Controls: map[string]bot.Route{
			actionYes:        game.Turn(answerYes),
			actionNo:         game.Turn(answerNo),
			actionUndo:       game.Turn(undo),
			actionAgain:      game.Turn(playAgain),
			actionQuit:       game.Quit(quitView),
			actionExplain:    game.Look(c.explain),
			bot.ActionLaunch: game.Launch(c.start, guess.Game.HalfPlayed),
		},
	}
}

// definition describes the slash command and its options to Discord.
func definition() *discordgo.ApplicationCommand {
	return &discordgo.ApplicationCommand{
		Name:        name,
		Description: "Think of a number, and I'll find it with a few yes-or-no questions",
		Options: []*ui.Option{
			bitsOption(),
			ui.ChoiceOption("mode", "classic (default), or liar, where you may lie once", guess.Classic, guess.Liar),
			ui.SeedOption("Replay the questions of an earlier game"),
			bot.PrivateOption(),
		},
	}
}

func bitsOption() *ui.Option {
	const description = "Binary digits in the number, 3 to 7 (default 5, for 0 to 31)"
	return ui.IntOption("bits", description, guess.MinBits, guess.MaxBits)
}

// start answers /guess: it makes a game from the options, saves the game, and shows the first question.
func (c command) start(ctx context.Context, req *bot.Request) (bot.Message, error) {
	bits := int(req.Int("bits", guess.DefaultBits))
	mode := guess.Mode(req.Text("mode"))
	if mode == "" {
		mode = guess.Classic
	}
	seed := uint64(ui.ReadSeed(req))

	g, err := guess.New(bits, mode, seed)
	if err != nil {
		return bot.Message{}, bot.UserError("I can't start that game: " + err.Error() + ".")
	}
	return c.game.Start(ctx, req, g)
}

// Each move below takes the saved game and returns the next state. Package turns then saves and shows that state.

func answerYes(_ *bot.Request, g guess.Game) (guess.Game, error) { return g.Answer(true) }

func answerNo(_ *bot.Request, g guess.Game) (guess.Game, error) { return g.Answer(false) }

func undo(_ *bot.Request, g guess.Game) (guess.Game, error) { return g.Undo() }

// playAgain starts over with the same settings and a new seed.
// It is a turn and not a new session, so that a double click starts only one game.
func playAgain(req *bot.Request, g guess.Game) (guess.Game, error) {
	req.StartedGame() // for the counts in /mod status
	return guess.New(g.Bits, g.Mode, uint64(session.RandomSeed()))
}
