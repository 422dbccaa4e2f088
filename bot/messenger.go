package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"
)

// errandTime bounds each errand with its retries, since a user is waiting to hear how it went.
const errandTime = 5 * time.Second

// Messenger runs the errands on Discord that a handler must report on in its
// reply. Each is safe to repeat, and is tried again after a passing failure.
type Messenger struct {
	session Session
	log     *slog.Logger
}

// NewMessenger makes a Messenger.
func NewMessenger(session Session, log *slog.Logger) Messenger {
	return Messenger{session: session, log: log}
}

// Post sends a message to a channel. Its nonce keeps a retry from doubling it.
func (m Messenger) Post(ctx context.Context, channelID, nonce string, message Message) error {
	return m.errand(ctx, func(ctx context.Context) error { return m.session.Post(ctx, channelID, nonce, message) })
}

// Tell is Post to a user's direct messages.
func (m Messenger) Tell(ctx context.Context, userID, nonce string, message Message) error {
	var channelID string
	return m.errand(ctx, func(ctx context.Context) (err error) {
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
	return m.errand(ctx, func(ctx context.Context) error { return m.session.RemoveControls(ctx, from, content) })
}

// GuildName returns a server's present name.
func (m Messenger) GuildName(ctx context.Context, guildID string) (name string, err error) {
	err = m.errand(ctx, func(ctx context.Context) error {
		name, err = m.session.GuildName(ctx, guildID)
		return err
	})
	return name, err
}

// Download fetches the file in an attachment option. It fails with a UserError if that is
// over limit bytes, by its stated size or by its real one, or if Discord does not hand it over.
func (m Messenger) Download(ctx context.Context, req *Request, option string, limit int) (data []byte, err error) {
	file := req.Resolved.Attachments[req.Text(option)]
	tooLarge := UserError(fmt.Sprintf("That file is over the limit of %d KiB.", limit>>10))
	if limit%(1<<20) == 0 {
		tooLarge = UserError(fmt.Sprintf("That file is over the limit of %d MiB.", limit>>20))
	}
	switch {
	case file == nil:
		return nil, UserError("No file came with that command. Please attach it again.")
	case file.Size > limit:
		return nil, tooLarge
	}
	defer req.lendCore()()
	err = m.errand(ctx, func(ctx context.Context) error {
		data, err = m.session.Download(ctx, file.URL, limit+1)
		return err
	})
	if failure, ok := errors.AsType[*APIError](err); ok {
		m.log.Warn("could not download an attachment", "error", err)
		if failure.Temporary() {
			return nil, UserError("I couldn't download that file: Discord didn't hand it over. Please try again.")
		}
		return nil, UserError("I couldn't download that file: " + Escape(failure.Reason) + ". Please attach it again.")
	}
	if len(data) > limit {
		return nil, tooLarge
	}
	return data, err
}

// errand survives a bug in a library, since a handler may run several at once, each on its own goroutine.
func (m Messenger) errand(ctx context.Context, call func(context.Context) error) (err error) {
	defer failOnPanic(m.log, &err)
	ctx, cancel := context.WithTimeout(ctx, errandTime)
	defer cancel()
	deadline, _ := ctx.Deadline()
	return retry(ctx, deadline, (*APIError).Temporary, call)
}
