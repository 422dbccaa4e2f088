package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"
)

// messengerTimeout limits each call with its retries, since a user is waiting to hear how the call went.
const messengerTimeout = 5 * time.Second

// Messenger makes the calls to Discord whose outcome a handler needs for its reply, such as a download.
// Each call is safe to repeat, and is tried again after a temporary failure.
type Messenger struct {
	session Session
	log     *slog.Logger
}

// NewMessenger makes a Messenger.
func NewMessenger(session Session, log *slog.Logger) Messenger {
	return Messenger{session: session, log: log}
}

// Post sends a message to a channel. The nonce keeps a retry from posting the message twice.
func (m Messenger) Post(ctx context.Context, channelID, nonce string, message Message) error {
	return m.callWithRetry(ctx, func(ctx context.Context) error {
		return m.session.Post(ctx, channelID, nonce, message)
	})
}

// SendDM sends a direct message to a user. The nonce keeps a retry from sending the message twice.
func (m Messenger) SendDM(ctx context.Context, userID, nonce string, message Message) error {
	var channelID string
	return m.callWithRetry(ctx, func(ctx context.Context) (err error) {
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
	return m.callWithRetry(ctx, func(ctx context.Context) error {
		return m.session.RemoveControls(ctx, from, content)
	})
}

// GuildName returns a server's present name.
func (m Messenger) GuildName(ctx context.Context, guildID string) (name string, err error) {
	err = m.callWithRetry(ctx, func(ctx context.Context) error {
		name, err = m.session.GuildName(ctx, guildID)
		return err
	})
	return name, err
}

// Download fetches the file in an attachment option. It fails with a UserError if the file is over
// limit bytes, by its stated size or by its real size, or if Discord does not hand the file over.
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
	reacquire := req.releaseHeavySlot()
	defer reacquire()
	err = m.callWithRetry(ctx, func(ctx context.Context) error {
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

// callWithRetry also recovers from a panic, since a handler may make several calls, each on its own goroutine.
func (m Messenger) callWithRetry(ctx context.Context, call func(context.Context) error) (err error) {
	defer recoverAsAPIError(m.log, &err)
	ctx, cancel := context.WithTimeout(ctx, messengerTimeout)
	defer cancel()
	deadline, _ := ctx.Deadline()
	return retry(ctx, deadline, (*APIError).Temporary, call)
}
