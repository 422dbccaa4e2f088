package e2e

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"

	"recess/bot/bottest"
	"recess/games/garden"
	"recess/games/guess"
	"recess/games/nonogram/nonograms"
	"recess/games/pet"
	"recess/games/race/races"
	"recess/internal/store"
)

// game is an endless script of moves, each of which leaves its mark in the database.
type game struct {
	name string
	// move makes the nth move. The first, number 0, starts the game.
	move func(ctx context.Context, s *student, n int) error
	// saved counts a user's moves in the database, and fails if one is half made. It is nil for a game that saves nothing.
	saved func(ctx context.Context, db *sql.DB, userID string) (int, error)
	// show is the command that a player uses after a reply was lost. Without one, they do the same again.
	show string
}

func everyGame() []game {
	return []game{guessing(), bracket(), tournament(), petCare(), smallNonogram(), dailyNonogram(), racing(), gardening()}
}

func halfMade(format string, args ...any) error {
	return fmt.Errorf("a move is half made: "+format, args...)
}

func guessing() game {
	const round = 6 // five answers, and Play again
	return game{
		name: "guess",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, "/guess")
			}
			return s.press(ctx, [round]string{"Play again", "Yes", "No", "No", "Yes", "Yes"}[n%round])
		},
		saved: func(ctx context.Context, db *sql.DB, userID string) (revision int, err error) {
			var state guess.Game
			err = db.QueryRowContext(ctx, `SELECT revision, state FROM sessions WHERE user_id = $1`, userID).Scan(&revision, store.AsJSON(&state))
			if err == nil && len(state.Answers) != revision%round {
				err = halfMade("%d answers at revision %d", len(state.Answers), revision)
			}
			return revision + 1, err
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
		saved: func(ctx context.Context, db *sql.DB, userID string) (revision int, err error) {
			var entrants int
			err = db.QueryRowContext(ctx, `
				SELECT revision, (SELECT count(*) FROM tournament_entrants WHERE tournament_id = id)
				FROM tournaments WHERE creator_user_id = $1`, userID).Scan(&revision, &entrants)
			if err == nil && entrants != revision%2 {
				err = halfMade("%d entrants at revision %d", entrants, revision)
			}
			return revision + 1, err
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
		saved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			var kind sql.Null[pet.Kind]
			var intelligence sql.NullFloat64
			err := db.QueryRowContext(ctx, `SELECT kind, intelligence FROM pet_owners LEFT JOIN pets USING (user_id) WHERE user_id = $1`, userID).Scan(&kind, &intelligence)
			if err != nil {
				return 0, err
			}
			traits, hasPet := kind.V.Traits()
			if !hasPet {
				return 0, halfMade("an owner has no pet")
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
		saved: func(ctx context.Context, db *sql.DB, userID string) (revision int, err error) {
			var board nonograms.Board
			err = db.QueryRowContext(ctx, `SELECT revision, state FROM sessions WHERE user_id = $1`, userID).Scan(&revision, store.AsJSON(&board))
			if err == nil && board.Moves != revision {
				err = halfMade("%d moves at revision %d", board.Moves, revision)
			}
			return revision + 1, err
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
		saved: func(ctx context.Context, db *sql.DB, userID string) (int, error) {
			var board, attempt nonograms.Board
			err := db.QueryRowContext(ctx, `
				SELECT state, coalesce(board, '{}') FROM sessions LEFT JOIN nonogram_attempts USING (user_id) WHERE user_id = $1`,
				userID).Scan(store.AsJSON(&board), store.AsJSON(&attempt))
			if err == nil && board.Day == nonograms.Today() && (attempt.Day != board.Day || attempt.Moves != board.Moves) {
				err = halfMade("%d moves in the session, and %d in the attempt of %q", board.Moves, attempt.Moves, attempt.Day)
			}
			return board.Moves + 1, err
		},
	}
}

func racing() game {
	round := append([]string{"Race again"}, bottest.OvalLap()...)
	return game{
		name: "race",
		move: func(ctx context.Context, s *student, n int) error {
			if n == 0 {
				return s.run(ctx, bottest.OvalRace)
			}
			return s.press(ctx, round[n%len(round)])
		},
		saved: func(ctx context.Context, db *sql.DB, userID string) (revision int, err error) {
			var entry races.Entry
			var hasBest bool
			err = db.QueryRowContext(ctx, `
				SELECT revision, state, EXISTS (SELECT 1 FROM race_bests WHERE user_id = $1) FROM sessions WHERE user_id = $1`,
				userID).Scan(&revision, store.AsJSON(&entry), &hasBest)
			if lap := len(round) - 1; err == nil && (entry.Race.Player().Turns() != revision%len(round) || hasBest != (revision >= lap)) {
				err = halfMade("turn %d at revision %d, and a best lap is %t", entry.Race.Player().Turns(), revision, hasBest)
			}
			return revision + 1, err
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
		saved: func(ctx context.Context, db *sql.DB, userID string) (revision int, err error) {
			var plan garden.Garden
			err = db.QueryRowContext(ctx, `SELECT revision, plan FROM gardens WHERE user_id = $1`, userID).Scan(&revision, store.AsJSON(&plan))
			if bed, _ := plan.Item(1); err == nil && bed.At.X != garden.Length(revision%10)*garden.Metre {
				err = halfMade("the bed is at %v at revision %d", bed.At, revision)
			}
			return revision + 1, err
		},
	}
}

// movesIn is saved, with 0 for a game that has not been started.
func (g game) movesIn(ctx context.Context, db *sql.DB, userID string) (int, error) {
	moves, err := g.saved(ctx, db, userID)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return moves, err
}
