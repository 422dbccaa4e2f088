package bot

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/internal/words"
)

const (
	// deferAfter leaves two of Discord's three seconds for an answer that is sent just before the deferral would be.
	deferAfter = time.Second
	// undeferredTimeout is how long a modal or a suggestion may take. They are small, and cannot be deferred.
	undeferredTimeout = 2 * time.Second
	// largeUpload is the bytes that take a second at one megabit a second. A reply with more is always deferred.
	largeUpload = 128 << 10

	firstAnswerDeadline = discordgo.InteractionDeadline
	laterCallsRetryTime = 20 * time.Second // how long edits and follow-ups are retried
)

// sender answers one interaction. A quick reply costs one request. For a slow reply, the sender
// first tells Discord to wait, so that no handler has to think about the deadline.
type sender struct {
	session  Session
	log      *slog.Logger
	meter    Meter
	to       *discordgo.Interaction
	arrived  time.Time
	delivery delivery
	// mustBePrivate is set once it is known that a new message must be private. If the deferral comes sooner,
	// and isLikelyPrivate is wrong too, the placeholder is public and the reply follows it privately.
	mustBePrivate   atomic.Bool
	isLikelyPrivate func() bool // set only for a public message

	// deferralRefused is set if Discord would not take the deferral. The user has then seen their press fail.
	deferralRefused atomic.Bool

	timer     *time.Timer
	timerDone chan struct{} // closed when the timer's deferral is over
	answered  bool          // Discord has, or may have, the first answer
	loading   bool          // a placeholder is waiting to be filled
}

// scheduleDeferral records where the reply will go, and defers the reply unless send is called in time.
func (s *sender) scheduleDeferral(ctx context.Context, d delivery) {
	s.delivery = d
	if arrivedLate(s.to.ID) {
		// The user may have pressed again. Only Discord can say whether this press still counts.
		s.sendDeferral(ctx)
		return
	}
	s.timerDone = make(chan struct{})
	s.timer = time.AfterFunc(deferAfter-time.Since(s.arrived), func() {
		defer close(s.timerDone)
		defer logPanic(s.log)
		s.sendDeferral(ctx)
	})
}

// stopTimer cancels the timer's deferral. If that has already begun, stopTimer waits for it.
func (s *sender) stopTimer() {
	if s.timer != nil && !s.timer.Stop() {
		<-s.timerDone
	}
	s.timer = nil
}

// deferNow defers the reply without waiting for the timer.
func (s *sender) deferNow(ctx context.Context) {
	s.stopTimer()
	if !s.answered {
		s.sendDeferral(ctx)
	}
}

