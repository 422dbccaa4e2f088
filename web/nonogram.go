package web

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/links"
	"recess/internal/names"
	"recess/session"
)

type nonogramForm struct{ Server, Size, Seed string }

func (s *site) presentBoard(v *visit) (nonograms.Session, error) {
	return s.Nonograms.Load(v.ctx(), v.player(), v.player().Present())
}

// nonogramPage is the visitor's puzzle, or the form that makes one.
func (s *site) nonogramPage(v *visit) error {
	present, err := s.presentBoard(v)
	if errors.Is(err, session.ErrEnded) {
		return s.render(v, "new-nonogram", nonogramForm{Server: s.serverName(v, v.guildID), Size: "10"})
	}
	if err != nil {
		return err
	}
	return s.render(v, "nonogram", pageOfBoard(s.serverName(v, v.guildID), present))
}

func (s *site) startNonogram(v *visit) error {
	board, err := inHeavyTurn(s, v, func() (nonograms.Board, error) { return boardFrom(v) })
	if err != nil {
		form := nonogramForm{Server: s.serverName(v, v.guildID), Size: names.Line(v.field("size")), Seed: names.Line(v.field("seed"))}
		return s.renderForm(v, err, "new-nonogram", form)
	}
	agreed, err := v.agreedToLose()
	if err != nil {
		return err
	}
	_, err = s.Nonograms.Replace(v.ctx(), v.player(), agreed, newSessionID(), board)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		return s.askToReplace(v, unfinished.Ref, "nonogram", links.Nonogram(v.guildID), "size", "seed")
	}
	if err != nil {
		return err
	}
	v.started = "nonogram"
	return v.goTo(links.Nonogram(v.guildID))
}

func boardFrom(v *visit) (nonograms.Board, error) {
	seed, err := v.seed()
	if err != nil {
		return nonograms.Board{}, err
	}
	size, ok := nonogram.ParseSize(v.field("size"))
	if !ok {
		return nonograms.Board{}, badRequest("That is not a size. Type a width and a height, such as 10x15, or one number for a square.")
	}
	board, err := nonograms.Generated(size, seed)
	if err != nil {
		return board, badRequest(fmt.Sprintf("There is no puzzle of that size: %v.", err))
	}
	return board, nil
}

func (s *site) nonogramState(v *visit) error {
	present, err := s.presentBoard(v)
	if err != nil {
		return err
	}
	return sendJSON(v, viewOfBoard(present))
}

func (s *site) markCells(v *visit) error {
	mark, known := map[string]nonogram.Mark{"fill": nonogram.Fill, "cross": nonogram.Cross, "clear": nonogram.Clear}[v.field("mark")]
	if !known {
		return badRequest("A mark is fill, cross or clear.")
	}
	return s.sendAfter(v, s.freeMove(v), func(b nonograms.Board) (nonograms.Board, error) {
		cells, err := nonogram.ParseCells(v.field("cells"), b.Puzzle.Size())
		if err != nil || len(cells) == 0 {
			return b, badRequest("Those cells are not on this board. Nothing was changed.")
		}
		return b.Play(nonogram.Move{}.Add(mark, cells...))
	})
}

func (s *site) hint(v *visit) error { return s.sendAfter(v, s.freeMove(v), nonograms.Board.AskHint) }

func (s *site) undo(v *visit) error { return s.sendAfter(v, s.Nonograms.Turn, nonograms.Board.Undo) }

type (
	boardMove = func(nonograms.Board) (nonograms.Board, error)
	// saveBoard is a session's Turn or Move.
	saveBoard = func(context.Context, session.Player, session.Ref, boardMove) (nonograms.Session, error)
)

// freeMove applies to the present board. A script that repeats its requests sends "once", which ties the
// move to its revision. Otherwise an attempt that arrived late could overwrite the moves after it.
func (s *site) freeMove(v *visit) saveBoard {
	if v.field("once") != "" {
		return s.Nonograms.Turn
	}
	return s.Nonograms.Move
}

func (s *site) sendAfter(v *visit, save saveBoard, move boardMove) error {
	present, err := s.moveOnBoard(v, save, move)
	if err != nil {
		return err
	}
	if present.Stale {
		v.markStale()
	}
	return sendJSON(v, viewOfBoard(present))
}

// moveOnBoard checks the round, because Play again keeps the session, and a free move has no revision to go stale.
func (s *site) moveOnBoard(v *visit, save saveBoard, move boardMove) (nonograms.Session, error) {
	ref, err := v.shown()
	if err != nil {
		return nonograms.Session{}, err
	}
	present, err := save(v.ctx(), v.player(), ref, func(b nonograms.Board) (nonograms.Board, error) {
		if !isOfRound(v, b) {
			return b, session.ErrReplaced
		}
		return move(b)
	})
	if errors.Is(err, nonogram.ErrSolved) {
		return s.Nonograms.Load(v.ctx(), v.player(), ref)
	}
	return present, err
}

func isOfRound(v *visit, b nonograms.Board) bool { return v.field("round") == strconv.Itoa(b.Round) }

func (s *site) nonogramAgain(v *visit) error {
	_, err := s.moveOnBoard(v, s.Nonograms.Turn, func(b nonograms.Board) (nonograms.Board, error) {
		if !b.Solved() {
			return b, badRequest("This puzzle is not solved yet. Quit it to start another.")
		}
		v.started = "nonogram"
		return inHeavyTurn(s, v, b.Again)
	})
	if err != nil {
		return err
	}
	return v.goTo(links.Nonogram(v.guildID))
}

func (s *site) quitNonogram(v *visit) error {
	switch present, err := s.presentBoard(v); {
	case err == nil && !isOfRound(v, present.State):
		return session.ErrReplaced
	case err != nil && !errors.Is(err, session.ErrEnded):
		return err
	}
	return quit(v, s.Nonograms.Game, links.Nonogram(v.guildID))
}
