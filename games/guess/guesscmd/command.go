// Package guesscmd is /guess, the binary number trick.
package guesscmd

import (
	"cmp"
	"context"
	"errors"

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
	games session.Game[guess.Game]
}

// New returns the command, which keeps its games in sessions.
func New(sessions *session.Store) bot.Command {
	c := command{games: session.NewGame[guess.Game](sessions, name)}
	return bot.Command{
		Definition: definition(),
		Teaches:    "how binary digits make a number, and in liar mode how a Hamming code corrects an error",
		Slash:      map[string]bot.Route{"": bot.Public(c.start)},
		Controls: map[string]bot.Route{
			actionYes:     c.turn(func(g guess.Game) (guess.Game, error) { return g.Answer(true) }),
			actionNo:      c.turn(func(g guess.Game) (guess.Game, error) { return g.Answer(false) }),
			actionUndo:    c.turn(guess.Game.Undo),
			actionAgain:   turns.Route(name, c.playAgain),
			actionQuit:    turns.Route(name, c.quit),
			actionExplain: turns.Route(name, c.explain),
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
	game, err := guess.New(int(req.Int("bits", guess.DefaultBits)), mode, uint64(ui.SeedIn(req)))
	if err != nil {
		return bot.Message{}, bot.UserError("I can't start that game: " + err.Error() + ".")
	}
	started, err := c.games.Start(ctx, turns.Player(req), req.ID, game)
	if err != nil {
		return bot.Message{}, err
	}
	req.StartedGame()
	return view(started), nil
}

// playAgain is a turn and not a new session, so that a double click starts one game.
func (c command) playAgain(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
	return c.play(ctx, req, ref, func(g guess.Game) (guess.Game, error) {
		req.StartedGame()
		return guess.New(g.Bits, g.Mode, uint64(session.RandomSeed()))
	})
}

func (c command) turn(move func(guess.Game) (guess.Game, error)) bot.Route {
	return turns.Route(name, func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		return c.play(ctx, req, ref, move)
	})
}

func (c command) play(ctx context.Context, req *bot.Request, ref session.Ref, move func(guess.Game) (guess.Game, error)) (bot.Message, error) {
	present, err := c.games.Turn(ctx, turns.Player(req), ref, move)
	if errors.Is(err, guess.ErrFinished) || errors.Is(err, guess.ErrNothingToUndo) {
		return bot.Message{}, bot.UserError("You can't do that now: " + err.Error() + ".")
	}
	if err != nil {
		return bot.Message{}, err
	}
	return turns.NoteIfStale(view(present), present), nil
}

func (c command) quit(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
	last, err := c.games.End(ctx, turns.Player(req), ref)
	if err != nil {
		return bot.Message{}, err
	}
	return farewell(last.State, req.Mention(name)), nil
}

func (c command) explain(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
	present, err := c.games.Load(ctx, turns.Player(req), ref)
	if err != nil {
		return bot.Message{}, err
	}
	if present.Revision != ref.Revision || !present.State.Finished() {
		present.Stale = true
		return turns.NoteIfStale(view(present), present), nil
	}
	return explanation(present.State), nil
}
