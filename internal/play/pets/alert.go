package pets

import (
	"context"
	"errors"
	"time"

	"recess/games/pet"
)

// Alert tells an owner what happened to their pets on one tick.
type Alert struct {
	// ID is the same on every attempt to send the alert.
	ID string
	// ChannelID is where to mention the owner, or empty for a direct message.
	ChannelID string
	// Household is as it stands now, which may be later than the news.
	Household Household
	News      []News
}

// News is one pet's part in an Alert.
type News struct {
	Pet Pet
	pet.News
}

func (h Household) newsAt(tick pet.Tick) []News {
	var all []News
	for _, p := range h.Pets {
		if news := p.NewsAt(tick); news != (pet.News{}) {
			all = append(all, News{Pet: p, News: news})
		}
	}
	return all
}

// Notifier makes one attempt to send an alert. Within repeatWindow, an attempt
// must not show the alert again if an earlier one did.
//
// An error that is no *TemporaryError means that the alert can never go where it was sent.
type Notifier interface {
	Notify(ctx context.Context, alert Alert) error
}

// repeatWindow is a safe reading of the "few minutes" for which Discord remembers a message's nonce.
const repeatWindow = 2 * time.Minute

// TemporaryError is a failure to send that is worth another attempt.
type TemporaryError struct {
	Err        error
	RetryAfter time.Duration
	// MayHaveArrived is set when the alert went out and no answer came back.
	MayHaveArrived bool
}

func (e *TemporaryError) Error() string { return e.Err.Error() }

func (e *TemporaryError) Unwrap() error { return e.Err }

var errTooLateToRepeat = errors.New("an earlier attempt may have arrived, and another could now double it")
