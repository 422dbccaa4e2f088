package pets

import (
	"context"
	"database/sql"
	"log/slog"
	"maps"
	"sync"
	"time"

	"recess/class/moderation"
	"recess/internal/store"
)

const (
	// A direct message takes two requests, so alertInterval uses 20 of the 50 a second that Discord allows.
	alertInterval = 100 * time.Millisecond
	// Discord publishes no limit for a channel, but five messages in five seconds is the usual one.
	channelInterval = 1100 * time.Millisecond
)

// alertSender sends the pending alerts at a steady pace.
// Each attempt has its own goroutine, so that a slow attempt holds up no other.
type alertSender struct {
	*Store
	notifier Notifier
	log      *slog.Logger
	freeAt   map[string]time.Time // by channel id, when the channel may have its next alert
	// forums has the channels that answered ErrTakesNoMessages, so that later alerts skip them.
	forums sync.Map
}

func (c *alertSender) isForum(channelID string) bool {
	_, known := c.forums.Load(channelID)
	return known
}

// runAlertSender sends alerts until ctx ends. They wait while online is false.
func (s *Store) runAlertSender(ctx context.Context, notifier Notifier, online func() bool, log *slog.Logger) {
	c := &alertSender{Store: s, notifier: notifier, log: log, freeAt: map[string]time.Time{}}
	// The attempts under way get a moment to finish, since one that is cut short is left in doubt.
	sendCtx, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	var underWay sync.WaitGroup
	defer func() {
		defer time.AfterFunc(shutdownGrace, abort).Stop()
		underWay.Wait()
	}()

	// What the last run was sending, or waiting to retry, is due at once.
	_, err := store.ExecInTx(ctx, s.db, `UPDATE pet_alerts SET send_at = $1 WHERE send_at > $1`, nullMillis(time.Now()))
	c.logError(ctx, err)

	for ctx.Err() == nil {
		wait, wake := offlinePoll, (<-chan struct{})(nil)
		if online() {
			next, untilNext, err := c.takeNext(ctx)
			switch c.logError(ctx, err); {
			case err != nil:
				wait = retryDelay
			case next != nil:
				underWay.Go(func() { c.send(sendCtx, *next) })
				wait = alertInterval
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

func (c *alertSender) logError(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		c.log.Error("could not keep track of pet alerts", "error", err)
	}
}

// takeNext deals with the first pending alert. It returns the attempt to make, or else how long to wait.
// The sender is woken from inside transactions. InTx waits for them to end, and so finds what they queued.
func (c *alertSender) takeNext(ctx context.Context) (next *attempt, wait time.Duration, err error) {
	idlePoll := min(max(c.options.Tick, alertInterval), maxSaveInterval) // another process cannot wake the sender
	err = store.InTx(ctx, c.db, func(tx *sql.Tx) error {
		row, found, err := firstPending(ctx, tx)
		if err != nil {
			return err
		}
		if !found {
			wait = idlePoll
			return nil
		}
		wait = min(time.Until(time.UnixMilli(row.sendAt.Int64)), idlePoll)
		if wait > 0 {
			return nil
		}
		next, err = c.claim(ctx, tx, row)
		return err
	})
	return next, wait, err
}

// claim starts an attempt at an alert. It returns nil if the alert was dropped or has to wait.
func (c *alertSender) claim(ctx context.Context, tx *sql.Tx, row pendingAlert) (*attempt, error) {
	alert, err := c.buildAlert(ctx, tx, row)
	if err != nil {
		return nil, err
	}
	if alert == nil {
		return nil, nil
	}
	now, place := time.Now(), alert.nextPlace(row.refused)
	if place == "" {
		return nil, row.giveUp(ctx, tx)
	}
	if place != directMessage {
		maps.DeleteFunc(c.freeAt, func(_ string, free time.Time) bool { return !free.After(now) })
		if free, busy := c.freeAt[place]; busy {
			return nil, row.waitForChannel(ctx, tx, place, free)
		}
		c.freeAt[place] = now.Add(channelInterval).Truncate(time.Millisecond)
	}
	row.attempts++
	// The alert comes up again at this time only if the attempt's outcome cannot be saved.
	row.sendAt = nullMillis(now.Add(2 * attemptTimeout))
	return &attempt{row: row, place: place, began: now}, row.save(ctx, tx)
}

// buildAlert makes an alert from the pets as they are now.
// If the alert is not to be sent, buildAlert deletes it or puts it on hold, and returns nil.
func (c *alertSender) buildAlert(ctx context.Context, tx *sql.Tx, row pendingAlert) (*Alert, error) {
	h, err := c.editInTx(ctx, tx, row.Owner, noChange)
	if err != nil {
		return nil, err
	}
	switch news := h.newsAt(row.tick); {
	case len(news) == 0 || h.Alerts == Off:
		return nil, row.remove(ctx, tx)
	case row.doubtedAt.Valid && time.Since(time.UnixMilli(row.doubtedAt.Int64)) > repeatWindow:
		c.log.Warn("gave up on a pet alert, since an earlier attempt may have arrived", "server", row.GuildID)
		return nil, row.giveUp(ctx, tx)
	case h.Clock.Paused:
		row.sendAt.Valid = false // on hold until the pause ends
		return nil, row.save(ctx, tx)
	default:
		rules, _, err := moderation.RulesIn(ctx, tx, row.GuildID, row.UserID)
		if err != nil {
			return nil, err
		}
		alert := &Alert{ID: row.id, Household: h, News: news}
		alert.choosePlaces(rules.Channels, c.isForum)
		return alert, nil
	}
}
