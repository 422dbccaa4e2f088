package nonograms

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"recess/games/nonogram"
	"recess/internal/store/storetest"
	"recess/session"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStore(t *testing.T) *Store {
	t.Helper()
	db := storetest.Open(t, storetest.URL(t))
	sessions, err := session.NewStore(t.Context(), db, time.Hour)
	must(t, err)
	return NewStore(db, sessions)
}

// A slow second /nonogram daily can save the board that it read after the first has moved on.
func TestAResultStandsEvenIfAnOlderBoardComesBack(t *testing.T) {
	s, player := newStore(t), session.Player{GuildID: "1", UserID: "2"}
	begun, err := s.StartDaily(t.Context(), player, session.Ref{}, "a")
	must(t, err)
	goal := begun.State.Puzzle.Goal
	black := slices.DeleteFunc(slices.Collect(goal.Cells()), func(c nonogram.Cell) bool { return !goal.Has(c) })
	solve := func(b Board) (Board, error) { return b.Play(nonogram.Move{Fill: black}) }
	_, err = s.Move(t.Context(), player, begun.Ref, solve)
	must(t, err)

	_, err = s.Start(t.Context(), player, "b", begun.State)
	must(t, err)
	_, err = s.Move(t.Context(), player, player.Present(), Board.AskHint)
	must(t, err)
	solvers, err := s.Solvers(t.Context(), "1", begun.State.Day)
	must(t, err)
	if len(solvers) != 1 || solvers[0].Hints != 0 {
		t.Errorf("got %v", solvers)
	}
}

// Boards stay in the database from one version to the next, so this text must always load whole.
func TestTheSavedFormat(t *testing.T) {
	const saved = `{"game":{"puzzle":{"rows":[[2],[1],[]],"columns":[[2],[1]]},` +
		`"black":["10","00","00"],"crosses":["00","01","00"],"moves":2,"hints":1,` +
		`"hint":{"move":{"fill":["B1"]},"text":"Why.","line":{"axis":1,"index":1},"after_moves":2},` +
		`"undos":[{"clear":["A1"]},{"cross":["A2"],"fill":["B2"]}]},` +
		`"seed":0,"day":"2026-12-25",` +
		`"credits":{"catalogue":"a","title":"b","by":"c","copyright":"d","licence":"e"},` +
		`"started":"2026-12-25T10:00:00Z","took":5000000000,"private":true,"row":1,"round":3}`
	var b Board
	must(t, json.Unmarshal([]byte(saved), &b))
	again, err := json.Marshal(b)
	must(t, err)
	if string(again) != saved || !slices.Equal(b.Puzzle.Goal.Rows(), []string{"11", "10", "00"}) {
		t.Errorf("got %s", again)
	}
}

// A player's session can still hold an old puzzle when their attempt at a new one, of the same date, has been made.
func TestAnotherPuzzleOfTheSameDateIsNotSavedAsTheAttempt(t *testing.T) {
	s, player := newStore(t), session.Player{GuildID: "1", UserID: "2"}
	begun, err := s.StartDaily(t.Context(), player, session.Ref{}, "a")
	must(t, err)
	old, err := GenerateBoard(begun.State.Puzzle.Size(), 1)
	must(t, err)
	old.Day = begun.State.Day
	_, err = s.Start(t.Context(), player, "b", old)
	must(t, err)
	_, err = s.Move(t.Context(), player, player.Present(), Board.AskHint)
	must(t, err)

	attempt, _, err := s.Attempt(t.Context(), player)
	must(t, err)
	if attempt.Hints != 0 || !attempt.Puzzle.Goal.Equal(begun.State.Puzzle.Goal) {
		t.Errorf("got %+v", attempt)
	}
}
