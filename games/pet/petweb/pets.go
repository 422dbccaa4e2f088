// Package petweb shows a visitor's pets on the website's home page, with buttons to care for them.
package petweb

import (
	"embed"
	"html/template"
	"strconv"

	"recess/games/pet"
	"recess/games/pet/petart"
	"recess/games/pet/pets"
	"recess/internal/draw"
	"recess/web"
)

//go:embed assets pages
var files embed.FS

// maxDeadShown is how many dead pets are shown, the latest first.
const maxDeadShown = 3

// Path is a pet's place on the home page.
func Path(petID string) string { return "/#pet-" + petID }

type handlers struct {
	pets *pets.Store
}

// Pages returns the game's part of the website.
func Pages(store *pets.Store) web.Pages {
	h := handlers{pets: store}
	return web.Pages{
		Files:   files,
		Routes:  []web.Route{web.Post("/pets/{id}/{care}", h.careForPet)},
		Section: h.section,
	}
}

type sectionView struct {
	GuildID     string
	ServerPath  string
	Pets        []petView
	MissedAlert bool
}

// petView is a pet at the present tick, with the figures that its meters need.
type petView struct {
	pets.Pet
	Now pet.Tick
}

func (p petView) IsNeedy() bool      { return !p.Dead && p.NeedyAt() <= p.Now }
func (petView) MaxIntelligence() int { return pet.MaxIntelligence }
func (petView) Needy() int           { return pet.Needy }

func (p petView) Portrait() draw.Figure {
	return petart.Portrait(p.Kind, petart.MoodOf(p.Pet.Pet, p.Now))
}

func ownerOf(v *web.Visit) pets.Owner { return pets.Owner{GuildID: v.GuildID, UserID: v.UserID} }

func (h handlers) section(v *web.Visit) (template.HTML, error) {
	if v.GuildID == "" {
		return "", nil // every pet lives in a server
	}
	household, err := h.pets.Household(v.Context(), ownerOf(v))
	if err != nil {
		return "", err
	}
	view := sectionView{GuildID: v.GuildID, ServerPath: web.ServerPath(v.GuildID), MissedAlert: household.MissedAlert}
	shown := min(len(household.Pets), len(household.Living())+maxDeadShown)
	for _, p := range household.Pets[:shown] {
		view.Pets = append(view.Pets, petView{Pet: p, Now: household.Clock.Now})
	}
	return v.Fragment("pets", view)
}

func (h handlers) careForPet(v *web.Visit) error {
	id := v.PathValue("id")
	care, isKnown := map[string]pet.Care{"feed": pet.Feed, "play": pet.Play, "read": pet.Read}[v.PathValue("care")]
	if !isKnown || v.GuildID == "" {
		return web.ErrNotFound
	}
	// A second Feed or Play does no harm, so only a Read has to be told from a repeat of itself.
	if care == pet.Read {
		if shown, err := strconv.ParseFloat(v.Field("intelligence"), 64); err == nil {
			return h.readOnce(v, id, shown)
		}
	}
	if _, err := h.pets.Care(v.Context(), ownerOf(v), id, care); err != nil {
		return err
	}
	return v.Redirect(Path(id))
}

// readOnce reads to a pet only if the pet has the intelligence that the page showed. It answers with the home page.
func (h handlers) readOnce(v *web.Visit, id string, shownIntelligence float64) error {
	isStale, err := h.pets.ReadOnce(v.Context(), ownerOf(v), id, shownIntelligence)
	if err != nil {
		return err
	}
	if isStale {
		v.MarkStale()
	}
	return v.ShowHome()
}
