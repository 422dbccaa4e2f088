package tournamentcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

const (
	// holdupsPerPage gives each a row of buttons, and leaves one of a message's five rows for the pages.
	holdupsPerPage = 4
	// maxButtonName keeps two entrants' buttons side by side on a phone.
	maxButtonName = 16
)

func planPending(r request, t tournaments.Tournament) (plan, error) {
	return plan{action: actionPending}, checkMaySettle(r, t)
}

func checkMaySettle(r request, t tournaments.Tournament) error {
	switch {
	case !r.actor.Organises(t.Heading):
		return tournaments.ErrNotOrganiser
	case t.Stage == tournaments.Entering:
		return tournaments.ErrNotStarted
	}
	return nil
}

// showPending shows an organiser a page of what holds the tournament up.
func showPending(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	if err := checkMaySettle(r, t); err != nil {
		return bot.Message{}, err
	}
	return pendingList(t, r.control.page()), nil
}

// pendingList is the private list of the matches that a tournament waits for, with a row of buttons for each.
func pendingList(t tournaments.Tournament, wantedPage int) bot.Message {
	title := escapeName(t.Name)
	holdups := t.Holdups()
	if len(holdups) == 0 {
		return ui.Embed(bot.Card(title, "Nothing is pending, because the tournament has finished.", placingsText(t)))
	}
	pages := slices.Collect(slices.Chunk(holdups, holdupsPerPage))
	pageNumber := ui.NearestPage(wantedPage, len(pages))
	paragraphs := []string{pendingSummary(t, holdups)}
	var rows []bot.Row
	for i, holdup := range pages[pageNumber] {
		number := fmt.Sprintf("%d. ", pageNumber*holdupsPerPage+i+1)
		paragraphs = append(paragraphs, "**"+number+holdupText(t, holdup))
		rows = append(rows, settleButtons(t, holdup, number, pageNumber))
	}
	idOf := func(target int) string { return controlID(actionPending, t.ID, target) }
	buttons, pageText := ui.PageButtons(pageNumber, len(pages), idOf)
	buttons = append(buttons, ui.Button("Refresh", controlID(actionPending, t.ID, pageNumber, 0)))
	if len(t.WaitingRequests()) > 0 {
		buttons = append(buttons, ui.Button("Review claims", controlID(actionReview, t.ID, 0)))
	}
	embed := bot.Card(title, paragraphs...)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: words.Join(" · ", progressText(t), pageText)}
	return ui.Embed(embed, append(rows, buttons)...)
}

// pendingSummary counts each kind of thing that is pending.
func pendingSummary(t tournaments.Tournament, holdups []tournaments.Holdup) string {
	counts := map[tournaments.HoldupKind]int{}
	for _, holdup := range holdups {
		counts[holdup.Kind()]++
	}
	var parts []string
	describe := func(count int, one, many string) {
		if count > 0 {
			parts = append(parts, words.Count(count, one, many))
		}
	}
	describe(counts[tournaments.Disputed], "dispute", "disputes")
	describe(counts[tournaments.Unconfirmed], "unconfirmed report", "unconfirmed reports")
	describe(counts[tournaments.Unreported], "match with no report", "matches with no report")
	describe(len(t.WaitingRequests()), "claim to a place", "claims to a place")
	text := "Pending: " + words.List(parts) + "."
	if t.Bracket.HasRoundsToPair() {
		text += " " + nextRoundText(t)
	}
	return text
}

// holdupText describes a pending match. It goes on from the bold number of its item.
func holdupText(t tournaments.Tournament, holdup tournaments.Holdup) string {
	kind := map[tournaments.HoldupKind]string{
		tournaments.Disputed: "Disputed", tournaments.Unconfirmed: "Unconfirmed", tournaments.Unreported: "No report",
	}[holdup.Kind()]
	var since string
	if !holdup.Since.IsZero() {
		since = "opened " + ui.RelativeTime(holdup.Since)
	}
	text := words.Join(" · ", kind+"**", t.Bracket.RoundName(holdup.Match), since) + "\n" +
		entrantWithMention(t, holdup.Seeds[0]) + " vs " + entrantWithMention(t, holdup.Seeds[1])
	if holdup.Denied != nil && !slices.Contains(holdup.Claims, *holdup.Denied) {
		text += "\n" + reportedText(*holdup.Denied) + ", which was disputed."
	}
	for _, claim := range holdup.Claims {
		text += "\n" + reportedText(claim) + "."
	}
	return text
}

