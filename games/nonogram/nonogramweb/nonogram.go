package nonogramweb

import (
	"context"
	"errors"
	"strconv"

	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/pictures"
	"recess/internal/names"
	"recess/session"
	"recess/web"
)

// pictureKind is the field "kind" of a form that asks for a picture. Any other form gets random blobs.
const pictureKind = "picture"

type nonogramForm struct {
	Server, Size, Seed string
	IsRandom           bool
}

func (h handlers) loadBoard(v *web.Visit) (nonograms.Session, error) {
	return h.nonograms.Load(v.Context(), v.Player(), v.Player().Present())
}

// nonogramPage shows the visitor's puzzle, or else the form that makes a puzzle.
func (h handlers) nonogramPage(v *web.Visit) error {
	present, err := h.loadBoard(v)
	if errors.Is(err, session.ErrEnded) {
		return v.Render("new-nonogram", nonogramForm{Server: v.ServerName(), Size: strconv.Itoa(pictures.DefaultSide)})
	}
	if err != nil {
		return err
	}
	today, err := h.nonograms.Today(v.Context(), v.GuildID)
	if err != nil {
		return err
	}
	present.State, err = h.nonograms.WithCredits(v.Context(), present.State)
	if err != nil {
		return err
	}
	page := pageOfBoard(v.ServerName(), present, today)
	if present.State.Solved() {
		return h.showSolved(v, page, today)
	}
	return v.Render("nonogram", page)
}

func (h handlers) startNonogram(v *web.Visit) error {
	board, err := web.RunHeavy(v, func() (nonograms.Board, error) { return generateBoard(v) })
	if err != nil {
		form := nonogramForm{
			Server:   v.ServerName(),
			Size:     names.OneLine(v.Field("size")),
			Seed:     names.OneLine(v.Field("seed")),
			IsRandom: v.Field("kind") != pictureKind,
		}
		return v.RenderRefused(err, "new-nonogram", form)
	}
	agreed, err := v.AgreedToReplace()
	if err != nil {
		return err
	}
	_, err = h.nonograms.Replace(v.Context(), v.Player(), agreed, web.NewSessionID(), board)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		return v.AskToReplace(unfinished.Ref, "nonogram", Path(v.GuildID), "kind", "size", "seed")
	}
	if err != nil {
		return err
	}
	v.StartedGame("nonogram")
	return v.Redirect(Path(v.GuildID))
}

func generateBoard(v *web.Visit) (nonograms.Board, error) {
	seed, err := v.Seed()
	if err != nil {
		return nonograms.Board{}, err
	}
	if v.Field("kind") == pictureKind {
		return nonograms.PictureOfTypedSize(v.Field("size"), seed)
	}
	return nonograms.GenerateOfTypedSize(v.Field("size"), seed)
}

func (h handlers) sendState(v *web.Visit) error {
	present, err := h.loadBoard(v)
	if err != nil {
		return err
	}
	return web.SendJSON(v, viewOfSession(present))
}

func (h handlers) markCells(v *web.Visit) error {
	return h.moveAndSend(v, h.saverForFreeMove(v), func(b nonograms.Board) (nonograms.Board, error) {
		return playStroke(v, b)
	})
}

func (h handlers) hint(v *web.Visit) error {
	return h.moveAndSend(v, h.saverForFreeMove(v), nonograms.Board.AskHint)
}

func (h handlers) undo(v *web.Visit) error {
	return h.moveAndSend(v, h.nonograms.Turn, nonograms.Board.Undo)
}

type (
	boardMove = func(nonograms.Board) (nonograms.Board, error)
	// saveBoard is a session's Turn or Move.
	saveBoard = func(context.Context, session.Player, session.Ref, boardMove) (nonograms.Session, error)
)

// saverForFreeMove picks how to save a mark or a hint, which normally applies to the present board.
// A script that repeats its requests sends "once", which ties the move to its revision.
// Otherwise an attempt that arrived late could overwrite the moves after it.
func (h handlers) saverForFreeMove(v *web.Visit) saveBoard {
	if v.Field("once") != "" {
		return h.nonograms.Turn
	}
	return h.nonograms.Move
}

// moveAndSend applies a move, and answers the script with the present board.
func (h handlers) moveAndSend(v *web.Visit, save saveBoard, move boardMove) error {
	present, err := h.applyMove(v, save, move)
	if err != nil {
		return err
	}
	if present.Stale {
		v.MarkStale()
	}
	return web.SendJSON(v, viewOfSession(present))
}

// applyMove applies a move, and returns the present board.
// It checks the round, because Play again keeps the session, and a free move has no revision to go stale.
func (h handlers) applyMove(v *web.Visit, save saveBoard, move boardMove) (nonograms.Session, error) {
	ref, err := v.ShownSession()
	if err != nil {
		return nonograms.Session{}, err
	}
	present, err := save(v.Context(), v.Player(), ref, func(b nonograms.Board) (nonograms.Board, error) {
		if !isShownRound(v, b) {
			return b, session.ErrReplaced
		}
		return move(b)
	})
	if errors.Is(err, nonogram.ErrSolved) {
		return h.nonograms.Load(v.Context(), v.Player(), ref)
	}
	return present, err
}

func isShownRound(v *web.Visit, b nonograms.Board) bool {
	return v.Field("round") == strconv.Itoa(b.Round)
}

func (h handlers) playAgain(v *web.Visit) error {
	_, err := h.applyMove(v, h.nonograms.Turn, func(b nonograms.Board) (nonograms.Board, error) {
		if !b.Solved() {
			return b, web.BadRequest("This puzzle is not solved yet. Quit it to start another.")
		}
		v.StartedGame("nonogram")
		return web.RunHeavy(v, b.Again)
	})
	if err != nil {
		return err
	}
	return v.Redirect(Path(v.GuildID))
}

func (h handlers) quitNonogram(v *web.Visit) error {
	switch present, err := h.loadBoard(v); {
	case errors.Is(err, session.ErrEnded): // Quit allows for a game that has gone
	case err != nil:
		return err
	case !isShownRound(v, present.State):
		return session.ErrReplaced
	}
	return web.Quit(v, h.nonograms.Game, Path(v.GuildID))
}
