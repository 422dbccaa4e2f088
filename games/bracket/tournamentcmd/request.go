package tournamentcmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
)

const errNotInServer = bot.UserError("Tournaments belong to a server, so use `/tournament` there.")

// request is a bot.Request, with the member who is asking and, for a control, what the control's id says.
type request struct {
	*bot.Request
	actor   tournaments.Actor
	control control
}

// handler answers a request.
type handler func(context.Context, request) (bot.Message, error)

// tournamentHandler answers a request whose tournament has been loaded.
type tournamentHandler func(context.Context, request, tournaments.Tournament) (bot.Message, error)

// parseRequest works out who is asking, and reads the id of a control.
func (c command) parseRequest(ctx context.Context, req *bot.Request) (r request, err error) {
	r.Request = req
	r.actor, err = c.actorOf(ctx, req)
	if err != nil {
		return request{}, err
	}
	if req.IsControl() {
		r.control, err = parseControl(req.Argument)
	}
	return r, err
}

func (c command) actorOf(ctx context.Context, req *bot.Request) (tournaments.Actor, error) {
	if req.GuildID == "" {
		return tournaments.Actor{}, errNotInServer
	}
	isTA, err := c.staff.IsTA(ctx, req)
	return tournaments.Actor{
		GuildID:     req.GuildID,
		UserID:      req.UserID,
		Username:    names.OneLine(req.Username),
		DisplayName: req.DisplayName,
		IsTA:        isTA,
	}, err
}

// withRequest turns a handler into a bot.Handler. A press on a deleted tournament gets a reply in place of an error,
// so that the reply can take the buttons off the pressed message.
func (c command) withRequest(handle handler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		r, err := c.parseRequest(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := handle(ctx, r)
		if !errors.Is(err, tournaments.ErrNoTournament) {
			return message, err
		}
		// The show button's reply would be a new public message, so it keeps the error, which is private.
		if req.IsControl() && req.Subcommand() != actionShow {
			return bot.Message{Content: deletedText}, nil
		}
		return bot.Message{}, err
	}
}

// withTournament gives a handler the tournament that a control's id names.
func (c command) withTournament(handle tournamentHandler) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		t, err := c.store.Get(ctx, r.GuildID, r.control.tournamentID)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := handle(ctx, r, t)
		return message, t.WrapError(err)
	}
}
