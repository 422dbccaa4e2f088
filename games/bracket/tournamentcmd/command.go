package tournamentcmd

import (
	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/class/roster"
	"recess/class/rosterpreview"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/cache"
)

// The command's name and actions are in the buttons of old messages, so they must not change.
const (
	name = "tournament"

	actionCreate     = "create"
	actionJoin       = "join"
	actionLeave      = "leave"
	actionAdd        = "add"
	actionAdded      = "added"
	actionShuffle    = "shuffle"
	actionStart      = "start"
	actionStartFewer = "start-fewer"
	actionPage       = "page"
	actionSection    = "section"
	actionRefresh    = "refresh"
	actionNext       = "next"
	actionExplain    = "explain"
	actionConfirm    = "confirm"
	actionDispute    = "dispute"
	actionUndo       = "undo"
	actionCancel     = "cancel"
	actionKeep       = "keep"
	actionUnshuffle  = "unshuffle"

	// These actions answer the members who have asked for a listed place.
	actionAcceptAll  = "accept-all"
	actionReview     = "review"
	actionReviewPage = "review-page"
	actionAccept     = "accept"
	actionRefuse     = "refuse"

	// These actions are on the list of what is pending.
	actionPending     = "pending"
	actionSettle      = "settle"
	actionAskWithdraw = "ask-withdraw"
	actionWithdraw    = "withdraw"

	actionSaveRoster = "save-roster"
	actionSaveNames  = "save-names"

	// Each of these actions carries out a subcommand that had to ask first.
	actionShow      = "show"
	actionExport    = "export"
	actionSeed      = "seed"
	actionReport    = "report"
	actionForfeit   = "forfeit"
	actionTakeBack  = "take-back"
	actionAskCancel = "ask-cancel"
)

type command struct {
	store       *tournaments.Store
	classLists  *roster.Store
	previews    rosterpreview.Store
	renderer    renderer
	staff       class.Staff
	discord     bot.Messenger
	explainer   lesson.Explainer
	comparisons *cache.Cache[bracket.Outlook]
}

func newCommand(renderer renderer, env class.Env) bot.Command {
	c := command{
		store:       renderer.store,
		classLists:  roster.NewStore(env.DB, roster.Listeners{}),
		previews:    rosterpreview.NewStore(env.DB),
		renderer:    renderer,
		staff:       env.Staff,
		discord:     env.Discord,
		explainer:   env.Explainer(name),
		comparisons: cache.New(comparisonsKept, cache.One[bracket.Outlook]),
	}
	return bot.Command{
		Definition: definition(),
		Teaches:    "binary trees, and how often each format finds the best player",
		Intro: &bot.Intro{
			Emoji: "🏆", Title: "Tournament", Summary: "Run a knockout or a league.",
			Example: "/tournament create name:Cup",
		},
		Slash:    c.slashRoutes(),
		Controls: c.controlRoutes(),
		Suggest:  c.suggest,
		Lasting:  true,
	}
}

// slashRoutes has a route for each subcommand. A tournament concerns several players, so its public routes are Shared,
// which quiet mode leaves public. The exception is show, which a whole class may type at once.
func (c command) slashRoutes() map[string]bot.Route {
	choose := func(sub subcommand) bot.Handler { return c.withRequest(c.withChosenTournament(sub)) }
	var (
		report  = subcommand{plan: planReport, run: c.report, changesAtOnce: true, entrantOption: winnerOption}
		undo    = subcommand{plan: planUndo, run: c.undo, changesAtOnce: true, entrantOption: winnerOption}
		forfeit = subcommand{plan: planForfeit, run: c.forfeit, changesAtOnce: true, entrantOption: entrantOption}
		seed    = subcommand{plan: planSeed, run: c.moveSeed, changesAtOnce: true, entrantOption: entrantOption}
		show    = subcommand{plan: planShow, run: c.show, prefersOpen: true}
		next    = subcommand{plan: planNext, run: c.showNextMatch, prefersOpen: true}
		export  = subcommand{plan: planExport, run: exportResults, needsName: true}
		pending = subcommand{plan: planPending, run: showPending, prefersOpen: true}
		cancel  = subcommand{plan: planCancel, run: askToCancel}
	)
	return map[string]bot.Route{
		"create":  bot.Public(c.withRequest(c.create)).Shared().Heavy(),
		"report":  bot.Public(choose(report)).Shared(),
		"undo":    bot.Public(choose(undo)).Shared(),
		"forfeit": bot.Public(choose(forfeit)).Shared(),
		"seed":    bot.Private(choose(seed)).Heavy(),
		"show":    bot.Public(choose(show)).ReadOnly().Heavy(),
		"next":    bot.Private(choose(next)).ReadOnly(),
		"export":  bot.Private(choose(export)).ReadOnly().Heavy(),
		"pending": bot.Private(choose(pending)).ReadOnly(),
		"cancel":  bot.Private(choose(cancel)),
	}
}

