package guessweb

import (
	"errors"

	"recess/games/guess"
	"recess/session"
	"recess/web"
)

// gameView is a saved game, with either its open question or its ending.
type gameView struct {
	Shown web.ShownGame
	Game  guess.Game
	// Cards has one card for each question.
	Cards  []card
	Open   *card
	Ending *ending
}

func (h handlers) load(v *web.Visit) (session.Session[guess.Game], error) {
	return h.sessions.Load(v.Context(), v.Player(), v.Player().Present())
}

// gamePage shows the visitor's game, or else the form that starts one.
func (h handlers) gamePage(v *web.Visit) error {
	present, err := h.load(v)
	switch {
	case errors.Is(err, session.ErrEnded):
		return h.setupPage(v)
	case err != nil:
		return err
	}
	return showGame(v, present)
}

func showGame(v *web.Visit, s session.Session[guess.Game]) error {
	g := s.State
	view := gameView{Shown: web.ShownGame{Game: s.ID, Revision: s.Revision}, Game: g, Cards: cardsOf(g)}
	if g.Finished() {
		view.Ending = new(endingOf(g))
	} else {
		view.Open = &view.Cards[len(g.Answers)]
	}
	return v.Render("trick", view)
}

// turn makes the handler of a button. The move changes nothing if the page is out of date.
func (h handlers) turn(move func(*web.Visit, guess.Game) (guess.Game, error)) web.Handler {
	return func(v *web.Visit) error {
		ref, err := v.ShownSession()
		if err != nil {
			return err
		}
		present, err := h.sessions.Turn(v.Context(), v.Player(), ref, func(g guess.Game) (guess.Game, error) {
			return move(v, g)
		})
		if err != nil {
			return err
		}
		if present.Stale {
			v.MarkStale()
		}
		return showGame(v, present)
	}
}

func answerYes(_ *web.Visit, g guess.Game) (guess.Game, error) { return g.Answer(true) }

func answerNo(_ *web.Visit, g guess.Game) (guess.Game, error) { return g.Answer(false) }

func undo(_ *web.Visit, g guess.Game) (guess.Game, error) { return g.Undo() }

// playAgain starts over with the same settings and a new seed.
func playAgain(v *web.Visit, g guess.Game) (guess.Game, error) {
	v.StartedGame("guess")
	return guess.New(g.Bits, g.Mode, uint64(session.RandomSeed()))
}

func (h handlers) quit(v *web.Visit) error { return web.Quit(v, h.sessions, Path(v.GuildID)) }
