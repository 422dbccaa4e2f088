package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
)

// Post makes one attempt to send a message that is not a reply. For a few minutes,
// a repeat with the same nonce does not show the message twice.
func (b *Bot) Post(ctx context.Context, channelID, nonce string, message Message) (err error) {
	defer recoverAsAPIError(b.log, &err)
	return b.session.Post(ctx, channelID, nonce, message)
}

// OpenDM returns the channel in which Post reaches a user directly.
// It succeeds even if the user has closed their direct messages: only Post fails then.
func (b *Bot) OpenDM(ctx context.Context, userID string) (channelID string, err error) {
	defer recoverAsAPIError(b.log, &err)
	return b.session.OpenDM(ctx, userID)
}

// Mention returns a clickable link to a command, such as "pet adopt", for a message that is not a reply.
func (b *Bot) Mention(path string) string { return mention(*b.commandIDs.Load(), path) }

// recoverAsAPIError is deferred, and turns a panic into the error of a call that got no answer.
// Its callers run in the background, where a bug in a library would end the process.
func recoverAsAPIError(log *slog.Logger, err *error) {
	if p := recover(); p != nil {
		log.Error("panic while posting", "panic", p, "stack", string(debug.Stack()))
		*err = &APIError{Reason: fmt.Sprint("panic: ", p)}
	}
}
