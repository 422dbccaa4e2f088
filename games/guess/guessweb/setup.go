package guessweb

import (
	"errors"

	"recess/games/guess"
	"recess/internal/names"
	"recess/session"
	"recess/web"
)

// setupForm has the options of /guess.
type setupForm struct {
	Server string
	Bits   int
	Mode   guess.Mode
	Seed   string
}

// Sizes returns a game of each size, for the form to describe.
func (setupForm) Sizes() (games []guess.Game) {
	for bits := guess.MinBits; bits <= guess.MaxBits; bits++ {
		games = append(games, guess.Game{Bits: bits})
	}
	return games
}

// setupPage shows the form that starts a game, with the settings of the visitor's present game if they have one.
func (h handlers) setupPage(v *web.Visit) error {
	form := setupForm{Server: v.ServerName(), Bits: guess.DefaultBits, Mode: guess.Classic}
	switch present, err := h.load(v); {
	case err == nil:
		form.Bits, form.Mode = present.State.Bits, present.State.Mode
	case !errors.Is(err, session.ErrEnded):
		return err
	}
	return v.Render("setup", form)
}

// start answers the form. It asks before it replaces a game that is half played.
func (h handlers) start(v *web.Visit) error {
	bits, err := v.IntField("bits")
	if err != nil {
		return err
	}
	form := setupForm{Bits: int(bits), Mode: guess.Mode(v.Field("mode")), Seed: names.OneLine(v.Field("seed"))}
	game, err := newGame(v, form)
	if err != nil {
		form.Server = v.ServerName()
		return v.RenderRefused(err, "setup", form)
	}
	agreed, err := v.AgreedToReplace()
	if err != nil {
		return err
	}
	old, err := h.load(v)
	if err != nil && !errors.Is(err, session.ErrEnded) {
		return err
	}
	if old.State.HalfPlayed() && old.Ref != agreed {
		return v.AskToReplace(old.Ref, "number trick", Path(v.GuildID), "bits", "mode", "seed")
	}
	if _, err := h.sessions.Start(v.Context(), v.Player(), web.NewSessionID(), game); err != nil {
		return err
	}
	v.StartedGame("guess")
	return v.Redirect(Path(v.GuildID))
}

func newGame(v *web.Visit, form setupForm) (guess.Game, error) {
	seed, err := v.Seed()
	if err != nil {
		return guess.Game{}, err
	}
	game, err := guess.New(form.Bits, form.Mode, uint64(seed))
	if err != nil {
		return guess.Game{}, web.BadRequest("I can't start that game: " + err.Error() + ".")
	}
	return game, nil
}
