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
	// Discord publishes no limit for a channel, but five messages in five seconds is the usual limit.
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

func (s *alertSender) isForum(channelID string) bool {
	_, known := s.forums.Load(channelID)
	return known
}

// runAlertSender sends alerts until ctx ends. Alerts wait while online is false.
func (s *Store) runAlertSender(ctx context.Context, notifier Notifier, online func() bool, log *slog.Logger) {
	sender := &alertSender{Store: s, notifier: notifier, log: log, freeAt: map[string]time.Time{}}
	sender.run(ctx, online)
}

func (s *alertSender) run(ctx context.Context, online func() bool) {
	// The attempts under way get a moment to finish, since an alert that is cut short is left in doubt.
	sendCtx, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	var underWay sync.WaitGroup
	defer func() {
		defer time.AfterFunc(shutdownGrace, abort).Stop()
		underWay.Wait()
	}()

	// What the last run was sending, or waiting to retry, is due at once.
	_, err := store.ExecInTx(ctx, s.db, `UPDATE pet_alerts SET send_at = $1 WHERE send_at > $1`, nullMillis(time.Now()))
	s.logError(ctx, err)

	for ctx.Err() == nil {
		wait := offlinePoll
		var wake <-chan struct{} // nil unless the queue is idle, so that a new alert cannot speed up the pace
		if online() {
			next, untilNext, err := s.takeNext(ctx)
			s.logError(ctx, err)
			switch {
			case err != nil:
				wait = retryDelay
			case next != nil:
				underWay.Go(func() { s.send(sendCtx, *next) })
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

// logError logs any error, unless the sender is being stopped.
func (s *alertSender) logError(ctx context.Context, err error) {
	if ctx.Err() != nil {
		return
	}
	if err != nil {
		s.log.Error("could not keep track of pet alerts", "error", err)
	}
}

// takeNext deals with the first pending alert. It returns the attempt to make, or else how long to wait.
// The sender is woken from inside transactions. InTx waits for them to end, and so finds what they queued.
func (s *alertSender) takeNext(ctx context.Context) (next *attempt, wait time.Duration, err error) {
	idlePoll := min(max(s.options.Tick, alertInterval), maxSaveInterval) // another process cannot wake the sender
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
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
		next, err = s.claim(ctx, tx, row)
		return err
	})
	return next, wait, err
}

// claim starts an attempt at an alert. It returns nil if the alert was dropped or has to wait.
func (s *alertSender) claim(ctx context.Context, tx *sql.Tx, row pendingAlert) (*attempt, error) {
	alert, err := s.buildAlert(ctx, tx, row)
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
		maps.DeleteFunc(s.freeAt, func(_ string, free time.Time) bool { return !free.After(now) })
		if free, busy := s.freeAt[place]; busy {
			return nil, row.waitForChannel(ctx, tx, place, free)
		}
		s.freeAt[place] = now.Add(channelInterval).Truncate(time.Millisecond)
	}
	row.attempts++
	// The alert comes up again at this time only if the attempt's outcome cannot be saved.
	row.sendAt = nullMillis(now.Add(2 * attemptTimeout))
	return &attempt{row: row, place: place, began: now}, row.save(ctx, tx)
}

// buildAlert makes an alert from the pets as they are now.
// If the alert is not to be sent, buildAlert deletes it or puts it on hold, and returns nil.
func (s *alertSender) buildAlert(ctx context.Context, tx *sql.Tx, row pendingAlert) (*Alert, error) {
	h, err := s.editInTx(ctx, tx, row.Owner, noChange)
	if err != nil {
		return nil, err
	}
	news := h.newsAt(row.tick)
	switch {
	case len(news) == 0 || h.Alerts == Off:
		return nil, row.remove(ctx, tx)
	case row.doubtedAt.Valid && time.Since(time.UnixMilli(row.doubtedAt.Int64)) > repeatWindow:
		s.log.Warn("gave up on a pet alert, since an earlier attempt may have arrived", "server", row.GuildID)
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
		alert.choosePlaces(rules.Channels, s.isForum)
		return alert, nil
	}
}
