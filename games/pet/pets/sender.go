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
	// A direct message takes two requests, so this uses 20 of the 50 a second that Discord allows a bot.
	alertGap = 100 * time.Millisecond
	// Discord publishes no limit for a channel, but five messages in five seconds is the usual one.
	channelGap = 1100 * time.Millisecond
)

// courier sends the pending alerts at a steady pace, each on its own goroutine, so that a slow one holds up no other.
type courier struct {
	*Store
	notifier Notifier
	log      *slog.Logger
	freeAt   map[string]time.Time // the channels that had an alert within channelGap
	// forums has the channels that answered ErrTakesNoMessages, so that the rest of the class's alerts pass them by.
	forums sync.Map
}

func (c *courier) isForum(channelID string) bool {
	_, known := c.forums.Load(channelID)
	return known
}

// runCourier sends alerts until ctx ends. They wait while online is false.
func (s *Store) runCourier(ctx context.Context, notifier Notifier, online func() bool, log *slog.Logger) {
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
	_, err := store.ExecInTx(ctx, s.db, `UPDATE pet_alerts SET send_at = $1 WHERE send_at > $1`, at(time.Now()))
	c.report(ctx, err)

	for ctx.Err() == nil {
		wait, wake := offlineLook, (<-chan struct{})(nil)
		if online() {
			next, untilNext, err := c.take(ctx)
			switch c.report(ctx, err); {
			case err != nil:
				wait = afterFailure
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
//
// The courier is woken from inside transactions. InTx waits for those to end, and so finds what they queued.
func (c *courier) take(ctx context.Context) (next *attempt, wait time.Duration, err error) {
	idleLook := min(max(c.options.Tick, alertGap), longestBeat) // another process cannot wake it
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
	alert, err := c.word(ctx, tx, row)
	if alert == nil {
		return nil, err
	}
	now, place := time.Now(), alert.nextPlace(row.refused)
	if place == "" {
		return nil, row.giveUp(ctx, tx)
	}
	if place != direct {
		maps.DeleteFunc(c.freeAt, func(_ string, free time.Time) bool { return !free.After(now) })
		if free, busy := c.freeAt[place]; busy {
			return nil, row.queueFor(ctx, tx, place, free)
		}
		c.freeAt[place] = now.Add(channelGap).Truncate(time.Millisecond)
	}
	row.attempts++
	row.sendAt = at(now.Add(2 * attemptTimeout)) // it comes up again only if the outcome cannot be saved
	return &attempt{row: row, place: place, began: now}, row.save(ctx, tx)
}

// word reads an alert from the pets as they are now. If it is not to be sent, word drops or parks it, and returns nil.
func (c *courier) word(ctx context.Context, tx *sql.Tx, row pending) (*Alert, error) {
	h, err := c.editIn(ctx, tx, row.Owner, unchanged)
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
		row.sendAt.Valid = false
		return nil, row.save(ctx, tx)
	default:
		rules, _, err := moderation.RulesIn(ctx, tx, row.GuildID, row.UserID)
		if err != nil {
			return nil, err
		}
		alert := &Alert{ID: row.id, Household: h, News: news}
		alert.route(rules.Channels, c.isForum)
		return alert, nil
	}
}
