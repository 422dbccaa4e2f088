package session

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// UnfinishedError refuses to start a game in place of one that is in progress. Nothing has been changed.
type UnfinishedError struct {
	// Ref names the game in progress. Hand it to Replace once the player agrees to lose that game.
	Ref Ref
}

func (*UnfinishedError) Error() string { return "there is an unfinished game" }

// Start saves a new session, in place of any that the player had. If that one is in progress, it fails with an *UnfinishedError.
// The id is that of the request to start, so a repeated request returns the session that it made before.
func (g Game[State]) Start(ctx context.Context, player Player, id string, state State) (Session[State], error) {
	return g.Replace(ctx, player, Ref{}, id, state)
}

// Replace is Start for a player who has agreed to lose a game. The agreement holds for that very
// revision. So if they have made a move since, or are in another game, it fails as Start does.
func (g Game[State]) Replace(ctx context.Context, player Player, agreed Ref, id string, state State) (Session[State], error) {
	data, err := g.encode(state)
	if err != nil {
		return Session[State]{}, err
	}
	started := Session[State]{Ref: Ref{OwnerID: player.UserID, ID: id}, State: state}
	for {
		old, err := g.Replaceable(ctx, player, agreed)
		if old.ID == id {
			return g.Load(ctx, player, old)
		}
		if err != nil {
			return Session[State]{}, err
		}
		// It saves nothing if a move or another start has got in since the look at the old game.
		saved, err := g.store.insert(ctx, key{player, g.name}, old, id, data)
		if err != nil {
			return Session[State]{}, err
		}
		if saved {
			return started, nil
		}
	}
}

// Replaceable names the session that Replace would end, if there is one, and fails where Replace would. It changes nothing.
func (g Game[State]) Replaceable(ctx context.Context, player Player, agreed Ref) (Ref, error) {
	row, err := g.store.find(ctx, key{player, g.name})
	if errors.Is(err, ErrEnded) {
		return Ref{}, nil
	}
	if err != nil {
		return Ref{}, err
	}
	old := Ref{OwnerID: player.UserID, ID: row.id, Revision: row.revision}
	var state State
	// A game that cannot be read cannot be played on either, so it must not stand in the way of a new one.
	if old != agreed && json.Unmarshal(row.state, &state) == nil && inProgress(state) {
		return old, &UnfinishedError{Ref: old}
	}
	return old, nil
}

func inProgress(state any) bool {
	game, canBeLost := state.(interface{ InProgress() bool })
	return canBeLost && game.InProgress()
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
