package tournamentweb

import (
	"context"
	"errors"
	"fmt"
	"html/template"
	"strconv"

	"recess/games/bracket/tournaments"
	"recess/web"
)

// drawnTournament is a tournament with all that is the same for every visitor drawn.
// Visitors share the value, so it never changes.
type drawnTournament struct {
	board
	Panels template.HTML
}

func (t drawnTournament) size() int {
	const bytesPerEntrant = 1024 // with their matches and standing
	return len(t.Panels) + (len(t.Entrants)+1)*bytesPerEntrant
}

type tournamentPage struct {
	drawnTournament
	Server string
	// Own is nil unless the visitor has entered.
	Own *ownPart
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
	t, err := h.drawn.Get(key, func() (drawnTournament, error) { return h.draw(v) })
	if err != nil {
		return hideMissing(err)
	}
	return v.Render("tournament", tournamentPage{drawnTournament: t, Server: v.ServerName(), Own: t.partOf(v.UserID)})
}

// draw loads a tournament and draws its panels.
// It goes on even if its visitor leaves, because other visitors may be waiting for the same drawing.
func (h handlers) draw(v *web.Visit) (drawnTournament, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(v.Context()), web.HandlerTimeout)
	defer cancel()
	t, err := h.tournaments.Get(ctx, v.GuildID, v.PathValue("id"))
	if err != nil {
		return drawnTournament{}, err
	}
	b := newBoard(t)
	panels, err := v.Fragment("panels", b)
	return drawnTournament{board: b, Panels: panels}, err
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
