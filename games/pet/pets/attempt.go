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
	// With alertGap, the time that an attempt may take bounds how many are under way.
	attemptTimeout = 20 * time.Second
)

// attempt is one try at sending an alert to one place.
type attempt struct {
	row   pending
	place string
	began time.Time
}

// send makes an attempt and saves its outcome, even if ctx cuts it short.
func (c *courier) send(ctx context.Context, a attempt) {
	defer c.wakeCourier()
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()

	channelID, outcome := a.place, error(nil)
	if a.place == direct {
		channelID, outcome = c.notifier.OpenDM(ctx, a.row.UserID)
	}
	if outcome == nil {
		alert, err := c.handOver(ctx, a)
		if c.report(ctx, err); err != nil || alert == nil {
			return
		}
		alert.ChannelID, alert.Direct = channelID, a.place == direct
		outcome = c.notifier.Notify(ctx, *alert)
	}

	ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), attemptTimeout)
	defer cancel()
	c.report(ctx, store.InServer(ctx, c.db, a.row.GuildID, func(tx *sql.Tx) error { return c.record(ctx, tx, a, outcome) }))
}

// handOver words the alert at the last moment. From here until the outcome is
// saved, its row tells the next run that it may have arrived.
func (c *courier) handOver(ctx context.Context, a attempt) (alert *Alert, err error) {
	err = store.InServer(ctx, c.db, a.row.GuildID, func(tx *sql.Tx) error {
		if alert, err = c.word(ctx, tx, a.row); alert == nil {
			return err
		}
		if alert.nextPlace(a.row.refused) != a.place { // the owner or a TA has changed where it should go
			alert = nil
			return a.row.forAnotherPlace().save(ctx, tx)
		}
		return a.row.inDoubtSince(a.began).save(ctx, tx)
	})
	return alert, err
}

func (c *courier) record(ctx context.Context, tx *sql.Tx, a attempt, outcome error) error {
	row := a.row
	failure, temporary := errors.AsType[*TemporaryError](outcome)
	switch {
	case outcome == nil:
		return row.delivered(ctx, tx)
	case errors.Is(outcome, ErrTakesNoMessages) && a.place != direct:
		c.forums.Store(a.place, true)
		row = row.forAnotherPlace()
	case !temporary:
		if a.place != direct { // closed direct messages are nothing unusual
			c.log.Warn("a channel refused a pet alert", "server", row.GuildID, "channel", a.place, "error", outcome)
		}
		row = row.forAnotherPlace()
		row.refused += " " + a.place
	case row.attempts >= maxAttempts:
		c.log.Warn("gave up on a pet alert", "server", row.GuildID, "attempts", row.attempts, "error", outcome)
		return row.giveUp(ctx, tx)
	default:
		if failure.MayHaveArrived {
			row = row.inDoubtSince(a.began)
		}
		row.sendAt = at(time.Now().Add(max(firstRetry<<(row.attempts-1), failure.RetryAfter)))
	}
	return row.save(ctx, tx)
}
