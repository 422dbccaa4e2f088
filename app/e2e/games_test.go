package e2e

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"time"

	"recess/games/garden"
	"recess/games/guess"
	"recess/games/nonogram/nonograms"
	"recess/games/pet"
	"recess/games/race/races"
	"recess/games/race/racetest"
	"recess/internal/store"
)

// game is an endless script of moves, each of which leaves its mark in the database.
type game struct {
	name string
	// move makes the nth move. The first, number 0, starts the game.
	move func(ctx context.Context, s *student, n int) error
	// countSaved counts a user's moves in the database, and fails if a move is half made.
	// It is nil for a game that saves nothing.
	countSaved func(ctx context.Context, db *sql.DB, userID string) (int, error)
	// show is the command that a player uses after a reply was lost. If it is empty, the player repeats the move.
	show string
}

func allGames() []game {
	return []game{
		guessing(), bracket(), tournament(), petCare(), smallNonogram(), dailyNonogram(), racing(), gardening(),
	}
}

// movesInDatabase is countSaved, with 0 for a game that has not been started.
func (g game) movesInDatabase(ctx context.Context, db *sql.DB, userID string) (int, error) {
	moves, err := g.countSaved(ctx, db, userID)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return moves, err
}

func halfMadeError(format string, args ...any) error {
	return fmt.Errorf("a move is half made: "+format, args...)
}

const selectSession = `SELECT revision, state FROM sessions WHERE user_id = $1`

func guessing() game {
	round := []string{"Play again", "Yes", "No", "No", "Yes", "Yes"}
	return game{
		name: "guess",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, "/guess")
			}
			return s.press(ctx, round[n%len(round)])
		},
		countSaved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			var revision int
			var state guess.Game
			if err := db.QueryRowContext(ctx, selectSession, userID).Scan(&revision, store.AsJSON(&state)); err != nil {
				return 0, err
			}
			if len(state.Answers) != revision%len(round) {
				return 0, halfMadeError("%d answers at revision %d", len(state.Answers), revision)
			}
			return revision + 1, nil
		},
	}
}

func bracket() game {
	return game{name: "bracket", move: func(ctx context.Context, s *student, n int) error {
		return s.run(ctx, "/bracket "+strconv.Itoa(2<<(n%8)))
	}}
}

func tournament() game {
	return game{
		name: "tournament", show: "/tournament show",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, "/tournament create Cup of "+s.User.Handle)
			}
			return s.press(ctx, []string{"Leave", "Join"}[n%2])
		},
		countSaved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			const query = `
				SELECT revision, (SELECT count(*) FROM tournament_entrants WHERE tournament_id = id)
				FROM tournaments WHERE creator_user_id = $1`
			var revision, entrants int
			if err := db.QueryRowContext(ctx, query, userID).Scan(&revision, &entrants); err != nil {
				return 0, err
			}
			if entrants != revision%2 {
				return 0, halfMadeError("%d entrants at revision %d", entrants, revision)
			}
			return revision + 1, nil
		},
	}
}

func petCare() game {
	return game{
		name: "pet", show: "/pet status",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, "/pet adopt tiger Springy")
			}
			return s.press(ctx, "Read")
		},
		countSaved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			const query = `SELECT kind, intelligence FROM pet_owners LEFT JOIN pets USING (user_id) WHERE user_id = $1`
			var kind sql.Null[pet.Kind]
			var intelligence sql.NullFloat64
			if err := db.QueryRowContext(ctx, query, userID).Scan(&kind, &intelligence); err != nil {
				return 0, err
			}
			traits, hasPet := kind.V.Traits()
			if !hasPet {
				return 0, halfMadeError("an owner has no pet")
			}
			return 1 + pet.ReadsLeft(traits.Intelligence) - pet.ReadsLeft(intelligence.Float64), nil
		},
	}
}

func smallNonogram() game {
	return game{
		name: "nonogram", show: "/nonogram show",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, "/nonogram play 5 seed:1")
			}
			return s.press(ctx, "A1")
		},
		countSaved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			var revision int
			var board nonograms.Board
			if err := db.QueryRowContext(ctx, selectSession, userID).Scan(&revision, store.AsJSON(&board)); err != nil {
				return 0, err
			}
			if board.Moves != revision {
				return 0, halfMadeError("%d moves at revision %d", board.Moves, revision)
			}
			return revision + 1, nil
		},
	}
}

func dailyNonogram() game {
	return game{
		name: "daily nonogram", show: "/nonogram show",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, "/nonogram daily")
			}
			return s.run(ctx, "/nonogram move A1 mark:"+[]string{"cross", "fill"}[n%2])
		},
		countSaved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			const query = `
				SELECT state, coalesce(board, '{}')
				FROM sessions LEFT JOIN nonogram_attempts USING (user_id) WHERE user_id = $1`
			var board, attempt nonograms.Board
			err := db.QueryRowContext(ctx, query, userID).Scan(store.AsJSON(&board), store.AsJSON(&attempt))
			if err != nil {
				return 0, err
			}
			attemptMatches := attempt.Day == board.Day && attempt.Moves == board.Moves
			if board.Day == time.Now().UTC().Format(time.DateOnly) && !attemptMatches {
				return 0, halfMadeError("%d moves in the session, and %d in the attempt of %q",
					board.Moves, attempt.Moves, attempt.Day)
			}
			return board.Moves + 1, nil
		},
	}
}

func racing() game {
	lap := racetest.OvalLap()
	round := append([]string{"Race again"}, lap...)
	return game{
		name: "race",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, racetest.OvalRace)
			}
			return s.press(ctx, round[n%len(round)])
		},
		countSaved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			const query = `
				SELECT revision, state, EXISTS (SELECT 1 FROM race_bests WHERE user_id = $1)
				FROM sessions WHERE user_id = $1`
			var revision int
			var entry races.Entry
			var hasBest bool
			err := db.QueryRowContext(ctx, query, userID).Scan(&revision, store.AsJSON(&entry), &hasBest)
			if err != nil {
				return 0, err
			}
			turns := entry.Race.Player().Turns()
			hasFinishedALap := revision >= len(lap)
			if turns != revision%len(round) || hasBest != hasFinishedALap {
				return 0, halfMadeError("turn %d at revision %d, and a best lap is %t", turns, revision, hasBest)
			}
			return revision + 1, nil
		},
	}
}

func gardening() game {
	return game{
		name: "garden", show: "/garden show",
		move: func(ctx context.Context, s *student, n int) error {
			switch n {
			case 0:
				return s.run(ctx, "/garden new Yard 12 8")
			case 1:
				return s.run(ctx, "/garden add flowerbed x:1 y:0")
			}
			return s.run(ctx, fmt.Sprintf("/garden move flowerbed %d 0", n%10))
		},
		countSaved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			const query = `SELECT revision, plan FROM gardens WHERE user_id = $1`
			var revision int
			var plan garden.Garden
			if err := db.QueryRowContext(ctx, query, userID).Scan(&revision, store.AsJSON(&plan)); err != nil {
				return 0, err
			}
			bed, _ := plan.Item(1)
			if bed.At.X != garden.Length(revision%10)*garden.Metre {
				return 0, halfMadeError("the bed is at %v at revision %d", bed.At, revision)
			}
			return revision + 1, nil
		},
	}
}