// sendDeferral tells Discord that the reply will come later.
func (s *sender) sendDeferral(ctx context.Context) {
	if s.delivery == publicMessage && (s.mustBePrivate.Load() || s.isLikelyPrivate()) {
		s.delivery = privateMessage
	}
	response := Response{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if s.delivery != redraw {
		response.Type = discordgo.InteractionResponseDeferredChannelMessageWithSource
		response.Message.Private = s.delivery == privateMessage
	}
	// A deferral that got no answer may have arrived all the same, so the edit is worth trying.
	s.answered = true
	s.loading = s.delivery != redraw
	if err := s.respond(ctx, response); err != nil {
		s.log.Warn("could not defer a reply", "error", err)
		failure, ok := errors.AsType[*APIError](err)
		s.deferralRefused.Store(ok && !failure.Temporary())
	}
}

// arrivedLate reports whether an interaction was held up on its way, as by a stalled network or a reconnect.
// Its id has the time by Discord's clock. An age of a day says only that this machine's clock is wrong.
func arrivedLate(id string) bool {
	made, err := discordgo.SnowflakeTimestamp(id)
	if err != nil {
		return false
	}
	age := time.Since(made)
	return age > undeferredTimeout && age < 24*time.Hour
}

// send delivers a reply, then its notice if that needs a message of its own, and then any aside.
func (s *sender) send(ctx context.Context, message Message) error {
	s.stopTimer()
	message.Private = message.Private || s.delivery == privateMessage
	if message.uploadSize() > largeUpload {
		s.mustBePrivate.Store(message.Private)
		s.deferNow(ctx)
	}
	notice := Message{Content: message.Notice, Pings: message.Pings, Private: message.privateNotice}
	if notice.Content != "" && !s.answered && s.delivery == publicMessage && !message.Private {
		message.Content = words.Join("\n", notice.Content, message.Content)
		notice.Content = ""
	}
	if err := s.deliver(ctx, message); err != nil {
		return s.apologiseIfRefused(ctx, err)
	}
	if notice.Content != "" {
		if err := s.followUp(ctx, notice); err != nil {
			return err
		}
	}
	if message.Aside == nil {
		return nil
	}
	aside := *message.Aside
	aside.Private = true
	return s.followUp(ctx, aside)
}

// apologiseIfRefused sends an apology if err says that a reply broke Discord's limits. It returns err too.
func (s *sender) apologiseIfRefused(ctx context.Context, err error) error {
	failure, ok := errors.AsType[*APIError](err)
	if !ok || failure.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return err
	}
	if failure.Status == http.StatusBadRequest || failure.Status == http.StatusRequestEntityTooLarge {
		return errors.Join(err, s.deliver(ctx, Note(apology)))
	}
	return err
}

// deliver picks the call that shows a message to the right people, given what Discord has been told so far.
func (s *sender) deliver(ctx context.Context, message Message) error {
	switch {
	case s.delivery == redraw && message.Private && message.isEmpty():
		s.deferNow(ctx) // a press that has nothing to say is only acknowledged
		return nil
	case !s.answered && s.delivery == redraw && !message.Private:
		return s.respond(ctx, Response{Type: discordgo.InteractionResponseUpdateMessage, Message: message})
	case !s.answered:
		response := Response{Type: discordgo.InteractionResponseChannelMessageWithSource, Message: message}
		return s.respond(ctx, response)
	case !message.Private || s.delivery == privateMessage:
		return s.edit(ctx, message)
	case s.delivery == redraw:
		return s.followUp(ctx, message)
	}
	// The placeholder is public for good, and a follow-up would fill it. So it is
	// filled with something harmless first, and deleted afterwards.
	if s.loading {
		if err := s.edit(ctx, Message{Content: "…"}); err != nil {
			return err
		}
	}
	if err := s.followUp(ctx, message); err != nil {
		return err
	}
	return retryIdempotent(ctx, func(ctx context.Context) error {
		return s.session.DeleteResponse(ctx, s.to)
	})
}

// respond gives the interaction its first answer.
func (s *sender) respond(ctx context.Context, response Response) error {
	isRetry := false
	err := retry(ctx, s.arrived.Add(firstAnswerDeadline), (*APIError).Temporary, func(ctx context.Context) error {
		err := s.session.Respond(ctx, s.to, response)
		if isRetry && hasErrorCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
			return nil // the attempt that seemed to fail did arrive
		}
		isRetry = true
		return err
	})
	if err == nil {
		s.answered = true
		s.meter.Acknowledged(time.Since(s.arrived))
	}
	return err
}

func (s *sender) edit(ctx context.Context, message Message) error {
	err := retryIdempotent(ctx, func(ctx context.Context) error {
		return s.session.EditResponse(ctx, s.to, message)
	})
	if err == nil {
		s.loading = false
	}
	return err
}

// followUp repeats only a call that was rate limited. After any other failure
// the message may have been posted, and a repeat would double it.
func (s *sender) followUp(ctx context.Context, message Message) error {
	rateLimited := func(e *APIError) bool { return e.Status == http.StatusTooManyRequests }
	return retry(ctx, time.Now().Add(laterCallsRetryTime), rateLimited, func(ctx context.Context) error {
		return s.session.FollowUp(ctx, s.to, message)
	})
}
