package web

import (
	"strconv"

	"recess/games/pet"
	"recess/games/pet/pets"
	"recess/internal/links"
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
	owner := pets.Owner{GuildID: v.guildID, UserID: v.UserID}
	// A second Feed or Play does no harm, so only Read has to be told from a repeat of itself.
	if shown, err := strconv.ParseFloat(v.field("intelligence"), 64); err == nil && care == pet.Read {
		return s.readOnce(v, owner, id, shown)
	}
	if _, err := s.Pets.Care(v.ctx(), owner, id, care); err != nil {
		return err
	}
	return v.goTo(links.Pet(id))
}

// readOnce reads to a pet only if it has the intelligence that the page showed, and then sends the home page.
func (s *site) readOnce(v *visit, owner pets.Owner, id string, shown float64) error {
	isStale, err := s.Pets.ReadOnce(v.ctx(), owner, id, shown)
	if err != nil {
		return err
	}
	if isStale {
		v.markStale()
	}
	return s.home(v)
}
