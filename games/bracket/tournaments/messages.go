package tournaments

import (
	"context"
	"database/sql"
	"slices"

	"recess/internal/store"
)

// MaxMessages is how many of a tournament's public messages are kept up to date.
// Every change edits each of them, and Discord allows few edits in one channel.
const MaxMessages = 5

// Message is where a public lobby or board is.
type Message struct {
	ChannelID string `json:"channel"`
	ID        string `json:"message"`
	// Official is true for a message that an organiser asked for, which may well be pinned.
	Official bool `json:"official,omitempty"`
}

// IsShownOn reports whether a message is one of the Messages.
func (h Heading) IsShownOn(messageID string) bool {
	return slices.ContainsFunc(h.Messages, func(m Message) bool { return m.ID == messageID })
}

// Remember adds a message to a tournament's Messages if it is new, and returns any messages that it pushed out.
// Remembering a message does not count as a change to the tournament.
func (s *Store) Remember(
	ctx context.Context, by Actor, id, channelID, messageID string,
) (isNew bool, dropped []Message, err error) {
	// Nearly every press is on a known message, so a quick read comes before the transaction.
	var h Heading
	err = store.RunShortStatement(ctx, s.db, func(ctx context.Context, db store.Querier) (err error) {
		h, err = loadHeading(ctx, db, by.GuildID, id)
		return err
	})
	if err != nil {
		return false, nil, err
	}
	if h.IsShownOn(messageID) {
		return false, nil, nil
	}
	err = store.InServer(ctx, s.db, by.GuildID, func(tx *sql.Tx) error {
		h, err := loadHeading(ctx, tx, by.GuildID, id)
		if err != nil {
			return err
		}
		if h.IsShownOn(messageID) {
			return nil
		}
		if len(h.Messages) >= MaxMessages {
			i := indexToDrop(h.Messages)
			dropped = append(dropped, h.Messages[i])
			h.Messages = slices.Delete(h.Messages, i, i+1)
		}
		h.Messages = append(h.Messages, Message{ChannelID: channelID, ID: messageID, Official: by.Organises(h)})
		_, err = tx.ExecContext(ctx,
			`UPDATE tournaments SET messages = $2 WHERE id = $1`, id, store.AsJSON(&h.Messages))
		return err
	})
	return true, dropped, err
}

// indexToDrop picks the message to forget: the oldest that is not official, or else the oldest.
// The tournament's first message always stays.
func indexToDrop(all []Message) int {
	return 1 + max(0, slices.IndexFunc(all[1:], func(m Message) bool { return !m.Official }))
}
