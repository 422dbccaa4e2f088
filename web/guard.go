package web

import (
	"context"
	"net/http"
	"sync"
	"time"

	"recess/internal/refusal"
)

// Guard holds the website to the same rules as the bot.
type Guard interface {
	// Admit fails if a mute or a pause keeps a user from a server's games.
	Admit(ctx context.Context, guildID, userID string) error
	// BeginMove is called before each move. done is called after the move, and after any CountMove.
	BeginMove(userID string) (done func())
	// CountMove is called after each move that succeeds in a server. startedGame names a new game, or is empty.
	CountMove(guildID, userID, startedGame string)
}

// guard puts the login and the server's rules in front of a game's route.
func (s *site) guard(route Route) Handler {
	handle := func(v *Visit) error {
		if err := s.enterServer(v, route); err != nil {
			return err
		}
		return route.handle(v)
	}
	if route.method == http.MethodGet {
		return s.requireLogin(handle)
	}
	move := s.requireLogin(s.limitRate(s.countMove(route, handle)))
	return func(v *Visit) error {
		cancel := v.ignoreDisconnect()
		defer cancel()
		return move(v)
	}
}

// limitRate holds a visitor to USER_RATE, which their actions in Discord count towards too.
func (s *site) limitRate(next Handler) Handler {
	return func(v *Visit) error {
		if !s.Limits.Allow(v.UserID) {
			return refusalError{status: http.StatusTooManyRequests, text: refusal.TooFast, retryAfter: time.Second}
		}
		return next(v)
	}
}

// countMove tells the Guard of a move, and of whether the move succeeded. A TA's work is not counted as play.
func (s *site) countMove(route Route, move Handler) Handler {
	return func(v *Visit) error {
		v.endMove = sync.OnceFunc(s.Guard.BeginMove(v.UserID))
		defer v.endMove()
		if err := move(v); err != nil {
			return err
		}
		if v.GuildID != "" && route.staffOnly == nil {
			s.Guard.CountMove(v.GuildID, v.UserID, v.startedGame)
		}
		return nil
	}
}

// enterServer reads the server from the path, and checks that the visitor may use the route there now.
func (s *site) enterServer(v *Visit, route Route) error {
	if v.PathValue("server") != directMessages {
		guildID, err := v.PathID("server")
		if err != nil {
			return err
		}
		v.GuildID = guildID
	}
	checkExists := s.checkHasUsedServer
	if route.exists != nil {
		checkExists = route.exists
	}
	if err := checkExists(v); err != nil {
		return err
	}
	switch {
	case route.staffOnly != nil:
		return s.admitStaff(v, *route.staffOnly)
	case route.isReadOnly:
		return s.admitToLook(v)
	}
	return s.admit(v)
}

// checkHasUsedServer hides a server in which the visitor has never used the bot.
func (s *site) checkHasUsedServer(v *Visit) error {
	if v.GuildID == "" {
		return nil
	}
	hasUsed, err := s.Members.HasUsed(v.Context(), v.UserID, v.GuildID)
	if err != nil {
		return err
	}
	if !hasUsed {
		return ErrNotFound
	}
	return nil
}

// admit turns away anyone who is not in the visit's server, and then asks the Guard.
func (s *site) admit(v *Visit) error {
	if v.GuildID == "" {
		return nil // direct messages have no rules
	}
	isMember, err := s.Members.IsMember(v.Context(), v.UserID, v.GuildID)
	if err != nil {
		return err
	}
	if !isMember {
		return ErrNotFound
	}
	return s.Guard.Admit(v.Context(), v.GuildID, v.UserID)
}
