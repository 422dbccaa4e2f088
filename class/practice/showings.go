// Package practice stores the questions that each member is shown, and their progress in each topic.
//
// A question is stored whole when it is shown. So its buttons hold no answer, and it is marked as it was asked,
// whatever has since become of the game that it came from. An answer and the progress that it makes are committed
// together.
package practice

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"recess/internal/quiz"
	"recess/internal/store"
	"recess/session"
)

// MaxShowings is how many of a member's latest questions in a server are kept, and so can still be answered.
const MaxShowings = 20

// ErrClosed refuses an answer to a question that is no longer kept, or that was never the member's.
var ErrClosed = errors.New("the question has closed")

// ErrNoOption refuses an answer that is none of the options.
var ErrNoOption = errors.New("the question has no such option")

// Source says where a question came from. It is stored.
type Source string

// The sources of a question.
const (
	AskedTopic  Source = "asked"  // the member named the topic
	PickedTopic Source = "picked" // Progress.Next chose the topic
	OwnGame     Source = "game"   // the question is about one game, so its seed alone cannot replay it
)

// Showing is one question, as it was shown to one member.
type Showing struct {
	ID       string
	Source   Source
	Seed     int64
	Question quiz.Question
}

// Result is a showing with the answer that counts.
type Result struct {
	Showing
	// Choice is the index of the option that the member picked first.
	Choice int
	// IsRepeat is true if the question had been answered already, so that nothing was changed.
	IsRepeat bool
}

// IsCorrect reports whether the first answer was the right one.
func (r Result) IsCorrect() bool { return r.Choice == r.Question.Answer }

// Store keeps the showings and the progress of every member.
type Store struct {
	db   *store.DB
	bank quiz.Bank
}

// NewStore uses a migrated database, and asks the questions of a bank.
func NewStore(db *store.DB, bank quiz.Bank) Store { return Store{db: db, bank: bank} }

// Show saves a question before the member sees it, and forgets their oldest beyond MaxShowings.
func (s Store) Show(ctx context.Context, member session.Player, showing Showing) error {
	return store.InServer(ctx, s.db, member.GuildID, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			DELETE FROM practice_showings WHERE guild_id = $1 AND user_id = $2 AND id NOT IN (
				SELECT id FROM practice_showings WHERE guild_id = $1 AND user_id = $2
				ORDER BY shown_at DESC, id DESC LIMIT $3)`,
			member.GuildID, member.UserID, MaxShowings-1)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO practice_showings (id, guild_id, user_id, topic, source, seed, question, shown_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			showing.ID, member.GuildID, member.UserID, string(showing.Question.Topic), string(showing.Source),
			showing.Seed, store.AsJSON(&showing.Question), store.Millis(time.Now()))
		return err
	})
}

// Answer marks a showing, and adds the result to the member's progress. Only the first answer counts: a later one
// gets the first one's result. It fails with ErrClosed or ErrNoOption.
func (s Store) Answer(ctx context.Context, member session.Player, id string, choice int) (result Result, err error) {
	err = store.InServer(ctx, s.db, member.GuildID, func(tx *sql.Tx) error {
		result, err = loadShowing(ctx, tx, member, id)
		if err != nil {
			return err
		}
		if result.IsRepeat {
			return nil
		}
		if choice < 0 || choice >= len(result.Question.Options) {
			return ErrNoOption
		}
		result.Choice = choice
		_, err = tx.ExecContext(ctx, `UPDATE practice_showings SET choice = $2 WHERE id = $1`, id, choice)
		if err != nil {
			return err
		}
		return addToProgress(ctx, tx, member, result)
	})
	return result, err
}

// Find returns one of a member's showings, and their answer or nil. It fails with ErrClosed.
func (s Store) Find(ctx context.Context, member session.Player, id string) (_ Showing, choice *int, _ error) {
	result, err := loadShowing(ctx, s.db, member, id)
	if result.IsRepeat {
		choice = &result.Choice
	}
	return result.Showing, choice, err
}

// loadShowing reads one of a member's showings, with any answer that it already has.
func loadShowing(ctx context.Context, db store.Querier, member session.Player, id string) (Result, error) {
	r := Result{Showing: Showing{ID: id}}
	var choice sql.Null[int]
	err := db.QueryRowContext(ctx, `
		SELECT source, seed, question, choice FROM practice_showings WHERE id = $1 AND guild_id = $2 AND user_id = $3`,
		id, member.GuildID, member.UserID).Scan(&r.Source, &r.Seed, store.AsJSON(&r.Question), &choice)
	if errors.Is(err, sql.ErrNoRows) {
		return Result{}, ErrClosed
	}
	r.Choice, r.IsRepeat = choice.V, choice.Valid
	return r, err
}
