package web

import (
	"recess/games/pet"
	"recess/internal/links"
	"recess/internal/play/pets"
)

// mostMourned is how many dead pets are shown, the latest first.
const mostMourned = 3

// petView is a pet at the present tick.
type petView struct {
	pets.Pet
	Now pet.Tick
}

func (p petView) IsNeedy() bool { return !p.Dead && p.NeedyAt() <= p.Now }

func (petView) MaxIntelligence() int { return pet.MaxIntelligence }

func (petView) Needy() int { return pet.Needy }

func petViews(h pets.Household) (views []petView) {
	for _, p := range h.Pets[:min(len(h.Pets), len(h.Living())+mostMourned)] {
		views = append(views, petView{Pet: p, Now: h.Clock.Now})
	}
	return views
}

func (s *site) careForPet(v *visit) error {
	id := v.r.PathValue("id")
	care, known := map[string]pet.Care{"feed": pet.Feed, "play": pet.Play, "read": pet.Read}[v.r.PathValue("care")]
	if !known || v.guildID == "" {
		return errNotFound
	}
	if _, err := s.Pets.Care(v.ctx(), pets.Owner{GuildID: v.guildID, UserID: v.UserID}, id, care); err != nil {
		return err
	}
	return v.goTo(links.Pet(id))
}
