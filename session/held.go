package session

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// ErrNotHeld means that a held game is gone: it was started, turned down, or replaced by a later held game.
var ErrNotHeld = errors.New("the new game is no longer waiting")

// Hold saves a new game beside the session that old names, while the player decides between the two.
// A session keeps only its latest held game, which is deleted with the session, so held games cannot pile up.
func (g Game[State]) Hold(ctx context.Context, player Player, old Ref, id string, state State) error {
	data, err := g.encode(state)
	if err != nil {
		return err
	}
	_, err = rowsChanged(g.store.moves.Exec(ctx,
		`UPDATE sessions SET held_request = $5, held = $6`+wherePlayer+` AND id = $4`,
		player.GuildID, player.UserID, g.name, old.ID, id, string(data)))
	return err
}

// Held returns the game that Hold saved under id, or fails with ErrNotHeld.
func (g Game[State]) Held(ctx context.Context, player Player, id string) (state State, err error) {
	var data []byte
	err = g.store.db.QueryRowContext(ctx,
		`SELECT held FROM sessions`+wherePlayer+` AND held_request = $4 AND (touched_at > $5 OR `+isPaused+`)`,
		player.GuildID, player.UserID, g.name, id, g.store.idleCutoff()).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return state, ErrNotHeld
	}
	if err != nil {
		return state, fmt.Errorf("load a new %s: %w", g.name, err)
	}
	return g.decode(data)
}

// DropHeld deletes the game that Hold saved under id, if that game is still held. The old game is then
// shown on the message that the player pressed, so DropHeld saves that message's id for the TAs.
func (g Game[State]) DropHeld(ctx context.Context, player Player, id string) error {
	_, err := rowsChanged(g.store.moves.Exec(ctx, `
		UPDATE sessions SET held_request = '', held = NULL,
			channel_id = CASE WHEN $6 = '' THEN channel_id ELSE $5 END,
			message_id = CASE WHEN $6 = '' THEN message_id ELSE $6 END`+wherePlayer+` AND held_request = $4`,
		player.GuildID, player.UserID, g.name, id, player.ChannelID, player.MessageID))
	return err
}
