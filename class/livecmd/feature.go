package livecmd

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/homework"
	"recess/class/live"
	"recess/class/liveweb"
	"recess/internal/refusal"
	"recess/internal/store"
)

// These words are in the controls of old messages, so they must not change.
const (
	name = live.Command

	actionReplace       = "replace"
	actionKeep          = "keep"
	actionCredit        = "credit"
	actionCreditPart    = "credit-part"
	actionCreditRight   = "credit-right"
	actionCreditPoints  = "credit-points"
	actionCreditSection = "credit-section"
)

type command struct {
	db       *store.DB
	store    *live.Store
	homework *homework.Store
	games    live.Games
	staff    class.Staff
	discord  bot.Messenger
	bot      class.Bot
}

// Feature is /live and its projector, with the live games of some other features.
func Feature(env class.Env, features []class.Feature) class.Feature {
	c := command{
		db: env.DB, store: live.NewStore(env.DB), homework: env.Homework, games: class.LiveGames(features),
		staff: env.Staff, discord: env.Discord, bot: env.Bot,
	}
	clock := &clock{command: c, shard: env.Shard()}
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{c.routes()},
		Pages:    liveweb.Pages(c.store, c.games, c.redraw),
		Tables:   live.Tables(),
		Refusals: refusalFor,
		Chores: []class.Chore{
			{Name: "keep time in live rounds", Do: clock.tick, Wake: c.store.Stepped(), NeedsDiscord: true},
			{Name: "delete old live rounds", Do: c.store.DeleteOld},
		},
	}
}

func (c command) routes() bot.Command {
	command := bot.Command{
		Definition: &discordgo.ApplicationCommand{
			Name:                     name,
			Description:              "Have the whole lecture play one game, with a page for the projector (TAs)",
			DefaultMemberPermissions: new(int64(discordgo.PermissionManageMessages)),
			DMPermission:             new(false),
		},
		Slash: map[string]bot.Route{},
		// Credit is no play, so like /gradebook it works during a pause, which could outlast the answers.
		Controls: map[string]bot.Route{
			actionKeep:          ui.KeepRoute(),
			actionCredit:        bot.Private(c.forTAs(c.offerCredit)).AlwaysOpen(),
			actionCreditPoints:  bot.Redraw(c.forTAs(c.changeCredit)).AlwaysOpen(),
			actionCreditSection: bot.Redraw(c.forTAs(c.changeCredit)).AlwaysOpen(),
			actionCreditPart:    bot.Redraw(c.forTAs(c.giveCredit)).AlwaysOpen(),
			actionCreditRight:   bot.Redraw(c.forTAs(c.giveCredit)).AlwaysOpen(),
		},
		OpenTo:  class.OpenToAllWho(c.requireTA),
		Lasting: true, // a round is the room's, and not the game of the TA who started it
	}
	for _, move := range []live.Move{live.Reveal, live.VoteAgain, live.Next, live.End} {
		command.Controls[string(move)] = bot.Crowd(c.forTAs(c.advance(move)))
	}
	for _, game := range c.games {
		c.addGame(&command, game)
	}
	return command
}

// addGame adds a game's subcommand, and the routes of its buttons.
func (c command) addGame(command *bot.Command, game *live.Game) {
	subcommand := ui.Subcommand(game.Name, game.Description, game.Options...)
	command.Definition.Options = append(command.Definition.Options, subcommand)
	addControl := func(action string, route bot.Route) { command.Controls[live.Action(game.Name, action)] = route }

	// Starting is Heavy, because a game may have to make a random track.
	command.Slash[game.Name] = bot.Public(c.forTAs(c.start(game))).Shared().Heavy()
	addControl(actionReplace, bot.Public(c.forTAs(c.replace(game))).Shared().Heavy())
	addControl(live.ActionAnswer, bot.Crowd(c.answer(game)))
	for action, view := range game.OwnViews {
		addControl(action, bot.Private(c.showOwn(view)))
	}
	if game.AfterCatchUp != nil {
		addControl(live.ActionCatchUp, bot.Redraw(c.catchUp(game)))
	}
}

func (c command) forTAs(handle bot.Handler) bot.Handler { return bot.WithCheck(c.requireTA, handle) }

func (c command) requireTA(ctx context.Context, req *bot.Request) error {
	if req.GuildID == "" {
		return bot.UserError("Use `/live` in your class's server.")
	}
	return c.staff.RequireTA(ctx, req, "Nothing changed, because only TAs can run a live round.")
}

func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	switch {
	case errors.Is(err, live.ErrNoRound):
		return refusal.NotFound.WithText(
			"That live round is over, and its answers have been deleted. I keep them for a day after the end.")
	case errors.Is(err, live.ErrMovedOn):
		return refusal.Conflict.WithText("Nothing changed, because the round has already moved on.")
	case errors.Is(err, live.ErrEnded):
		return refusal.Conflict.WithText("Nothing changed, because the round has ended.")
	case errors.Is(err, live.ErrClosed):
		return refusal.Conflict.WithText("That question or turn has closed, so this press changed nothing.")
	case errors.Is(err, live.ErrReplaced):
		return refusal.Conflict.WithText("You have pressed again since this, so your later answer counts.")
	case errors.Is(err, homework.ErrAlreadyAdded):
		return refusal.Conflict.WithText("Nothing changed, because this quiz is in the gradebook already. To add it " +
			"another way, first remove it with " + style.Command("gradebook delete") + ".")
	}
	return nil
}
