// Package session keeps games in play: one for each user, game and server.
// Every move is saved before it is returned, so a restart is no special case.
package session

import (
	"context"
	"database/sql"
	"errors"
)

// The reasons why a Ref leads to no game.
var (
	ErrNotOwner = errors.New("the game belongs to someone else")
	ErrReplaced = errors.New("the game was replaced by a newer one")
	ErrEnded    = errors.New("the game was quit, ended by a TA, or left idle for too long")
)

// Player is a user in a server. GuildID is empty in a direct message.
type Player struct {
	GuildID string
	UserID  string
	// ChannelID is where they are acting, and MessageID the public message that they
	// pressed, if any. Both are kept for TAs, and neither affects which game is theirs.
	ChannelID string
	MessageID string
}

// Ref names a session as it stood when it was shown. It holds nothing secret.
type Ref struct {
	OwnerID  string
	ID       string
	Revision int64
}

// Present is the Ref of whichever session the player has now, for a command that comes with no button.
func (p Player) Present() Ref { return Ref{OwnerID: p.UserID} }

// Session is a saved game.
type Session[State any] struct {
	Ref
	State State
	// Stale is set by a Turn that changed nothing, because the game had moved on.
	Stale bool
}

// Game holds the sessions of one game, whose State is saved as JSON. State may have two methods:
//
//   - Finished() bool keeps a game that is over off the TAs' list of live games.
//   - InProgress() bool says that it holds work, which Start must not replace unasked.
type Game[State any] struct {
	store  *Store
	name   string
	record func(Player, State) Record
}

// Record is a write that must be committed together with a move, as a score is.
type Record func(context.Context, *sql.Tx) error

// NewGame gives access to the sessions that are saved under name.
func NewGame[State any](store *Store, name string) Game[State] {
	return Game[State]{store: store, name: name}
}

// Recording returns the game with record asked about the state after each move. It returns nil if there is nothing to write.
func (g Game[State]) Recording(record func(Player, State) Record) Game[State] {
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

// Turn applies move to the revision that ref names. If the session has moved on,
// as after a double click or a reply that never arrived, it changes nothing and
// returns the present state, marked Stale. An error from move is returned, and nothing is saved.
func (g Game[State]) Turn(ctx context.Context, player Player, ref Ref, move func(State) (State, error)) (Session[State], error) {
	present, err := g.Load(ctx, player, ref)
	if err == nil && present.Revision == ref.Revision {
		if next, saved, err := g.apply(ctx, player, present, move); saved || err != nil {
			return next, err
		}
		present, err = g.Load(ctx, player, ref)
	}
	present.Stale = err == nil
	return present, err
}

// Move applies move to the present state, whatever revision ref carries, so that
// quick presses all count. If another move gets in first, it is applied again after that.
func (g Game[State]) Move(ctx context.Context, player Player, ref Ref, move func(State) (State, error)) (Session[State], error) {
	for {
		present, err := g.Load(ctx, player, ref)
		if err != nil {
			return present, err
		}
		if next, saved, err := g.apply(ctx, player, present, move); saved || err != nil {
			return next, err
		}
		ref = present.Ref
	}
}

// apply saves nothing if another move has got in since the session was loaded.
func (g Game[State]) apply(ctx context.Context, player Player, s Session[State], move func(State) (State, error)) (next Session[State], saved bool, err error) {
	c := change{wasFinished: finished(s.State)}
	state, err := move(s.State)
	if err != nil {
		return next, false, err
	}
	if c.state, err = g.encode(state); err != nil {
		return next, false, err
	}
	if c.finished = finished(state); g.record != nil {
		c.record = g.record(player, state)
	}
	if saved, err = g.store.advance(ctx, key{player, g.name}, s.Ref, c); !saved || err != nil {
		return next, false, err
	}
	s.Revision++
	return Session[State]{Ref: s.Ref, State: state}, true, nil
}

func finished(state any) bool {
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
