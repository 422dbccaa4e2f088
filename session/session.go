package session

import (
	"context"
	"database/sql"
	"errors"
)

// These errors say why a Ref leads to no game.
var (
	ErrNotOwner = errors.New("the game belongs to someone else")
	ErrReplaced = errors.New("the game was replaced by a newer one")
	ErrEnded    = errors.New("the game was quit, ended by a TA, or left idle for too long")
)

// Player is a user in a server. GuildID is empty in a direct message.
type Player struct {
	GuildID string
	UserID  string
	// ChannelID is where the player is acting, and MessageID is the public message that they pressed, if any.
	// Both are saved so that a TA can find the game. Neither affects which session is the player's.
	ChannelID string
	MessageID string
}

// Ref identifies a session, at the revision that was shown. It holds nothing secret, so it can go in a button.
type Ref struct {
	OwnerID  string
	ID       string
	Revision int64 // rises with each move
}

// Present returns a Ref to whichever session the player has now. It is for a slash command, which has no button.
func (p Player) Present() Ref { return Ref{OwnerID: p.UserID} }

// Session is one player's saved game.
type Session[State any] struct {
	Ref
	State State
	// Stale is true if Turn changed nothing, because the game had moved on since its button was shown.
	Stale bool
}

// Game loads and saves the sessions of one game. State is saved as JSON, and may have two optional methods:
//
//   - Finished() bool reports that the game is over, which keeps it off the TAs' list of live games.
//   - InProgress() bool reports that the game holds a player's work, which Start must not replace unasked.
type Game[State any] struct {
	store  *Store
	name   string
	record func(Player, State) Record
}

// Record is a write that must be committed together with a move, as a score is.
type Record func(context.Context, *sql.Tx) error

// NewGame returns the Game whose sessions are saved under name. The name is stored, so it must never change.
func NewGame[State any](store *Store, name string) Game[State] {
	return Game[State]{store: store, name: name}
}

// WithRecord returns a copy of the Game that calls record with the new state after each move.
// record returns a write to commit with the move, or nil if there is nothing to write.
func (g Game[State]) WithRecord(record func(Player, State) Record) Game[State] {
	g.record = record
	return g
}

// Load returns the present state of a session, whatever revision ref carries.
// It fails with ErrNotOwner, ErrReplaced or ErrEnded, as do Turn, Move and End.
func (g Game[State]) Load(ctx context.Context, player Player, ref Ref) (Session[State], error) {
	if player.UserID != ref.OwnerID {
		return Session[State]{}, ErrNotOwner
	}
	row, err := g.store.find(ctx, key{player, g.name})
	if err != nil {
		return Session[State]{}, err
	}
	if row.id != ref.ID && ref.ID != "" {
		return Session[State]{}, ErrReplaced
	}
	ref.ID, ref.Revision = row.id, row.revision
	state, err := g.decode(row.state)
	if err != nil {
		return Session[State]{}, err
	}
	return Session[State]{Ref: ref, State: state}, nil
}

// Turn applies move to the revision that ref names, and saves the result. If move fails, nothing is saved.
//
// If the session has moved on, as after a double click or a reply that never arrived,
// Turn changes nothing and returns the present state, marked Stale.
func (g Game[State]) Turn(
	ctx context.Context, player Player, ref Ref, move func(State) (State, error),
) (Session[State], error) {
	present, err := g.Load(ctx, player, ref)
	if err != nil {
		return Session[State]{}, err
	}
	if present.Revision != ref.Revision {
		present.Stale = true
		return present, nil
	}
	next, err := g.apply(ctx, player, present, move)
	if !errors.Is(err, errConflict) {
		return next, err
	}
	// Another move was saved after the load.
	present, err = g.Load(ctx, player, ref)
	if err != nil {
		return Session[State]{}, err
	}
	present.Stale = true
	return present, nil
}

// Move applies move to the present state, whatever revision ref carries, so that quick presses all count.
// If another move is saved first, move is called again with the newer state. If move fails, nothing is saved.
func (g Game[State]) Move(
	ctx context.Context, player Player, ref Ref, move func(State) (State, error),
) (Session[State], error) {
	for {
		present, err := g.Load(ctx, player, ref)
		if err != nil {
			return Session[State]{}, err
		}
		next, err := g.apply(ctx, player, present, move)
		if !errors.Is(err, errConflict) {
			return next, err
		}
		ref = present.Ref // the next attempt must be on this session, and not on one that has replaced it
	}
}

// apply makes a move and saves it. It fails with errConflict if the session has changed since it was loaded.
func (g Game[State]) apply(
	ctx context.Context, player Player, loaded Session[State], move func(State) (State, error),
) (Session[State], error) {
	wasFinished := isFinished(loaded.State)
	state, err := move(loaded.State)
	if err != nil {
		return Session[State]{}, err
	}
	data, err := g.encode(state)
	if err != nil {
		return Session[State]{}, err
	}
	c := change{state: data, wasFinished: wasFinished, finished: isFinished(state)}
	if g.record != nil {
		c.record = g.record(player, state)
	}
	if err := g.store.saveMove(ctx, key{player, g.name}, loaded.Ref, c); err != nil {
		return Session[State]{}, err
	}
	next := Session[State]{Ref: loaded.Ref, State: state}
	next.Revision++
	return next, nil
}

func isFinished(state any) bool {
	game, canFinish := state.(interface{ Finished() bool })
	return canFinish && game.Finished()
}

// End deletes a session, whatever revision ref carries, and returns its last state.
func (g Game[State]) End(ctx context.Context, player Player, ref Ref) (Session[State], error) {
	last, err := g.Load(ctx, player, ref)
	if err != nil {
		return last, err
	}
	return last, g.store.remove(ctx, key{player, g.name}, last.ID)
}
