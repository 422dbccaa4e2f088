package tournamentcmd

import (
	"context"
	"strconv"

	"recess/bot"
	"recess/games/bracket/tournaments"
	"recess/internal/textfile"
)

// followPage stands for the section of a page's first match.
const followPage = -1

func planShow(r request, _ tournaments.Tournament) (deed, error) {
	if r.Private() { // the question, which is private, turns into the answer
		return deed{action: actionRefresh, numbers: []int{0, followPage}}, nil
	}
	return deed{action: actionShow}, nil
}

func (c command) show(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	c.boards.rememberReply(r, t)
	return c.boards.draw(t, 0, followPage)
}

// refresh has nothing to say. It keeps a private board at its section.
func (c command) refresh(_ context.Context, r request) (bot.Message, error) {
	if r.PublicMessageID() == "" {
		r.Redraw(c.boards.privateView(r, r.control.page(), r.control.section()))
	}
	return bot.Message{}, nil
}

// browse answers a press on a public message with a private copy, or a class would turn each other's pages.
func (c command) browse(r request, t tournaments.Tournament, page, section int) (bot.Message, error) {
	if r.PublicMessageID() != "" {
		return c.boards.draw(t, page, section)
	}
	r.Redraw(c.boards.privateView(r, page, section))
	return bot.Message{}, nil
}

func (c command) turnPage(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	return c.browse(r, t, r.control.page(), followPage)
}

func (c command) pickSection(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	section := followPage
	if len(r.Values) == 1 {
		section, _ = strconv.Atoi(r.Values[0])
	}
	page := -1
	if t.Stage != tournaments.Entering {
		page = pageWith(matchPages(t), section)
	}
	if page < 0 {
		page = r.control.page()
	}
	return c.browse(r, t, page, section)
}

func planExport(_ request, t tournaments.Tournament) (deed, error) {
	if t.Stage == tournaments.Entering {
		return deed{}, tournaments.ErrNotStarted
	}
	return deed{action: actionExport}, nil
}

func export(_ context.Context, _ request, t tournaments.Tournament) (bot.Message, error) {
	data, err := t.CSV()
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Download("The results of "+bold(t.Name)+" for a spreadsheet, with a row for each match: "+progress(t)+".",
		bot.File{Name: "results.csv", ContentType: textfile.CSVContentType, Data: data})
}
