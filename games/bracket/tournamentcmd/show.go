package tournamentcmd

import (
	"context"
	"strconv"

	"recess/bot"
	"recess/games/bracket/tournamentart"
	"recess/games/bracket/tournaments"
)

func planShow(r request, _ tournaments.Tournament) (plan, error) {
	if r.Private() {
		// A question about which tournament is private too, so Refresh can turn the question into the answer.
		return plan{action: actionRefresh, numbers: []int{0, sectionOfPage}}, nil
	}
	return plan{action: actionShow}, nil
}

// show posts a new lobby or board.
func (c command) show(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	c.renderer.rememberReply(r, t)
	return c.renderer.draw(t, 0, sectionOfPage)
}

// refresh has no reply, since its route does the redrawing. It only keeps a private board at its section.
func (c command) refresh(_ context.Context, r request) (bot.Message, error) {
	if r.PublicMessageID() == "" {
		r.Redraw(c.renderer.privateView(r, r.control.page(), r.control.section()))
	}
	return bot.Message{}, nil
}

// turnPage answers the Previous and Next buttons.
func (c command) turnPage(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	return c.showPage(r, t, r.control.page(), sectionOfPage)
}

// pickSection shows the section that was selected, and turns to the page with its open matches if it has any.
func (c command) pickSection(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	section := sectionOfPage
	if len(r.Values) == 1 {
		section, _ = strconv.Atoi(r.Values[0]) // a value that is no number gives the first section
	}
	pageNumber := r.control.page()
	if t.Stage != tournaments.Entering {
		if found := findPage(matchPages(t, tournamentart.SectionsOf(t.Bracket)), section); found >= 0 {
			pageNumber = found
		}
	}
	return c.showPage(r, t, pageNumber, section)
}

// showPage redraws a private message at a page. A press on a public message gets a private copy instead,
// so that classmates do not turn each other's pages.
func (c command) showPage(r request, t tournaments.Tournament, page, section int) (bot.Message, error) {
	if r.PublicMessageID() != "" {
		return c.renderer.draw(t, page, section)
	}
	r.Redraw(c.renderer.privateView(r, page, section))
	return bot.Message{}, nil
}
