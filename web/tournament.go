package web

import (
	"context"
	"fmt"
	"html/template"
	"net/http"
	"strconv"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// bracketBytesKept holds several of the largest, so that a class which follows one draws it once for each change.
const bracketBytesKept = 4 << 20

// drawnTournament is shared between visitors, so it never changes.
type drawnTournament struct {
	tournaments.Tournament
	Revision int64
	// Tree is empty until the start.
	Tree template.HTML
}

func (t drawnTournament) size() int {
	const bytesAnEntrant = 256
	return len(t.Tree) + (len(t.Entrants)+1)*bytesAnEntrant
}

type tournamentPage struct {
	drawnTournament
	Server string
	// Own is the visitor's seed, or 0.
	Own      int
	Champion string
	Open     []string
}

// tournamentPage answers 204 if the tournament is still at the revision in ?shown, which is how the page follows it.
func (s *site) tournamentPage(v *visit) error {
	id, revision, err := s.findTournament(v)
	if err != nil {
		return err
	}
	if v.r.Form.Get("shown") == strconv.FormatInt(revision, 10) {
		v.w.WriteHeader(http.StatusNoContent)
		return nil
	}
	t, err := s.brackets.Get(fmt.Sprintln(v.guildID, id, revision), func() (drawnTournament, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(v.ctx()), handlerTimeout) // others may be waiting for it
		defer cancel()
		t, err := s.Tournaments.Get(ctx, v.guildID, id)
		drawn := drawnTournament{Tournament: t, Revision: revision}
		if err == nil && t.Bracket != nil {
			drawn.Tree = template.HTML(t.SVG()) // which escapes every name
		}
		return drawn, err
	})
	if err != nil {
		return err
	}
	return s.render(v, "tournament", pageOfTournament(t, s.serverName(v, v.guildID), v.UserID))
}

// findTournament answers an outsider as if there were none. It looks for the
// tournament first, so that nobody can make the bot ask Discord about made-up servers.
func (s *site) findTournament(v *visit) (id string, revision int64, err error) {
	if v.guildID, err = v.pathID("server"); err != nil {
		return "", 0, err
	}
	if id, err = v.pathID("id"); err != nil {
		return "", 0, err
	}
	if revision, err = s.Tournaments.Revision(v.ctx(), v.guildID, id); err != nil {
		return "", 0, err
	}
	return id, revision, s.admit(v, v.guildID)
}

func pageOfTournament(t drawnTournament, server, userID string) tournamentPage {
	page := tournamentPage{drawnTournament: t, Server: server, Own: t.SeedOf(userID)}
	if t.Bracket == nil {
		return page
	}
	entrant := func(seed int) string { return fmt.Sprintf("#%d %s", seed, t.Entrant(seed).Name) }
	if champion := t.Bracket.Champion(); champion != bracket.Undecided {
		page.Champion = entrant(champion)
	}
	for _, m := range t.Bracket.Open() {
		page.Open = append(page.Open, t.RoundName(m)+": "+entrant(m.Seeds[0])+" v "+entrant(m.Seeds[1]))
	}
	return page
}
