package classcmd

import (
	"context"
	"log/slog"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/roster"
	"recess/class/rosterpreview"
	"recess/internal/store"
)

// These words are in the buttons of old messages, so they must not change.
const (
	name = "class"

	actionPasted   = "pasted"
	actionSave     = "save"
	actionDrop     = "drop"
	actionAsk      = "ask"
	actionJoin     = "join"
	actionList     = "list"
	actionDownload = "download"
	actionGrant    = "grant"
	actionDismiss  = "dismiss"
)

type command struct {
	log      *slog.Logger
	db       *store.DB
	store    *roster.Store
	previews rosterpreview.Store
	staff    class.Staff
	discord  bot.Messenger
}

func (c command) routes() bot.Command {
	forRecords := func(handle bot.Handler) bot.Handler { return bot.WithCheck(c.requireRecords, handle) }
	pasteForm := bot.WithCheck(c.requireRecords, askForList)
	joinForm := bot.Form(bot.WithCheck(requireServer, c.askWhoTheyAre))
	return bot.Command{
		Definition: definition(),
		Unguarded:  true,
		OpenTo:     c.openTo,
		Slash: map[string]bot.Route{
			"join":   joinForm,
			"import": bot.Private(forRecords(c.previewFile)).Heavy().OrForm(fileOption, pasteForm),
			"list":   bot.Private(forRecords(c.showList)),
			"link":   bot.Private(forRecords(c.link)),
			"unlink": bot.Private(forRecords(c.unlink)),
			"remove": bot.Private(forRecords(c.remove)),

			"timezone": bot.Private(bot.WithCheck(c.requireTA, c.setTimeZone)),
		},
		Controls: map[string]bot.Route{
			actionAsk:                   joinForm,
			actionJoin:                  bot.Private(bot.WithCheck(requireServer, c.join)),
			actionPasted:                bot.Private(forRecords(c.previewPasted)).Heavy(),
			rosterpreview.ActionChoose:  bot.Redraw(forRecords(c.changePreview)).Heavy(),
			rosterpreview.ActionDiscard: bot.Redraw(c.previews.Discard),
			actionSave:                  bot.Redraw(forRecords(c.save)).Heavy(),
			actionDrop:                  bot.Redraw(forRecords(c.save)).Heavy(),
			actionList:                  bot.Redraw(forRecords(c.showList)),
			actionDownload:              bot.Private(forRecords(c.download)).Heavy(),
			actionGrant:                 bot.Redraw(forRecords(c.settleClaim(c.grant))),
			actionDismiss:               bot.Redraw(forRecords(c.settleClaim(c.dismiss))),
		},
		Suggest: func(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
			if req.Focused == zoneOption {
				return bot.WithCheck(c.requireTA, suggestZones)(ctx, req)
			}
			return bot.WithCheck(c.requireRecords, c.suggest)(ctx, req)
		},
	}
}

// openTo tells /help which subcommands would pass their checks.
func (c command) openTo(ctx context.Context, req *bot.Request) func(subcommand string) bool {
	isInServer := requireServer(ctx, req) == nil
	isTA := c.requireTA(ctx, req) == nil
	maySeeRecords := c.requireRecords(ctx, req) == nil
	return func(subcommand string) bool {
		switch subcommand {
		case "join":
			return isInServer
		case "timezone":
			return isTA
		default:
			return maySeeRecords
		}
	}
}

func requireServer(_ context.Context, req *bot.Request) error {
	if req.GuildID == "" {
		return bot.UserError("Use `/class` in your class's server.")
	}
	return nil
}

// requireRecords refuses anyone who may not see student records.
func (c command) requireRecords(ctx context.Context, req *bot.Request) error {
	if err := requireServer(ctx, req); err != nil {
		return err
	}
	denied := bot.UserError("Only TAs can do that: the class list needs Manage Server, or the role that an admin " +
		"has set with `/mod role`. To link yourself, use " + req.Mention("class join") + ".")
	return c.staff.RequireRecords(ctx, req, denied)
}
