package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"recess/internal/quiz"
	"recess/internal/store"
	"recess/session"
)

// maxMisses limits how long old mistakes are held against a topic: this many right answers always clear it.
const maxMisses = 5

// Score is how a member has done in one topic.
type Score struct {
	Topic          quiz.Topic
	Tried, Correct int
	// Misses rises by one with each wrong answer, up to maxMisses, and falls by one with each right answer.
	Misses     int
	AnsweredAt time.Time
}

func (s Score) after(isCorrect bool, now time.Time) Score {
	s.Tried++
	s.AnsweredAt = now
	if isCorrect {
		s.Correct++
		s.Misses = max(s.Misses-1, 0)
	} else {
		s.Misses = min(s.Misses+1, maxMisses)
	}
	return s
}

// Progress has a member's score in every topic, in the order of quiz.Topics.
type Progress []Score

// In returns the score in one topic.
func (p Progress) In(topic quiz.Topic) Score {
	for _, score := range p {
		if score.Topic == topic {
			return score
		}
	}
	return Score{Topic: topic}
}

// Next picks the topic to practise: the one with the most misses, and of equals the latest. With no misses, it is
// the first topic that is not yet tried, or else the one that has waited longest.
func (p Progress) Next() Score {
	weakest := slices.MaxFunc(p, func(a, b Score) int {
		return cmp.Or(cmp.Compare(a.Misses, b.Misses), a.AnsweredAt.Compare(b.AnsweredAt))
	})
	if weakest.Misses > 0 {
		return weakest
	}
	// A topic that is not yet tried has the zero time, which is the earliest.
	return slices.MinFunc(p, func(a, b Score) int { return a.AnsweredAt.Compare(b.AnsweredAt) })
}

// Progress reads a member's scores in a server.
func (s Store) Progress(ctx context.Context, member session.Player) (Progress, error) {
	return readProgress(ctx, s.db, member)
}

func readProgress(ctx context.Context, db store.Querier, member session.Player) (Progress, error) {
	rows, err := db.QueryContext(ctx, `
		SELECT topic, tried, correct, misses, answered_at FROM practice_progress WHERE guild_id = $1 AND user_id = $2`,
		member.GuildID, member.UserID)
	if err != nil {
		return nil, err
	}
	stored, err := store.Collect(rows, func(s *Score) []any {
		return []any{&s.Topic, &s.Tried, &s.Correct, &s.Misses, (*store.Millis)(&s.AnsweredAt)}
	})
	if err != nil {
		return nil, err
	}
	var progress Progress
	for _, topic := range quiz.Topics() {
		progress = append(progress, Progress(stored).In(topic))
	}
	return progress, nil
}

func addToProgress(ctx context.Context, tx *sql.Tx, member session.Player, result Result) error {
	progress, err := readProgress(ctx, tx, member)
	if err != nil {
		return err
	}
	s := progress.In(result.Question.Topic).after(result.IsCorrect(), time.Now())
	_, err = tx.ExecContext(ctx, `
		INSERT INTO practice_progress (guild_id, user_id, topic, tried, correct, misses, answered_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (guild_id, user_id, topic) DO UPDATE SET tried = $4, correct = $5, misses = $6, answered_at = $7`,
		member.GuildID, member.UserID, string(s.Topic), s.Tried, s.Correct, s.Misses, store.Millis(s.AnsweredAt))
	return err
}