// controlRoutes has a route for each button, select and modal.
func (c command) controlRoutes() map[string]bot.Route {
	// updateBoard is for a press that redraws its own lobby or board.
	updateBoard := func(handle handler) bot.Route {
		return bot.Crowd(c.withRequest(c.renderer.withRedraw(handle)))
	}
	// readBoard is for any other press on a lobby or a board.
	readBoard := func(handle tournamentHandler) bot.Handler {
		return c.withRequest(c.renderer.withTracking(c.withTournament(handle)))
	}
	// replaceMessage is for a press whose reply takes the place of a claim or a question.
	replaceMessage := func(handle handler) bot.Route {
		return bot.Redraw(c.withRequest(handle)).Shared()
	}
	return map[string]bot.Route{
		// The start button, and its form.
		bot.ActionLaunch: bot.Private(c.withRequest(c.showCurrent)).Heavy().
			FormFirst(c.askForNewTournament).AsCommand(),
		actionCreate: bot.Public(c.withRequest(c.createFromForm)).Shared().AsCommand(),

		// On a lobby or a board.
		actionJoin:    updateBoard(c.join),
		actionLeave:   updateBoard(c.leave),
		actionAdd:     bot.Form(c.askForNames),
		actionAdded:   updateBoard(c.addNames).Heavy(),
		actionShuffle: updateBoard(c.shuffle).Heavy(),
		actionStart:   updateBoard(c.start),
		actionRefresh: updateBoard(c.refresh).ReadOnly(),
		actionPage:    bot.Crowd(readBoard(c.turnPage)).ReadOnly().Heavy(),
		actionSection: bot.Crowd(readBoard(c.pickSection)).ReadOnly().Heavy(),
		actionNext:    bot.Private(readBoard(c.showNextMatch)).ReadOnly(),
		actionExplain: bot.Private(readBoard(c.explain)).ReadOnly().Heavy(),

		// On a lobby or a board with place requests, and on the private list of them.
		actionAcceptAll:  updateBoard(c.acceptAll),
		actionReview:     bot.Private(readBoard(showRequests)),
		actionReviewPage: replaceMessage(c.withTournament(showRequests)),
		actionAccept:     replaceMessage(c.acceptPicked),
		actionRefuse:     replaceMessage(c.refusePicked),

		// On the private list of what is pending.
		actionPending:     replaceMessage(c.withTournament(showPending)).ReadOnly(),
		actionSettle:      replaceMessage(c.settle),
		actionAskWithdraw: replaceMessage(c.withTournament(askWhoWithdraws)).ReadOnly(),
		actionWithdraw:    replaceMessage(c.withTournament(c.withdrawPending)),

		// On the private preview of a list.
		rosterpreview.ActionChoose:  bot.Redraw(c.withPreview(redrawPreview)).Heavy(),
		rosterpreview.ActionDiscard: bot.Redraw(c.previews.Discard),
		actionSaveRoster:            bot.Public(c.withPreview(c.saveRoster)).Shared().Heavy(),
		actionSaveNames:             bot.Redraw(c.withPreview(c.saveNames)).Shared().Heavy(),

		// On a claim, a question or an answer.
		actionConfirm:    replaceMessage(c.confirmClaim),
		actionDispute:    replaceMessage(c.disputeClaim),
		actionUndo:       replaceMessage(c.confirmUndo),
		actionCancel:     replaceMessage(c.cancel),
		actionStartFewer: replaceMessage(c.startWithFewerRounds),
		actionKeep:       replaceMessage(keep),
		actionUnshuffle:  replaceMessage(c.unshuffle).Heavy(),
		actionShow:       bot.Public(c.withRequest(c.withTournament(c.show))).ReadOnly().Heavy(),
		actionExport:     bot.Private(c.withRequest(c.withTournament(exportResults))).ReadOnly().Heavy(),
		actionSeed:       replaceMessage(c.withTournament(c.moveSeed)).Heavy(),
		actionReport:     replaceMessage(c.withTournament(c.report)),
		actionForfeit:    replaceMessage(c.withTournament(c.forfeit)),
		actionTakeBack:   replaceMessage(c.withTournament(c.undo)),
		actionAskCancel:  replaceMessage(c.withTournament(askToCancel)),
	}
}
