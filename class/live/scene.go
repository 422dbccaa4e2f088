package live

import (
	"context"
	"fmt"
	"slices"

	"recess/internal/store"
)

// Tally counts the answers to one vote, by choice.
type Tally map[int]int

// Total is how many members answered.
func (t Tally) Total() (total int) {
	for _, count := range t {
		total += count
	}
	return total
}

// Sheet is one member's answers.
type Sheet struct {
	UserID, Username string
	// Choices are by vote.
	Choices map[int]int
}

// Sheets has a Sheet for each member who has answered.
type Sheets []Sheet

// Tally counts the answers to a vote.
func (sheets Sheets) Tally(vote int) Tally {
	tally := Tally{}
	for _, sheet := range sheets {
		if choice, hasAnswered := sheet.Choices[vote]; hasAnswered {
			tally[choice]++
		}
	}
	return tally
}

// Scene is a round with its answers, which is all that a view needs.
type Scene struct {
	Round
	Sheets
	answeredVotes []int
}

// Counts reports whether a vote of a round that has ended is fair to mark: someone has answered it, and it was not
// cut short. If deletions have left no other vote, that one counts after all, so that a score is out of something.
func (s Scene) Counts(vote int) bool {
	isCutShort := s.IsCutShort && vote == s.Vote && len(s.answeredVotes) > 1
	return slices.Contains(s.answeredVotes, vote) && !isCutShort
}

// Scene reads the room's answers: those to the last two votes while the round runs, and then all of them.
func (s *Store) Scene(ctx context.Context, r Round) (Scene, error) {
	if r.HasEnded() {
		return loadScene(ctx, s.db.Reports, r, `round_id = $1`, r.ID)
	}
	sheets, err := loadSheets(ctx, s.db, `round_id = $1 AND vote >= $2`, r.ID, r.Vote-1)
	return Scene{Round: r, Sheets: sheets}, err
}

// OwnScene reads a round with the Sheet of one member, if they have one. It fails with ErrNoRound.
func (s *Store) OwnScene(ctx context.Context, guildID, id, userID string) (scene Scene, err error) {
	err = store.RunShortStatement(ctx, s.db, func(ctx context.Context, db store.Querier) error {
		r, err := loadRound(ctx, db, guildID, id)
		if err != nil {
			return err
		}
		scene, err = loadScene(ctx, db, r, `user_id = $1 AND round_id = $2`, userID, id)
		return err
	})
	return scene, err
}

func loadScene(ctx context.Context, db store.Querier, r Round, condition string, args ...any) (Scene, error) {
	sheets, err := loadSheets(ctx, db, condition, args...)
	if err != nil {
		return Scene{}, err
	}
	rows, err := db.QueryContext(ctx, `
		SELECT vote FROM live_votes v WHERE round_id = $1
			AND EXISTS (SELECT 1 FROM live_answers a WHERE a.round_id = v.round_id AND a.vote = v.vote)`, r.ID)
	if err != nil {
		return Scene{}, fmt.Errorf("list a round's votes: %w", err)
	}
	votes, err := store.Collect(rows, func(vote *int) []any { return []any{vote} })
	return Scene{Round: r, Sheets: sheets, answeredVotes: votes}, err
}

func loadSheets(ctx context.Context, db store.Querier, condition string, args ...any) (Sheets, error) {
	rows, err := db.QueryContext(ctx,
		`SELECT user_id, username, vote, choice FROM live_answers WHERE `+condition, args...)
	if err != nil {
		return nil, fmt.Errorf("read a round's answers: %w", err)
	}
	answers, err := store.Collect(rows, func(a *Answer) []any {
		return []any{&a.UserID, &a.Username, &a.Vote, &a.Choice}
	})
	var sheets Sheets
	choicesOf := map[string]map[int]int{}
	for _, a := range answers {
		if choicesOf[a.UserID] == nil {
			choicesOf[a.UserID] = map[int]int{}
			sheets = append(sheets, Sheet{UserID: a.UserID, Username: a.Username, Choices: choicesOf[a.UserID]})
		}
		choicesOf[a.UserID][a.Vote] = a.Choice
	}
	return sheets, err
}
