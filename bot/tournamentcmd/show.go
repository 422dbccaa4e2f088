package tournamentcmd

import (
	"context"
	"strconv"

	"recess/bot"
	"recess/internal/excel"
	"recess/internal/play/tournaments"
)

// followPage stands for the section of a page's first match.
const followPage = -1

func (c command) view(r request, t tournaments.Tournament, page, section int) (bot.Message, error) {
	if t.Stage == tournaments.Entering {
		return lobby(r, t, page, ""), nil
	}
	return c.board(r, t, page, section)
}

func (c command) show(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	return c.view(r, t, 0, followPage)
}

func (c command) refresh(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	return c.view(r, t, r.control.page(), r.control.section())
}

// browse answers a press on a public message with a private copy, or a class would turn each other's pages.
func (c command) browse(r request, t tournaments.Tournament, page, section int) (bot.Message, error) {
	message, err := c.view(r, t, page, section)
	message.Private = r.PublicMessageID() != ""
	return message, err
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

func export(_ context.Context, _ request, t tournaments.Tournament) (bot.Message, error) {
	if t.Stage == tournaments.Entering {
		return bot.Message{}, tournaments.ErrNotStarted
	}
	data, err := t.CSV()
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Download("The results of "+bold(t.Name)+" for a spreadsheet, with a row for each match: "+progress(t)+".",
		bot.File{Name: "results.csv", ContentType: excel.ContentType, Data: data})
}
