package homework

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// The refusals of a move.
var (
	// ErrStale means that a move no longer fits the work, because it was made in an older state.
	ErrStale = errors.New("the work has moved on")
	// ErrNoWork means that a member has not started an assignment, or has deleted their work on it.
	ErrNoWork = errors.New("the member has no work on the assignment")
)

// WorkID names one member's work on one assignment.
type WorkID struct{ GuildID, UserID, AssignmentID string }

// Play is one member's version of an assignment, as it stands.
type Play[Goal, State any] struct {
	Goal  Goal
	State State
	// Seed makes the version. It is a secret, which a game may not show or store.
	Seed int64
	Work Work
}

// WorkID names the work that the play is part of.
func (p Play[Goal, State]) WorkID() WorkID {
	return WorkID{GuildID: p.Work.GuildID, UserID: p.Work.UserID, AssignmentID: p.Work.ID}
}

// Move returns the state after a move. If it fails, nothing is saved. It runs again if another move is saved first.
type Move[Goal, State any] func(Play[Goal, State]) (State, error)

// Press is a member's request for a move.
type Press struct {
	WorkID
	// At is when the press arrived. Any mark gets that time, so neither a queue nor a restart makes anyone late.
	At time.Time
	// Attempt and Revision, where set, are what the member was shown. The move is stale if the work has another.
	Attempt  string
	Revision *int64
}

// Fits reports whether the press was made for the work as it is now.
func (p Press) Fits(w Work) bool {
	return (p.Attempt == "" || p.Attempt == w.Attempt) && (p.Revision == nil || *p.Revision == w.Revision)
}

// Rules are one kind of homework, apart from how it is shown. Discord and the website both play through them.
// Goal and State are stored as JSON.
type Rules[Goal, State any] struct {
	Store *Store
	// Name is stored as each assignment's Task, so it must never change.
	Name string

	// Deal makes the version for a Seed. The Play's State is that of the attempt before, or zero.
	Deal Move[Goal, State]
	// Mark returns what a state has earned, or nil if it has earned no result.
	Mark func(Play[Goal, State]) (*Share, error)
	// MayStartAfresh reports whether the member may have a new version. It is nil if they never may.
	MayStartAfresh func(Play[Goal, State]) bool
}

// Begin deals a member's first version, unless they have one. attempt is any id that is never used again.
func (r Rules[Goal, State]) Begin(ctx context.Context, w Work, attempt, username string) error {
	if w.HasStarted {
		return nil
	}
	w.Attempt = attempt
	dealt, err := r.apply(w, time.Now(), r.Deal)
	if err != nil {
		return err
	}
	return r.Store.begin(ctx, dealt, username)
}

// Load returns some work as it stands. It fails with ErrNoAssignment or ErrNoWork.
func (r Rules[Goal, State]) Load(ctx context.Context, id WorkID) (Play[Goal, State], error) {
	w, err := r.load(ctx, id)
	if err != nil {
		return Play[Goal, State]{}, err
	}
	return r.decode(w)
}

// Move commits a move together with any mark that it earns.
// If the press is stale or the move fails, Move returns the work as it stands, with the error.
func (r Rules[Goal, State]) Move(ctx context.Context, press Press, move Move[Goal, State]) (Play[Goal, State], error) {
	return r.update(ctx, press, func(w Work) (Work, error) { return r.apply(w, press.At, move) })
}

// StartAfresh is like Move, and deals the version of a new attempt. The marks so far stay.
func (r Rules[Goal, State]) StartAfresh(ctx context.Context, press Press, attempt string) (Play[Goal, State], error) {
	return r.update(ctx, press, func(w Work) (Work, error) {
		play, err := r.decode(w)
		if err != nil {
			return w, err
		}
		if r.MayStartAfresh == nil || !r.MayStartAfresh(play) {
			return w, ErrStale
		}
		w.Attempt = attempt
		return r.apply(w, press.At, r.Deal)
	})
}

// update commits a change to some work, and starts again if another change is saved first.
func (r Rules[Goal, State]) update(
	ctx context.Context, press Press, change func(Work) (Work, error),
) (none Play[Goal, State], _ error) {
	for {
		loaded, err := r.load(ctx, press.WorkID)
		if err != nil {
			return none, err
		}
		changed, refused := loaded, ErrStale
		if press.Fits(loaded) {
			changed, refused = change(loaded)
		}
		if refused != nil {
			play, err := r.decode(loaded)
			if err != nil {
				return none, err
			}
			return play, refused
		}
		saved, err := r.Store.save(ctx, loaded, changed)
		if errors.Is(err, errConflict) {
			continue
		}
		if err != nil {
			return none, err
		}
		return r.decode(saved)
	}
}

// apply returns the work after a move, with any mark that the move has earned. It saves nothing.
func (r Rules[Goal, State]) apply(w Work, at time.Time, move Move[Goal, State]) (Work, error) {
	play, err := r.decode(w)
	if err != nil {
		return w, err
	}
	play.State, err = move(play)
	if err != nil {
		return w, err
	}
	share, err := r.Mark(play)
	if err != nil {
		return w, err
	}
	if share != nil {
		w.Marks = w.Marks.With(*share, at)
	}
	state, err := json.Marshal(play.State)
	w.State, w.IsFinished = string(state), share != nil
	return w, err
}

func (r Rules[Goal, State]) load(ctx context.Context, id WorkID) (Work, error) {
	w, err := r.Store.Load(ctx, id.GuildID, id.UserID, id.AssignmentID)
	switch {
	case err != nil:
		return w, err
	case w.Task != r.Name:
		return w, ErrNoAssignment
	case !w.HasStarted:
		return w, ErrNoWork
	}
	return w, nil
}

func (r Rules[Goal, State]) decode(w Work) (p Play[Goal, State], err error) {
	p.Seed, p.Work = w.Seed(), w
	if err := json.Unmarshal([]byte(w.Settings), &p.Goal); err != nil {
		return p, fmt.Errorf("decode the goal of %s homework: %w", r.Name, err)
	}
	if w.State == "" {
		return p, nil
	}
	if err := json.Unmarshal([]byte(w.State), &p.State); err != nil {
		return p, fmt.Errorf("decode %s homework: %w", r.Name, err)
	}
	return p, nil
}
