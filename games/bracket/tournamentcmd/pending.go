package tournamentcmd

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

const (
	// holdupsPerPage gives each a row of buttons, and leaves one of a message's five rows for the pages.
	holdupsPerPage = 4
	// maxButtonName keeps two entrants' buttons side by side on a phone.
	maxButtonName = 20
)

func planPending(r request, t tournaments.Tournament) (plan, error) {
	return plan{action: actionPending}, checkMaySettle(r, t)
}

// checkMaySettle refuses anyone but an organiser, and any tournament that has not started.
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
		letter := string(rune('A'+i)) + ": " // ties the buttons to their match, and cannot be taken for a seed
		paragraphs = append(paragraphs, holdupText(t, holdup, letter))
		rows = append(rows, settleButtons(t, holdup, letter, pageNumber))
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

// holdupText describes a pending match.
func holdupText(t tournaments.Tournament, holdup tournaments.Holdup, letter string) string {
	kind := map[tournaments.HoldupKind]string{
		tournaments.Disputed: "Disputed", tournaments.Unconfirmed: "Unconfirmed", tournaments.Unreported: "No report",
	}[holdup.Kind()]
	var since string
	if !holdup.Since.IsZero() {
		since = "opened " + ui.RelativeTime(holdup.Since)
	}
	lines := []string{
		words.Join(" · ", "**"+letter+kind+"**", t.Bracket.RoundName(holdup.Match), since),
		entrantWithMention(t, holdup.Seeds[0]) + " vs " + entrantWithMention(t, holdup.Seeds[1]),
	}
	if holdup.Denied != nil && !slices.Contains(holdup.Claims, *holdup.Denied) {
		lines = append(lines, reportedText(*holdup.Denied)+", which was disputed.")
	}
	for _, claim := range holdup.Claims {
		lines = append(lines, reportedText(claim)+".")
	}
	return strings.Join(lines, "\n")
}

func reportedText(claim tournaments.Result) string {
	outcome := "a win"
	if claim.Draw {
		outcome = "a draw"
	}
	return fmt.Sprintf("`#%d` reported %s%s", claim.Winner, outcome, scoreText(claim.Score))
}

// settleButtons has a button for each way that a match can end. One that a player has reported keeps their score.
func settleButtons(t tournaments.Tournament, holdup tournaments.Holdup, letter string, pageNumber int) (row bot.Row) {
	results := []tournaments.Result{t.WinFor(holdup.Match, holdup.Seeds[0]), t.WinFor(holdup.Match, holdup.Seeds[1])}
	if t.Settings.Format.IsLeague() {
		draw := results[0]
		draw.Draw = true
		results = append(results, draw)
	}
	for _, result := range results {
		label := "Draw"
		if !result.Draw {
			label = buttonName(t, holdup.Match, result.Winner) + " won"
		}
		result.Score = holdup.ReportedScore(result)
		button := ui.Button(letter+label, controlID(actionSettle, t.ID, withPage(pageNumber, resultNumbers(result))...))
		if holdup.Kind() == tournaments.Unconfirmed && holdup.Claims[0].AgreesWith(result) {
			button = ui.Success(letter+"Confirm "+label, button.CustomID)
		}
		row = append(row, button)
	}
	askID := controlID(actionAskWithdraw, t.ID, withPage(pageNumber, resultNumbers(results[0]))...)
	return append(row, ui.Button(letter+"Withdraw…", askID))
}

// buttonName is short for the name of a match's entrant. It has their seed if the opponent's is cut to the same.
func buttonName(t tournaments.Tournament, m bracket.Match, seed int) string {
	short := bot.Shorten(t.Entrant(seed).Name, maxButtonName)
	if short == bot.Shorten(t.Entrant(m.Opponent(seed)).Name, maxButtonName) {
		return fmt.Sprintf("#%d %s", seed, short)
	}
	return short
}

func withPage(pageNumber int, numbers []int) []int { return append([]int{pageNumber}, numbers...) }
