// Package tournamentcmd is /tournament.
package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/class"
	"recess/class/modcmd"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
	"recess/internal/words"
)

// These words are saved in the buttons of old messages.
const (
	name = "tournament"

	actionJoin      = "join"
	actionLeave     = "leave"
	actionAdd       = "add"
	actionAdded     = "added"
	actionShuffle   = "shuffle"
	actionStart     = "start"
	actionPage      = "page"
	actionSection   = "section"
	actionRefresh   = "refresh"
	actionNext      = "next"
	actionExplain   = "explain"
	actionConfirm   = "confirm"
	actionDispute   = "dispute"
	actionUndo      = "undo"
	actionCancel    = "cancel"
	actionKeep      = "keep"
	actionUnshuffle = "unshuffle"

	// Each of these carries out a subcommand that had to ask first.
	actionShow      = "show"
	actionExport    = "export"
	actionSeed      = "seed"
	actionReport    = "report"
	actionForfeit   = "forfeit"
	actionTakeBack  = "take-back"
	actionAskCancel = "ask-cancel"
)

type command struct {
	store   *tournaments.Store
	boards  boardPainter
	staff   class.Staff
	discord bot.Messenger
}

// newCommand returns the command.
func newCommand(boards boardPainter, staff class.Staff, discord bot.Messenger) bot.Command {
	c := command{store: boards.store, boards: boards, staff: staff, discord: discord}
	// A tournament is no solo game, so quiet mode hushes only show, which a whole class may type at once.
	public := func(handle handler) bot.Route { return bot.Public(c.serve(handle)).Shared() }
	private := func(handle handler) bot.Route { return bot.Private(c.serve(handle)) }
	redraw := func(handle handler) bot.Route { return bot.Redraw(c.serve(handle)).Shared() }
	crowd := func(handle handler) bot.Route { return bot.Crowd(c.serve(handle)) }
	return bot.Command{
		Definition: definition(),
		Teaches:    "binary trees, and why n entrants always play n − 1 matches",
		Slash: map[string]bot.Route{
			"create":  public(c.create).Heavy(),
			"report":  public(c.choosing(subcommand{plan: planReport, run: c.report, changes: true, entrantOption: winnerOption})),
			"undo":    public(c.choosing(subcommand{plan: planUndo, run: c.undo, changes: true, entrantOption: winnerOption})),
			"forfeit": public(c.choosing(subcommand{plan: planForfeit, run: c.forfeit, changes: true, entrantOption: entrantOption})),
			"seed":    private(c.choosing(subcommand{plan: planSeed, run: c.seed, changes: true, entrantOption: entrantOption})).Heavy(),
			"show":    bot.Public(c.serve(c.choosing(subcommand{plan: planShow, run: c.show, prefersOpen: true}))).ReadOnly().Heavy(),
			"next":    private(c.choosing(subcommand{plan: planNext, run: c.next, prefersOpen: true})).ReadOnly(),
			"export":  private(c.choosing(subcommand{plan: planExport, run: export, needsName: true})).ReadOnly().Heavy(),
			"cancel":  private(c.choosing(subcommand{plan: planCancel, run: askToCancel})),
		},
		Controls: map[string]bot.Route{
			// On a lobby or a board.
			actionJoin:    crowd(boards.redrawing(c.join)),
			actionLeave:   crowd(boards.redrawing(c.leave)),
			actionAdd:     bot.Form(c.askForNames),
			actionAdded:   crowd(boards.redrawing(c.addNames)).Heavy(),
			actionShuffle: crowd(boards.redrawing(c.shuffle)).Heavy(),
			actionStart:   crowd(boards.redrawing(c.start)),
			actionRefresh: crowd(boards.redrawing(c.refresh)).ReadOnly(),
			actionPage:    crowd(boards.looking(c.about(c.turnPage))).ReadOnly().Heavy(),
			actionSection: crowd(boards.looking(c.about(c.pickSection))).ReadOnly().Heavy(),
			actionNext:    private(boards.looking(c.about(c.next))).ReadOnly(),
			actionExplain: private(boards.looking(c.about(explain))).ReadOnly(),

			// On a claim, a question or an answer.
			actionConfirm:   redraw(c.confirm),
			actionDispute:   redraw(c.dispute),
			actionUndo:      redraw(c.confirmUndo),
			actionCancel:    redraw(c.cancel),
			actionKeep:      redraw(keep),
			actionUnshuffle: redraw(c.unshuffle).Heavy(),
			actionShow:      bot.Public(c.serve(c.about(c.show))).ReadOnly().Heavy(),
			actionExport:    private(c.about(export)).ReadOnly().Heavy(),
			actionSeed:      redraw(c.about(c.seed)).Heavy(),
			actionReport:    redraw(c.about(c.report)),
			actionForfeit:   redraw(c.about(c.forfeit)),
			actionTakeBack:  redraw(c.about(c.undo)),
			actionAskCancel: redraw(c.about(askToCancel)),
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

type tournamentHandler func(context.Context, request, tournaments.Tournament) (bot.Message, error)

func (c command) read(ctx context.Context, req *bot.Request) (r request, err error) {
	if req.GuildID == "" {
		return r, bot.UserError("Tournaments belong to a server, so use `/tournament` there.")
	}
	r = request{Request: req, by: tournaments.Actor{GuildID: req.GuildID, UserID: req.UserID, Username: names.OneLine(req.Username), DisplayName: req.DisplayName}}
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
		if errors.Is(err, tournaments.ErrNoTournament) && req.IsControl() && req.Subcommand() != actionShow { // whose reply is a new public message
			return bot.Message{Content: gone}, nil
		}
		return message, err
	}
}

// about gives a handler the tournament that a control's id names.
func (c command) about(handle tournamentHandler) handler {
	return func(ctx context.Context, r request) (bot.Message, error) {
		t, err := c.store.Get(ctx, r.GuildID, r.control.tournamentID)
		if err != nil {
			return bot.Message{}, err
		}
		message, err := handle(ctx, r, t)
		return message, t.WrapError(err)
	}
}

// announce finishes the reply to a change, and has the public lobbies and boards redrawn.
// news tells the channel of the change, if the reply is private and so does not.
func (c command) announce(ctx context.Context, r request, out tournaments.Outcome, message bot.Message, news string) bot.Message {
	c.boards.redrawExcept(ctx, out.Heading, r.PublicMessageID())
	if r.IsControl() && r.PublicMessageID() == "" && message.Notice == "" {
		message.Notice = news
	}
	if len(out.Pings) > 0 {
		call := fmt.Sprintf("%s: your match in %s is ready. %s shows it.", mentions(out.Pings), bold(out.Name), r.Mention("tournament next"))
		message.Notice, message.Pings = words.Join("\n", message.Notice, call), out.Pings
	}
	if out.Logged != nil {
		message.Content = words.Join("\n", message.Content, modcmd.CopyToLogChannel(ctx, c.discord, r.Request, *out.Logged))
	}
	return message
}
