package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
)

// Post makes one attempt to send a message that answers nothing. For a few
// minutes, a repeat with the same nonce does not show it twice.
func (b *Bot) Post(ctx context.Context, channelID, nonce string, message Message) (err error) {
	defer failOnPanic(b.log, &err)
	return b.session.Post(ctx, channelID, nonce, message)
}

// OpenDM returns the channel in which Post reaches a user directly. That the
// user has closed their direct messages shows only when Post fails.
func (b *Bot) OpenDM(ctx context.Context, userID string) (channelID string, err error) {
	defer failOnPanic(b.log, &err)
	return b.session.OpenDM(ctx, userID)
}

// Mention is Request.Mention for a message that answers no request.
func (b *Bot) Mention(path string) string { return mention(*b.commandIDs.Load(), path) }

// failOnPanic makes a bug in a library count as a call with no answer, since the callers run in the background.
func failOnPanic(log *slog.Logger, err *error) {
	if p := recover(); p != nil {
		log.Error("panic while posting", "panic", p, "stack", string(debug.Stack()))
		*err = &APIError{Reason: fmt.Sprint("panic: ", p)}
	}
}