func reportedText(claim tournaments.Result) string {
	outcome := "a win"
	if claim.Draw {
		outcome = "a draw"
	}
	return fmt.Sprintf("`#%d` reported %s%s", claim.Winner, outcome, scoreText(claim.Score))
}

// settleButtons has a button for each way that a match can end. One that a player has reported keeps their score.
func settleButtons(t tournaments.Tournament, holdup tournaments.Holdup, number string, pageNumber int) (row bot.Row) {
	results := []tournaments.Result{t.WinFor(holdup.Match, holdup.Seeds[0]), t.WinFor(holdup.Match, holdup.Seeds[1])}
	if t.Settings.Format.IsLeague() {
		draw := results[0]
		draw.Draw = true
		results = append(results, draw)
	}
	for _, result := range results {
		label := "Draw"
		if !result.Draw {
			label = buttonName(t, result.Winner) + " won"
		}
		result.Score = holdup.ReportedScore(result)
		button := ui.Button(number+label, controlID(actionSettle, t.ID, withPage(pageNumber, resultNumbers(result))...))
		if holdup.Kind() == tournaments.Unconfirmed && holdup.Claims[0].AgreesWith(result) {
			button = ui.Success(number+"Confirm: "+label, button.CustomID)
		}
		row = append(row, button)
	}
	askID := controlID(actionAskWithdraw, t.ID, withPage(pageNumber, resultNumbers(results[0]))...)
	return append(row, ui.Button(number+"Withdraw…", askID))
}

func buttonName(t tournaments.Tournament, seed int) string {
	return fmt.Sprintf("#%d %s", seed, bot.Shorten(t.Entrant(seed).Name, maxButtonName))
}

func withPage(pageNumber int, numbers []int) []int { return append([]int{pageNumber}, numbers...) }

// settle records the result on a button of the pending list, and shows the list again.
func (c command) settle(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Settle(ctx, r.actor, r.control.tournamentID, r.control.afterPage().result())
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		list := pendingList(outcome.Tournament, r.control.page())
		list.Content = "That match has a result already: " + resultText(outcome.Tournament, decided.Match) + "."
		return list, nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	return c.announceSettled(ctx, r, outcome), nil
}

func (c command) announceSettled(ctx context.Context, r request, outcome tournaments.Outcome) bot.Message {
	list := pendingList(outcome.Tournament, r.control.page())
	list.Content = resultLines(outcome)[0] + " " + r.Mention("tournament undo") + " takes that back."
	return c.announce(ctx, r, outcome, list, c.newsText(outcome))
}

// askWhoWithdraws answers the Withdraw button of a pending match, which is for a player who has not turned up.
func askWhoWithdraws(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	if err := checkMaySettle(r, t); err != nil {
		return bot.Message{}, err
	}
	pageNumber := r.control.page()
	m, _ := t.MatchFor(r.control.afterPage().result())
	if !m.IsPlayable() {
		list := pendingList(t, pageNumber)
		list.Content = "That match is no longer pending."
		return list, nil
	}
	var lines []string
	var buttons bot.Row
	for _, seed := range m.Seeds {
		lines = append(lines, "- "+forfeitText(t, seed))
		id := controlID(actionWithdraw, t.ID, withPage(pageNumber, forfeitNumbers(t, seed))...)
		buttons = append(buttons, ui.Danger("Withdraw "+buttonName(t, seed), id))
	}
	buttons = append(buttons, ui.Button("Back", controlID(actionPending, t.ID, pageNumber)))
	return ui.Embed(bot.Card("Who has left the tournament?", words.Join("\n", lines...)), buttons), nil
}

// withdrawPending withdraws the entrant whom an organiser picked, and goes back to the list.
func (c command) withdrawPending(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	if err := checkMaySettle(r, t); err != nil {
		return bot.Message{}, err
	}
	_, outcome, err := c.withdraw(ctx, r.actor, t, r.control.afterPage())
	if err != nil {
		return bot.Message{}, err
	}
	return c.announceSettled(ctx, r, outcome), nil
}
