package pets

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"recess/internal/store"
)

const (
	// The waits between attempts double from a second, and come to about half an hour.
	maxAttempts = 12
	firstRetry  = time.Second
	// attemptTimeout, with alertInterval, bounds how many attempts are under way at once.
	attemptTimeout = 20 * time.Second
)

// attempt is one try at sending an alert to one place.
type attempt struct {
	row   pendingAlert
	place string
	began time.Time
}

// send makes an attempt and saves its outcome, even if ctx cuts it short.
func (s *alertSender) send(ctx context.Context, try attempt) {
	defer s.queued.Ring()
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()

	channelID := try.place
	var outcome error
	if try.place == directMessage {
		channelID, outcome = s.notifier.OpenDM(ctx, try.row.UserID)
	}
	if outcome == nil {
		alert, err := s.beginSend(ctx, try)
		if err != nil {
			s.logError(ctx, err)
			return
		}
		if alert == nil {
			return
		}
		alert.ChannelID, alert.Direct = channelID, try.place == directMessage
		outcome = s.notifier.Notify(ctx, *alert)
	}

	ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), attemptTimeout)
	defer cancel()
	err := store.InServer(ctx, s.db, try.row.GuildID, func(tx *sql.Tx) error {
		return s.saveOutcome(ctx, tx, try, outcome)
	})
	s.logError(ctx, err)
}

// beginSend builds the alert at the last moment, or returns nil if it should not go to the attempt's
// place. From here until the outcome is saved, the alert's row says that it may have arrived, in case
// of a crash.
func (s *alertSender) beginSend(ctx context.Context, try attempt) (alert *Alert, err error) {
	err = store.InServer(ctx, s.db, try.row.GuildID, func(tx *sql.Tx) error {
		alert, err = s.buildAlert(ctx, tx, try.row)
		if err != nil {
			return err
		}
		if alert == nil {
			return nil
		}
		if alert.nextPlace(try.row.refused) != try.place { // the owner or a TA has changed where it should go
			alert = nil
			return try.row.resetForNextPlace().save(ctx, tx)
		}
		return try.row.withDoubtTime(try.began).save(ctx, tx)
	})
	return alert, err
}

// saveOutcome finishes an alert, sends it on to its next place, or sets the time of its next attempt.
func (s *alertSender) saveOutcome(ctx context.Context, tx *sql.Tx, try attempt, outcome error) error {
	row := try.row
	failure, temporary := errors.AsType[*TemporaryError](outcome)
	switch {
	case outcome == nil:
		return row.markDelivered(ctx, tx)
	case errors.Is(outcome, ErrTakesNoMessages) && try.place != directMessage:
		s.forums.Store(try.place, true)
		row = row.resetForNextPlace()
	case !temporary:
		if try.place != directMessage { // closed direct messages are nothing unusual
			s.log.Warn("a channel refused a pet alert", "server", row.GuildID, "channel", try.place, "error", outcome)
		}
		row = row.resetForNextPlace()
		row.refused += " " + try.place
	case row.attempts >= maxAttempts:
		s.log.Warn("gave up on a pet alert", "server", row.GuildID, "attempts", row.attempts, "error", outcome)
		return row.giveUp(ctx, tx)
	default:
		if failure.MayHaveArrived {
			row = row.withDoubtTime(try.began)
		}
		backoff := firstRetry << (row.attempts - 1)
		row.sendAt = nullMillis(time.Now().Add(max(backoff, failure.RetryAfter)))
	}
	return row.save(ctx, tx)
}
