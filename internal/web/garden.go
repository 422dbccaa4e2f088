package web

import "net/http"

func (s *site) gardenPicture(v *visit) error {
	id, err := v.pathID("id")
	if err != nil {
		return err
	}
	g, err := s.Gardens.Get(v.ctx(), v.guildID, id)
	if err != nil {
		return err
	}
	if g.UserID != v.UserID {
		return errNotFound
	}
	picture, err := s.Gardens.Picture(g.Plan, "", 0)
	if err != nil {
		return err
	}
	return v.send(http.StatusOK, "image/png", picture)
}
