package session

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// UnfinishedError means that a new game was not started, because the player has one in progress.
type UnfinishedError struct {
	// Ref names the game in progress. Hand it to Replace once the player agrees to lose that game.
	Ref Ref
}

func (*UnfinishedError) Error() string { return "there is an unfinished game" }

// Start saves a new session, in place of any session that the player had.
// If the old session is in progress, Start changes nothing and fails with an *UnfinishedError.
//
// id is the id of the request to start, so a repeated request returns the session that it made before.
func (g Game[State]) Start(ctx context.Context, player Player, id string, state State) (Session[State], error) {
	return g.Replace(ctx, player, Ref{}, id, state)
}

// Replace is like Start, for a player who has agreed to lose the game that agreed names. The agreement is for
// that exact revision. If the player has made a move since, or is in another game, Replace fails as Start does.
func (g Game[State]) Replace(
	ctx context.Context, player Player, agreed Ref, id string, state State,
) (Session[State], error) {
	data, err := g.encode(state)
	if err != nil {
		return Session[State]{}, err
	}
	started := Session[State]{Ref: Ref{OwnerID: player.UserID, ID: id}, State: state}
	for {
		old, err := g.Replaceable(ctx, player, agreed)
		if old.ID == id { // the request is a repeat, whether or not its game is now in progress
			return g.Load(ctx, player, old)
		}
		if err != nil {
			return Session[State]{}, err
		}
		err = g.store.insert(ctx, key{player, g.name}, old, id, data)
		if errors.Is(err, errConflict) { // a move or another start was saved after the old game was read
			continue
		}
		if err != nil {
			return Session[State]{}, err
		}
		return started, nil
	}
}

// Replaceable returns the Ref of the session that Replace would end, or the zero Ref if there is none.
// It fails where Replace would fail, and changes nothing.
func (g Game[State]) Replaceable(ctx context.Context, player Player, agreed Ref) (Ref, error) {
	row, err := g.store.find(ctx, key{player, g.name})
	if errors.Is(err, ErrEnded) {
		return Ref{}, nil
	}
	if err != nil {
		return Ref{}, err
	}
	old := Ref{OwnerID: player.UserID, ID: row.id, Revision: row.revision}
	if old == agreed {
		return old, nil
	}
	// A game that cannot be read cannot be played either, so it must not block a new game.
	var state State
	readable := json.Unmarshal(row.state, &state) == nil
	if readable && isInProgress(state) {
		return old, &UnfinishedError{Ref: old}
	}
	return old, nil
}

func isInProgress(state any) bool {
	game, hasMethod := state.(interface{ InProgress() bool })
	return hasMethod && game.InProgress()
}

func (g Game[State]) encode(state State) ([]byte, error) {
	data, err := json.Marshal(state)
	if err != nil {
		return nil, fmt.Errorf("encode %s: %w", g.name, err)
	}
	return data, nil
}

func (g Game[State]) decode(data []byte) (state State, err error) {
	if err := json.Unmarshal(data, &state); err != nil {
		return state, fmt.Errorf("decode %s: %w", g.name, err)
	}
	return state, nil
}
