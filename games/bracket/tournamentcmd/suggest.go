package tournamentcmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
)

func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	typed := names.Key(req.Text(req.Focused))
	if req.Focused == nameOption {
		return c.suggestTournaments(ctx, req, typed)
	}
	return c.suggestEntrants(ctx, req, typed)
}

// label tells a finished tournament from others of its name.
func label(h tournaments.Heading) string {
	if h.IsOpen() {
		return h.Name
	}
	finished := " · finished " + h.Changed.UTC().Format(time.DateOnly)
	return bot.Shorten(h.Name, spec.MaxChoiceLength-len(finished)) + finished
}

func (c command) suggestTournaments(ctx context.Context, req *bot.Request, typed string) ([]*ui.Choice, error) {
	all, err := c.store.Headings(ctx, req.GuildID)
	uses := map[string]int{}
	for _, h := range all {
		uses[names.Key(h.Name)]++
	}
	var open, finished []*ui.Choice
	for _, h := range names.Find(all, typed, tournamentName, names.Substring) {
		key, suggestion := names.Key(h.Name), bot.NameChoice(h.Name, h.ID)
		if uses[key] > 1 {
			suggestion.Value = bot.IDMark + h.ID
		}
		if h.IsOpen() {
			open = append(open, suggestion)
		} else {
			suggestion.Name = label(h)
			finished = append(finished, suggestion)
		}
	}
	return append(open, finished...), err
}

// suggestEntrants looks in several tournaments if need be, because Discord asks for the entrant before the optional name.
func (c command) suggestEntrants(ctx context.Context, req *bot.Request, typed string) ([]*ui.Choice, error) {
	found, err := c.search(ctx, req)
	if err != nil {
		return nil, err
	}
	if choices, err := c.suggestFrom(ctx, req, found.own, typed); err != nil || len(choices) > 0 {
		return choices, err
	}
	return c.suggestFrom(ctx, req, found.others, typed)
}

func (c command) suggestFrom(ctx context.Context, req *bot.Request, latestFirst []tournaments.Heading, typed string) (choices []*ui.Choice, err error) {
	for i, h := range latestFirst {
		// Every key press comes here, so it loads no tournament that has nobody to offer.
		if !canOffer(req.Subcommand(), h.Stage) || !h.IsOpen() && i > 0 {
			continue
		}
		t, err := c.store.Get(ctx, req.GuildID, h.ID)
		if err != nil {
			return choices, err
		}
		var leading, others []*ui.Choice
		for _, seed := range eligible(t, req) {
			switch key := t.Entrant(seed).Key(); {
			case key == typed, bot.IDMark+strconv.Itoa(seed) == typed: // or Enter could pick Team 10 for Team 1
				choices = slices.Insert(choices, 0, entrantChoice(t, req, seed))
			case strings.HasPrefix(key, typed), typed == bot.IDMark:
				leading = append(leading, entrantChoice(t, req, seed))
			case strings.Contains(key, typed):
				others = append(others, entrantChoice(t, req, seed))
			}
		}
		choices = slices.Concat(choices, leading, others)
	}
	return choices, nil
}

func canOffer(subcommand string, stage tournaments.Stage) bool {
	switch stage {
	case tournaments.Entering:
		return subcommand == "seed" || subcommand == "forfeit"
	case tournaments.Playing:
		return subcommand != "seed"
	default:
		return subcommand == "undo"
	}
}

// eligible lists the seeds that a subcommand can act on, the likeliest first. It is for a stage that canOffer allows.
func eligible(t tournaments.Tournament, req *bot.Request) (seeds []int) {
	switch req.Subcommand() {
	case "report":
		own := t.SeedOf(req.UserID)
		for _, m := range t.Bracket.Open() {
			at := len(seeds)
			if m.Has(own) {
				at = 0
			}
			seeds = slices.Insert(seeds, at, m.Seeds[:]...)
		}
	case "undo":
		for _, step := range slices.Backward(t.Bracket.Steps()) {
			seed := step.Seed
			if m := t.Bracket.Match(step.Match); step.Forfeit && m.Winner != bracket.Undecided {
				seed = m.Winner
			}
			if !slices.Contains(seeds, seed) {
				seeds = append(seeds, seed)
			}
		}
	case "forfeit", "seed":
		for i := range t.Entrants {
			if t.Bracket == nil || isIn(t, i+1) {
				seeds = append(seeds, i+1)
			}
		}
	}
	return seeds
}

func isIn(t tournaments.Tournament, seed int) bool {
	_, in := t.Bracket.Next(seed)
	return in
}

// against follows the winner's name in a suggestion for report. It ties the report to the
// match that was open as it was typed, which someone else may have reported by the time it is sent.
const against = " · against #"

func entrantChoice(t tournaments.Tournament, req *bot.Request, seed int) *ui.Choice {
	who := t.Entrant(seed).Name
	var match, opponentName string
	if req.Subcommand() == "report" {
		opponent := t.Bracket.Latest(seed).Opponent(seed)
		match, opponentName = against+strconv.Itoa(opponent), " "+t.Entrant(opponent).Name
	}
	value := who + match
	if spec.Length(value) > spec.MaxChoiceLength || strings.HasPrefix(t.Entrant(seed).Key(), bot.IDMark) {
		value = fmt.Sprint(bot.IDMark, seed, match)
	}
	label := bot.Shorten(who, spec.MaxChoiceLength-spec.Length(match)) + match + opponentName
	return &ui.Choice{Name: bot.Shorten(label, spec.MaxChoiceLength), Value: value}
}

func withoutOpponent(typed string) string {
	if at := strings.LastIndex(typed, against); at >= 0 {
		return typed[:at]
	}
	return typed
}

// suggestedResult reads what entrantChoice offers for report: its value or, as Discord sends for one that was edited, its label.
func suggestedResult(t tournaments.Tournament, typed string) (result tournaments.Result, ok bool) {
	at := strings.LastIndex(typed, against)
	if at < 0 {
		return result, false
	}
	digits, _, _ := strings.Cut(typed[at+len(against):], " ")
	loser, _ := strconv.Atoi(digits)
	winner, err := seedOf(t, typed[:at])
	_, met := t.MatchBetween(winner, loser)
	return tournaments.Result{Winner: winner, Loser: loser}, err == nil && met
}
