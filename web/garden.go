package web

import "net/http"

// gardenPicture is for the garden's owner alone, whether or not it is private.
func (s *site) gardenPicture(v *visit) error {
	id, err := v.pathID("id")
	if err != nil {
		return err
	}
	picture, err := inHeavyTurn(s, v, func() ([]byte, error) {
		g, err := s.Gardens.Get(v.ctx(), v.guildID, id)
		if err != nil {
			return nil, err
		}
		if g.UserID != v.UserID {
			return nil, errNotFound
		}
		return s.Gardens.Picture(g.Plan, "", 0)
	})
	if err != nil {
		return err
	}
	return v.send(http.StatusOK, "image/png", picture)
}
