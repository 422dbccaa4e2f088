// Package tournamentcmd is /tournament.
package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/internal/moderation"
	"recess/internal/names"
	"recess/internal/play/tournaments"
	"recess/internal/words"
)

// These words are saved in the buttons of old messages.
const (
	name = "tournament"

	actionJoin    = "join"
	actionLeave   = "leave"
	actionAdd     = "add"
	actionAdded   = "added"
	actionShuffle = "shuffle"
	actionStart   = "start"
	actionPage    = "page"
	actionSection = "section"
	actionRefresh = "refresh"
	actionNext    = "next"
	actionExplain = "explain"
	actionConfirm = "confirm"
	actionDispute = "dispute"
	actionUndo    = "undo"
	actionCancel  = "cancel"
	actionKeep    = "keep"
)

// Staff knows who the TAs are, and copies their log to its channel.
type Staff interface {
	IsTA(ctx context.Context, req *bot.Request) (bool, error)
	Mirror(ctx context.Context, req *bot.Request, done moderation.Done) (warning string)
}

type command struct {
	store   *tournaments.Store
	staff   Staff
	discord bot.Messenger
}

// New returns the command.
func New(store *tournaments.Store, staff Staff, discord bot.Messenger) bot.Command {
	c := command{store: store, staff: staff, discord: discord}
	// A tournament is no solo game, so quiet mode hushes only show, which a whole class may type at once.
	public := func(handle handler) bot.Route { return bot.Public(c.serve(handle)).Shared() }
	private := func(handle handler) bot.Route { return bot.Private(c.serve(handle)) }
	redraw := func(handle handler) bot.Route { return bot.Redraw(c.serve(handle)).Shared() }
	return bot.Command{
		Definition: definition(),
		Teaches:    "binary trees, and why n entrants always play n − 1 matches",
		Slash: map[string]bot.Route{
			"create":  public(c.create),
			"report":  public(c.about(c.report)),
			"undo":    public(c.about(c.undo)),
			"forfeit": public(c.about(c.forfeit)),
			"show":    bot.Public(c.serve(c.about(c.show))),
			"seed":    private(c.about(c.seed)),
			"next":    private(c.about(c.next)),
			"export":  private(c.about(export)).Export(),
			"cancel":  private(c.about(askToCancel)),
		},
		Controls: map[string]bot.Route{
			actionJoin:    redraw(c.join),
			actionLeave:   redraw(c.leave),
			actionAdd:     bot.Form(c.askForNames),
			actionAdded:   redraw(c.addNames),
			actionShuffle: redraw(c.shuffle),
			actionStart:   redraw(c.start),
			actionPage:    redraw(c.about(c.turnPage)),
			actionSection: redraw(c.about(c.pickSection)),
			actionRefresh: redraw(c.about(c.refresh)),
			actionNext:    private(c.about(c.next)),
			actionExplain: private(c.about(explain)),
			actionConfirm: redraw(c.confirm),
			actionDispute: redraw(c.dispute),
			actionUndo:    redraw(c.confirmUndo),
			actionCancel:  redraw(c.cancel),
			actionKeep:    redraw(keep),
		},
		Suggest: c.suggest,
		Lasting: true,
	}
}

// request is a bot.Request with who is asking and, for a control, what its id says.
type request struct {
	*bot.Request
	by      tournaments.Actor
	control control
}

type handler func(context.Context, request) (bot.Message, error)

func (c command) read(ctx context.Context, req *bot.Request) (r request, err error) {
	if req.GuildID == "" {
		return r, bot.UserError("Tournaments belong to a server, so use `/tournament` there.")
	}
	r = request{Request: req, by: tournaments.Actor{GuildID: req.GuildID, UserID: req.UserID, Username: names.Line(req.Username), DisplayName: req.DisplayName}}
	if req.IsControl() {
		if r.control, err = parseControl(req.Argument); err != nil {
			return r, err
		}
	}
	r.by.IsTA, err = c.staff.IsTA(ctx, req)
	return r, err
}

// serve words a handler's refusals. The buttons of a tournament that is gone go too.
func (c command) serve(handle handler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		r, err := c.read(ctx, req)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := handle(ctx, r)
		if errors.Is(err, tournaments.ErrNoTournament) && req.IsControl() {
			return bot.Message{Content: gone}, nil
		}
		return message, worded(req, err)
	}
}

// about gives a handler the tournament that a control's id names, or that a subcommand means.
func (c command) about(handle func(context.Context, request, tournaments.Tournament) (bot.Message, error)) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		t, err := c.find(ctx, r)
		if err != nil {
			return bot.Message{}, err
		}
		return handle(ctx, r, t)
	}
}

// announce finishes the reply to a change. news tells the channel of it, if the reply is private and so does not.
func (c command) announce(ctx context.Context, r request, out tournaments.Outcome, message bot.Message, news string) bot.Message {
	if r.IsControl() && r.PublicMessageID() == "" && message.Notice == "" {
		message.Notice = news
	}
	if len(out.Pings) > 0 {
		call := fmt.Sprintf("%s: your match in %s is ready. %s shows it.", mentions(out.Pings), bold(out.Name), r.Mention("tournament next"))
		message.Notice, message.Pings = words.Join("\n", message.Notice, call), out.Pings
	}
	if out.Logged != nil {
		message.Content = words.Join("\n", message.Content, c.staff.Mirror(ctx, r.Request, *out.Logged))
	}
	return message
}
