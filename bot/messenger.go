package bot

import (
	"context"
	"time"
)

// errandTime bounds each errand with its retries, since a user is waiting to hear how it went.
const errandTime = 5 * time.Second

// Messenger runs the errands on Discord that a handler must report on in its
// reply. Each is safe to repeat, and is tried again after a passing failure.
type Messenger struct {
	session Session
}

// NewMessenger makes a Messenger.
func NewMessenger(session Session) Messenger { return Messenger{session: session} }

// Post sends a message to a channel. Its nonce keeps a retry from doubling it.
func (m Messenger) Post(ctx context.Context, channelID, nonce string, message Message) error {
	return errand(ctx, func(ctx context.Context) error { return m.session.Post(ctx, channelID, nonce, message) })
}

// Tell is Post to a user's direct messages.
func (m Messenger) Tell(ctx context.Context, userID, nonce string, message Message) error {
	var channelID string
	return errand(ctx, func(ctx context.Context) (err error) {
		if channelID == "" {
			if channelID, err = m.session.OpenDM(ctx, userID); err != nil {
				return err
			}
		}
		return m.session.Post(ctx, channelID, nonce, message)
	})
}

// RemoveControls takes the buttons and selects off a message, and replaces its content.
func (m Messenger) RemoveControls(ctx context.Context, from MessageRef, content string) error {
	return errand(ctx, func(ctx context.Context) error { return m.session.RemoveControls(ctx, from, content) })
}

// GuildName returns a server's present name.
func (m Messenger) GuildName(ctx context.Context, guildID string) (name string, err error) {
	err = errand(ctx, func(ctx context.Context) error {
		name, err = m.session.GuildName(ctx, guildID)
		return err
	})
	return name, err
}

func errand(ctx context.Context, call func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, errandTime)
	defer cancel()
	deadline, _ := ctx.Deadline()
	return retry(ctx, deadline, (*APIError).Temporary, call)
}
