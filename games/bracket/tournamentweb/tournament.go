package tournamentweb

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"strconv"

	"recess/games/bracket"
	"recess/games/bracket/tournamentart"
	"recess/games/bracket/tournaments"
	"recess/web"
)

// drawnTournament is a tournament with its bracket drawn. Visitors share the value, so it never changes.
type drawnTournament struct {
	tournaments.Tournament
	Revision int64
	// Tree is the bracket as SVG. It is empty until the start.
	Tree template.HTML
}

func (t drawnTournament) size() int {
	const bytesPerEntrant = 256
	return len(t.Tree) + (len(t.Entrants)+1)*bytesPerEntrant
}

type tournamentPage struct {
	drawnTournament
	Server string
	// OwnSeed is the visitor's seed, or 0.
	OwnSeed  int
	Champion string
	// Open describes each match that is ready to play.
	Open []string
}

// tournamentPage shows a tournament. The page's script polls the same path, and gets 204 No Content
// while the tournament is still at the revision in ?shown.
func (h handlers) tournamentPage(v *web.Visit) error {
	revision, err := h.revision(v)
	if err != nil {
		return err
	}
	if v.Query("shown") == strconv.FormatInt(revision, 10) {
		return v.SendNothing()
	}
	key := fmt.Sprintln(v.GuildID, v.PathValue("id"), revision)
	t, err := h.brackets.Get(key, func() (drawnTournament, error) { return h.draw(v, revision) })
	if err != nil {
		return hideMissing(err)
	}
	return v.Render("tournament", pageOfTournament(t, v.ServerName(), v.UserID))
}

// draw loads a tournament and draws its bracket.
// It goes on even if its visitor leaves, because other visitors may be waiting for the same drawing.
func (h handlers) draw(v *web.Visit, revision int64) (drawnTournament, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(v.Context()), web.HandlerTimeout)
	defer cancel()
	t, err := h.tournaments.Get(ctx, v.GuildID, v.PathValue("id"))
	if err != nil {
		return drawnTournament{}, err
	}
	drawn := drawnTournament{Tournament: t, Revision: revision}
	if t.Bracket != nil && t.Settings.Format == bracket.Single {
		drawn.Tree = template.HTML(tournamentart.SVG(t)) // SVG escapes every name
	}
	return drawn, nil
}

func (h handlers) checkExists(v *web.Visit) error {
	_, err := h.revision(v)
	return err
}

func (h handlers) revision(v *web.Visit) (int64, error) {
	id, err := v.PathID("id")
	if err != nil {
		return 0, err
	}
	revision, err := h.tournaments.Revision(v.Context(), v.GuildID, id)
	return revision, hideMissing(err)
}

// hideMissing gives a missing tournament the answer that an outsider gets for a real tournament, so they look alike.
func hideMissing(err error) error {
	if errors.Is(err, tournaments.ErrNoTournament) {
		return web.ErrNotFound
	}
	return err
}

func pageOfTournament(t drawnTournament, server, userID string) tournamentPage {
	page := tournamentPage{drawnTournament: t, Server: server, OwnSeed: t.SeedOf(userID)}
	if t.Bracket == nil {
		return page
	}
	entrant := func(seed int) string { return fmt.Sprintf("#%d %s", seed, t.Entrant(seed).Name) }
	if champions := t.Bracket.Champions(); len(champions) > 0 {
		page.Champion = entrant(champions[0])
	}
	for _, m := range t.Bracket.Open() {
		page.Open = append(page.Open, t.Bracket.RoundName(m)+": "+entrant(m.Seeds[0])+" v "+entrant(m.Seeds[1]))
	}
	return page
}
