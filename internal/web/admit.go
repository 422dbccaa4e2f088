package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"strconv"
	"strings"
	"time"

	"recess/internal/links"
	"recess/internal/moderation"
	"recess/internal/seeds"
)

// looking guards a page of the visitor's own things in a server.
func (s *site) looking(next handler) handler {
	return s.loggedIn(func(v *visit) error {
		if err := s.enter(v); err != nil {
			return err
		}
		return next(v)
	})
}

// playing guards a move. It finishes one even if the browser goes, or Recess is stopping.
func (s *site) playing(next handler) handler {
	return s.loggedIn(s.paced(func(v *visit) error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(v.ctx()), handlerTimeout)
		defer cancel()
		v.r = v.r.WithContext(ctx)
		if err := s.enter(v); err != nil {
			return err
		}
		err := next(v)
		if err == nil && v.guildID != "" {
			s.Moderation.Activity.Played(v.guildID, v.UserID, false)
		}
		return err
	}))
}

func (s *site) paced(next handler) handler {
	return func(v *visit) error {
		if !s.Allow(v.UserID) {
			return refusalError{status: http.StatusTooManyRequests, text: "You're going a bit fast. Wait a moment.", retryAfter: time.Second}
		}
		return next(v)
	}
}

// enter checks that the visitor has used the bot in the path's server, and that its rules let them play now.
func (s *site) enter(v *visit) error {
	if v.r.PathValue("server") == links.Direct {
		return nil
	}
	guildID, err := v.pathID("server")
	if err != nil {
		return err
	}
	if used, err := s.Members.HasUsed(v.ctx(), v.UserID, guildID); !used {
		return cmp.Or(err, errNotFound)
	}
	v.guildID = guildID
	return s.admit(v, guildID)
}

// admit turns away anyone who is not in a server, and then asks the same guard as the bot does.
// A direct message has no rules, and the website is in no channel.
func (s *site) admit(v *visit, guildID string) error {
	if guildID == "" {
		return nil
	}
	if member, err := s.Members.IsMember(v.ctx(), v.UserID, guildID); !member {
		return cmp.Or(err, errNotFound)
	}
	_, err := s.Moderation.Admit(v.ctx(), moderation.Attempt{GuildID: guildID, UserID: v.UserID})
	return err
}

// pathID takes one of Discord's ids, which are all digits.
func (v *visit) pathID(name string) (string, error) {
	id := v.r.PathValue(name)
	if _, err := strconv.ParseUint(id, 10, 64); err != nil {
		return "", errNotFound
	}
	return id, nil
}

// started counts a game for /mod status, under its command's name.
func (s *site) started(v *visit, game string) {
	if v.guildID != "" {
		s.Moderation.Activity.Started(v.guildID, game)
	}
}

// newSessionID is no longer than Discord's ids, since it may end up in a button's.
func newSessionID() string { return rand.Text()[:16] }

// seed is the one in a form, or else a random one. Its range is that of a command's option, so either door can replay it.
func (v *visit) seed() (int64, error) {
	typed := strings.TrimSpace(v.field("seed"))
	if typed == "" {
		return seeds.Pick(), nil
	}
	seed, err := strconv.ParseUint(typed, 10, 53)
	if err != nil {
		return 0, badRequest("A seed is a whole number from 0 to 9007199254740991. Leave it empty for a random one.")
	}
	return int64(seed), nil
}
