package web

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"recess/class/moderation"
	"recess/internal/links"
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
	play := s.loggedIn(s.paced(func(v *visit) error {
		defer s.Moderation.Data.Playing(v.UserID)()
		if err := s.enter(v); err != nil {
			return err
		}
		if err := next(v); err != nil || v.guildID == "" {
			return err
		}
		s.Moderation.Activity.Played(v.guildID, v.UserID)
		if v.started != "" {
			s.Moderation.Activity.Started(v.guildID, v.UserID, v.started)
		}
		return nil
	}))
	return func(v *visit) error {
		defer v.finishRegardless()()
		return play(v)
	}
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
