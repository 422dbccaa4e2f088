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
	// deferAfter leaves two of Discord's three seconds for an answer that sets out just before it.
	deferAfter = time.Second
	// undeferredTime is how long a modal or a suggestion may take. They are small, and cannot be deferred.
	undeferredTime = 2 * time.Second
	// largeUpload takes a second at one megabit a second. A reply with more is always deferred.
	largeUpload = 128 << 10

	firstAnswer  = discordgo.InteractionDeadline
	laterAnswers = 20 * time.Second // how long edits and follow-ups are retried
	callTimeout  = 10 * time.Second
	maxAttempts  = 4
	firstPause   = 100 * time.Millisecond
)

// sender answers one interaction. A quick reply costs one request. For a slow one
// it first tells Discord to wait, so that no handler has to think about the deadline.
type sender struct {
	session  Session
	log      *slog.Logger
	meter    Meter
	to       *discordgo.Interaction
	arrived  time.Time
	delivery delivery
	// quiet is set once it is known that a new message must be private. If that is slower than
	// the timer, and probablyQuiet is wrong too, the placeholder is public and the reply follows it privately.
	quiet         atomic.Bool
	probablyQuiet func() bool // set for a public message

	// refused is set if Discord would not take the deferral. The user has then seen their press fail.
	refused atomic.Bool

	timer    *time.Timer
	deferred chan struct{} // closed when the timer's deferral is over
	answered bool          // Discord has, or may have, the first answer
	loading  bool          // a placeholder is waiting to be filled
}

// expect says where the reply will go, and defers it if send is not called in time.
func (s *sender) expect(ctx context.Context, d delivery) {
	s.delivery = d
	if cameLate(s.to.ID) {
		// The user may have pressed again. Only Discord can say whether this press still counts.
		s.postpone(ctx)
		return
	}
	s.deferred = make(chan struct{})
	s.timer = time.AfterFunc(deferAfter, func() {
		defer close(s.deferred)
		defer logPanic(s.log)
		s.postpone(ctx)
	})
}

// stopTimer leaves the first answer to the caller, unless the timer has given it.
func (s *sender) stopTimer() {
	if s.timer != nil && !s.timer.Stop() {
		<-s.deferred
	}
	s.timer = nil
}

// deferNow defers the reply without waiting for the timer.
func (s *sender) deferNow(ctx context.Context) {
	if s.stopTimer(); !s.answered {
		s.postpone(ctx)
	}
}

// postpone sends the deferral.
func (s *sender) postpone(ctx context.Context) {
	if s.delivery == publicMessage && (s.quiet.Load() || s.probablyQuiet()) {
		s.delivery = privateMessage
	}
	response := Response{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	if s.delivery != redraw {
		response = Response{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource, Message: Message{Private: s.delivery == privateMessage}}
	}
	// A deferral that got no answer may have arrived all the same, so the edit is worth trying.
	s.answered, s.loading = true, s.delivery != redraw
	if err := s.respond(ctx, response); err != nil {
		s.log.Warn("could not defer a reply", "error", err)
		failure, ok := errors.AsType[*APIError](err)
		s.refused.Store(ok && !failure.Temporary())
	}
}

// cameLate reports whether an interaction was held up on its way, as by a stalled network or a reconnect.
// Its id has the time by Discord's clock. An age of a day says only that this machine's clock is wrong.
func cameLate(id string) bool {
	made, err := discordgo.SnowflakeTimestamp(id)
	age := time.Since(made)
	return err == nil && age > undeferredTime && age < 24*time.Hour
}

func (s *sender) send(ctx context.Context, message Message) error {
	s.stopTimer()
	message.Private = message.Private || s.delivery == privateMessage
	if message.uploadSize() > largeUpload {
		s.quiet.Store(message.Private)
		s.deferNow(ctx)
	}
	notice := Message{Content: message.Notice, Pings: message.Pings, Private: message.privateNotice}
	if notice.Content != "" && !s.answered && s.delivery == publicMessage && !message.Private {
		message.Content, notice.Content = words.Join("\n", notice.Content, message.Content), ""
	}
	if err := s.deliver(ctx, message); err != nil || notice.Content == "" {
		return s.apologiseIfRefused(ctx, err)
	}
	return s.followUp(ctx, notice)
}

// apologiseIfRefused follows a reply that breaks Discord's limits with one that cannot.
func (s *sender) apologiseIfRefused(ctx context.Context, err error) error {
	failure, ok := errors.AsType[*APIError](err)
	if ok && failure.Code != discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged &&
		(failure.Status == http.StatusBadRequest || failure.Status == http.StatusRequestEntityTooLarge) {
		return errors.Join(err, s.deliver(ctx, Note(apology)))
	}
	return err
}

func (s *sender) deliver(ctx context.Context, message Message) error {
	switch {
	case s.delivery == redraw && message.Private && message.isEmpty():
		s.deferNow(ctx) // a press that has nothing to say is only acknowledged
		return nil
	case !s.answered && s.delivery == redraw && !message.Private:
		return s.respond(ctx, Response{Type: discordgo.InteractionResponseUpdateMessage, Message: message})
	case !s.answered:
		return s.respond(ctx, Response{Type: discordgo.InteractionResponseChannelMessageWithSource, Message: message})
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

func (s *sender) respond(ctx context.Context, response Response) error {
	repeat := false
	err := retry(ctx, s.arrived.Add(firstAnswer), (*APIError).Temporary, func(ctx context.Context) error {
		err := s.session.Respond(ctx, s.to, response)
		if failure, ok := errors.AsType[*APIError](err); ok && repeat && failure.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
			return nil // the attempt that seemed to fail did arrive
		}
		repeat = true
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
	s.loading = s.loading && err != nil
	return err
}

// followUp repeats only a call that was rate limited. After any other failure
// the message may have been posted, and a repeat would double it.
func (s *sender) followUp(ctx context.Context, message Message) error {
	rateLimited := func(e *APIError) bool { return e.Status == http.StatusTooManyRequests }
	return retry(ctx, time.Now().Add(laterAnswers), rateLimited, func(ctx context.Context) error {
		return s.session.FollowUp(ctx, s.to, message)
	})
}

// retryIdempotent is for a call that does no harm twice, and has no deadline of Discord's.
func retryIdempotent(ctx context.Context, call func(context.Context) error) error {
	return retry(ctx, time.Now().Add(laterAnswers), (*APIError).Temporary, call)
}

// retry repeats a call whose failure is worth it, as long as the next attempt can start by the deadline.
func retry(ctx context.Context, deadline time.Time, worthIt func(*APIError) bool, call func(context.Context) error) error {
	return retryUpTo(ctx, maxAttempts, deadline, worthIt, call)
}

func retryUpTo(ctx context.Context, attempts int, deadline time.Time, worthIt func(*APIError) bool, call func(context.Context) error) error {
	for attempt, pause := 1, firstPause; ; attempt, pause = attempt+1, pause*2 {
		callCtx, cancel := context.WithTimeout(ctx, callTimeout)
		err := call(callCtx)
		cancel()
		failure, ok := errors.AsType[*APIError](err)
		if !ok || !worthIt(failure) || attempt == attempts {
			return err
		}
		wait := max(pause, failure.RetryAfter)
		if time.Now().Add(wait).After(deadline) {
			return err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return err
		}
	}
}
