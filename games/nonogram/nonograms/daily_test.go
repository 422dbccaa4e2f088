package nonograms

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"recess/games/nonogram"
	"recess/games/nonogram/pictures"
	"recess/internal/store"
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
		`"subject":"a key","picture":4,"from_image":true,"changed":2,` +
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

// An earlier release stored a day's puzzle of blobs, with no picture. Its players and its ranking depend on it.
func TestADayKeepsItsBlobsAndTheNextDaysAreDifferentPictures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, player := newStore(t), session.Player{GuildID: "1", UserID: "2"}
		blobs, err := GenerateBoard(nonogram.Size{Width: 10, Height: 10}, 1)
		must(t, err)
		_, err = store.ExecInTx(t.Context(), s.db,
			`INSERT INTO nonogram_dailies (guild_id, day, puzzle) VALUES ('1', '2000-01-01', $1)`,
			store.AsJSON(&blobs.Puzzle))
		must(t, err)
		seen := map[pictures.Number]bool{}
		for day := range 40 {
			begun, err := s.StartDaily(t.Context(), player, session.Ref{}, strconv.Itoa(day))
			must(t, err)
			classmate, err := s.StartDaily(t.Context(), session.Player{GuildID: "1", UserID: "3"}, session.Ref{}, "a")
			must(t, err)
			b, isOld := begun.State, day == 0
			if b.IsPicture() == isOld || b.Puzzle.Goal.Equal(blobs.Puzzle.Goal) != isOld || seen[b.Picture] {
				t.Fatalf("day %d has picture %d: %q", day, b.Picture, b.Puzzle.Goal.Rows())
			}
			if classmate.State.Picture != b.Picture || !classmate.State.Puzzle.Goal.Equal(b.Puzzle.Goal) {
				t.Fatalf("day %d has two puzzles", day)
			}
			seen[b.Picture] = true
			<-time.After(24 * time.Hour)
			must(t, s.deletePastDays(t.Context()))
		}
	})
}

func TestServersDealTheirDailiesInOrdersOfTheirOwn(t *testing.T) {
	s, seen := newStore(t), map[pictures.Number]bool{}
	for server := range 8 {
		player := session.Player{GuildID: strconv.Itoa(server), UserID: "2"}
		begun, err := s.StartDaily(t.Context(), player, session.Ref{}, "a")
		must(t, err)
		seen[begun.State.Picture] = true
	}
	if len(seen) == 1 {
		t.Error("eight servers began with one picture")
	}
}

func TestAPuzzleIsTheDailyIfItIsStillSoInAnyServer(t *testing.T) {
	s := newStore(t)
	begun, err := s.StartDaily(t.Context(), session.Player{GuildID: "2", UserID: "2"}, session.Ref{}, "a")
	must(t, err)
	for _, server := range []string{"1", "3"} {
		_, err = store.ExecInTx(t.Context(), s.db,
			`INSERT INTO nonogram_dailies (guild_id, day, puzzle) VALUES ($1, '1999-01-01', $2)`,
			server, store.AsJSON(&begun.State.Puzzle))
		must(t, err)
	}
	if isDaily, err := s.isDaily(t.Context(), begun.State.Puzzle); !isDaily || err != nil {
		t.Errorf("got %v, %v", isDaily, err)
	}
}
