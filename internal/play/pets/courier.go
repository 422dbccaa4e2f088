package pets

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"maps"
	"sync"
	"time"

	"recess/internal/store"
)

const (
	// A direct message takes two requests, so this uses 20 of the 50 a second that Discord allows a bot.
	alertGap = 100 * time.Millisecond
	// Discord publishes no limit for a channel, but five messages in five seconds is the usual one.
	channelGap = 1100 * time.Millisecond

	// The waits between attempts double from a second, and come to about half an hour.
	maxAttempts = 12
	firstRetry  = time.Second
	// With alertGap, the time that an attempt may take bounds how many are under way.
	attemptTimeout = 20 * time.Second

	idleLook = time.Minute
)

// courier sends the pending alerts at a steady pace, each on its own goroutine, so that a slow one holds up no other.
type courier struct {
	*Store
	notifier Notifier
	log      *slog.Logger
	freeAt   map[string]time.Time // the channels that had an alert within channelGap
}

// attempt is an alert that is on its way, and its row as it was before that.
type attempt struct {
	alert Alert
	row   pending
	began time.Time
}

// RunCourier sends alerts until ctx ends. They wait while online is false.
func (s *Store) RunCourier(ctx context.Context, notifier Notifier, online func() bool, log *slog.Logger) {
	c := &courier{Store: s, notifier: notifier, log: log, freeAt: map[string]time.Time{}}
	// The attempts under way get a moment to finish, since one that is cut short is left in doubt.
	sendCtx, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	var underWay sync.WaitGroup
	defer func() {
		defer time.AfterFunc(lastWords, abort).Stop()
		underWay.Wait()
	}()

	// What the last run was sending, or waiting to retry, is due at once.
	_, err := s.db.ExecContext(ctx, `UPDATE pet_alerts SET send_at = $1 WHERE send_at > $1`, at(time.Now()))
	c.report(ctx, err)

	for ctx.Err() == nil {
		wait, wake := afterFailure, (<-chan struct{})(nil)
		if online() {
			next, untilNext, err := c.take(ctx)
			switch c.report(ctx, err); {
			case err != nil:
			case next != nil:
				underWay.Go(func() { c.send(sendCtx, *next) })
				wait = alertGap
			default:
				wait, wake = untilNext, s.queued
			}
		}
		select {
		case <-time.After(wait):
		case <-wake:
		case <-ctx.Done():
		}
	}
}

func (c *courier) report(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		c.log.Error("could not keep track of pet alerts", "error", err)
	}
}

// take deals with the first pending alert. It returns the attempt to make, or else how long there is nothing to do.
func (c *courier) take(ctx context.Context) (next *attempt, wait time.Duration, err error) {
	err = store.InTx(ctx, c.db, func(tx *sql.Tx) error {
		row, found, err := firstPending(ctx, tx)
		if wait = idleLook; !found {
			return err
		}
		if wait = min(time.Until(time.UnixMilli(row.sendAt.Int64)), idleLook); wait > 0 {
			return nil
		}
		next, err = c.claim(ctx, tx, row)
		return err
	})
	return next, wait, err
}

// claim returns no attempt if the alert is to be dropped or has to wait.
func (c *courier) claim(ctx context.Context, tx *sql.Tx, row pending) (*attempt, error) {
	h, err := c.editIn(ctx, tx, row.Owner, unchanged)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	alert := Alert{ID: row.id, Household: h, News: h.newsAt(row.tick)}
	switch {
	case len(alert.News) == 0 || h.Alerts == Off:
		return nil, row.remove(ctx, tx)
	case row.doubtedAt.Valid && now.Sub(time.UnixMilli(row.doubtedAt.Int64)) > repeatWindow:
		return nil, c.giveUp(ctx, tx, row, errTooLateToRepeat)
	case h.Clock.Paused:
		row.sendAt.Valid = false
		return nil, row.save(ctx, tx)
	case h.Alerts == Channel || row.dmClosed:
		alert.ChannelID = alert.News[0].Pet.ChannelID
		maps.DeleteFunc(c.freeAt, func(_ string, free time.Time) bool { return !free.After(now) })
		if free, busy := c.freeAt[alert.ChannelID]; busy {
			return nil, row.queueFor(ctx, tx, alert.ChannelID, free)
		}
		c.freeAt[alert.ChannelID] = now.Add(channelGap).Truncate(time.Millisecond)
	}

	// Until the outcome is saved, the row tells the next run that the alert may have arrived.
	row.attempts++
	claimed := row.inDoubtSince(now)
	claimed.sendAt = at(now.Add(2 * attemptTimeout))
	return &attempt{alert: alert, row: row, began: now}, claimed.save(ctx, tx)
}

func (p pending) inDoubtSince(t time.Time) pending {
	if !p.doubtedAt.Valid {
		p.doubtedAt = at(t)
	}
	return p
}

func (c *courier) send(ctx context.Context, a attempt) {
	sendCtx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	outcome := c.notifier.Notify(sendCtx, a.alert)

	// An attempt that was aborted has an outcome too.
	saveCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), attemptTimeout)
	defer cancel()
	c.report(saveCtx, store.InTx(saveCtx, c.db, func(tx *sql.Tx) error { return c.record(saveCtx, tx, a, outcome) }))
	c.wakeCourier()
}

func (c *courier) record(ctx context.Context, tx *sql.Tx, a attempt, outcome error) error {
	row := a.row
	failure, temporary := errors.AsType[*TemporaryError](outcome)
	switch {
	case outcome == nil:
		return row.remove(ctx, tx)
	case temporary && row.attempts < maxAttempts:
		if failure.MayHaveArrived {
			row = row.inDoubtSince(a.began)
		}
		row.sendAt = at(time.Now().Add(max(firstRetry<<(row.attempts-1), failure.RetryAfter)))
		return row.save(ctx, tx)
	case !temporary && a.alert.ChannelID == "":
		row.dmClosed = true
		return row.save(ctx, tx)
	default:
		return c.giveUp(ctx, tx, row, outcome)
	}
}

func (c *courier) giveUp(ctx context.Context, tx *sql.Tx, row pending, why error) error {
	c.log.Warn("gave up on a pet alert", "server", row.GuildID, "attempts", row.attempts, "error", why)
	return row.remove(ctx, tx)
}
