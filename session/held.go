package session

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// ErrNotHeld means that a new game no longer waits: it has been started, turned down, or displaced by a later one.
var ErrNotHeld = errors.New("the new game is no longer waiting")

// Hold saves a new game beside the session that old names, while its player decides between the two.
// A session holds only the latest, and takes it along when it ends. So nobody can pile them up.
func (g Game[State]) Hold(ctx context.Context, player Player, old Ref, id string, state State) error {
	data, err := g.encode(state)
	if err != nil {
		return err
	}
	_, err = changed(g.store.moves.Exec(ctx, `UPDATE sessions SET held_request = $5, held = $6`+ofPlayer+` AND id = $4`,
		player.GuildID, player.UserID, g.name, old.ID, id, string(data)))
	return err
}

// Held returns the game that Hold saved under id, or fails with ErrNotHeld.
func (g Game[State]) Held(ctx context.Context, player Player, id string) (state State, err error) {
	var data []byte
	err = g.store.db.QueryRowContext(ctx, `SELECT held FROM sessions`+ofPlayer+` AND held_request = $4 AND (touched_at > $5 OR `+paused+`)`,
		player.GuildID, player.UserID, g.name, id, g.store.idleCutoff()).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return state, ErrNotHeld
	}
	if err != nil {
		return state, fmt.Errorf("load a new %s: %w", g.name, err)
	}
	return g.decode(data)
}

// DropHeld deletes the game that Hold saved under id, if it is still there. The kept game
// is shown on the message that the player pressed, so that is the one for a TA to close.
func (g Game[State]) DropHeld(ctx context.Context, player Player, id string) error {
	_, err := changed(g.store.moves.Exec(ctx, `
		UPDATE sessions SET held_request = '', held = NULL,
			channel_id = CASE WHEN $6 = '' THEN channel_id ELSE $5 END,
			message_id = CASE WHEN $6 = '' THEN message_id ELSE $6 END`+ofPlayer+` AND held_request = $4`,
		player.GuildID, player.UserID, g.name, id, player.ChannelID, player.MessageID))
	return err
}
