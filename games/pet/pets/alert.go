package pets

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"recess/class/moderation"
	"recess/games/pet"
)

// Alert tells an owner what happened to their pets on one tick.
type Alert struct {
	// ID is the same on every attempt to send the alert.
	ID        string
	ChannelID string
	// Direct is true if the channel is the owner's direct messages. In any other, the owner needs a mention.
	Direct bool
	// PlayIn is a channel of the server where games run, or empty if none is known.
	PlayIn string
	// Household has the pets as they are now, which may be later than the news.
	Household Household
	News      []News

	places []string // where the alert may go, the best place first
}

// directMessage is the place of a direct message. Any other place is a channel's id.
const directMessage = "dm"

// maxFallbacks is how many allowed channels an alert tries. Discord blocks a bot that is refused too often.
const maxFallbacks = 3

// choosePlaces lists where the alert may go. First is a direct message, if the owner chose that. Next
// are the channels where its pets were adopted, unless TAs have closed those to games. Last are the
// allowed channels, which the owner may not be able to see.
func (a *Alert) choosePlaces(rules moderation.Channels, takesNoMessages func(channelID string) bool) {
	var adoptedIn []string
	for _, news := range a.News {
		if p := news.Pet; rules.Permit(cmp.Or(p.ParentID, p.ChannelID)) {
			adoptedIn = append(adoptedIn, p.ChannelID)
		}
	}
	a.PlayIn = cmp.Or(slices.Concat(adoptedIn, rules.Allowed)...)

	if a.Household.Alerts == DM {
		a.places = []string{directMessage}
	}
	fallbacks := slices.DeleteFunc(slices.Clone(rules.Allowed), takesNoMessages)
	fallbacks = fallbacks[:min(len(fallbacks), maxFallbacks)]
	a.places = slices.Concat(a.places, slices.DeleteFunc(adoptedIn, takesNoMessages), fallbacks)
}

// nextPlace returns the best place that has not refused the alert, or "" if none is left.
// The places in refused are separated by spaces.
func (a *Alert) nextPlace(refused string) string {
	for _, place := range a.places {
		if !slices.Contains(strings.Fields(refused), place) {
			return place
		}
	}
	return ""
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

// Notifier sends alerts to owners. Each call makes one attempt.
// Any error but a *TemporaryError means that the alert can never go where it was sent.
type Notifier interface {
	// OpenDM returns the channel for direct messages to a user.
	OpenDM(ctx context.Context, userID string) (channelID string, err error)
	// Notify posts an alert. It must not show the same alert twice within repeatWindow.
	Notify(ctx context.Context, alert Alert) error
}

// ErrTakesNoMessages is what Notify returns for a channel that holds only posts, such as a forum.
var ErrTakesNoMessages = errors.New("the channel takes no messages")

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
