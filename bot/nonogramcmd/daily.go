package nonogramcmd

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/turns"
	"recess/bot/internal/ui"
	"recess/internal/play/nonograms"
	"recess/internal/words"
	"recess/session"
)

// The list of solvers is short during play, so that it leaves room for the board.
const (
	solversInPlay = 3
	solversAtEnd  = 10
)

func (c command) daily(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.openDaily(ctx, req, func(nonograms.Session) bool { return false })
}

// replaceWithDaily gives up only the puzzle that the warning was about.
func (c command) replaceWithDaily(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
	return c.openDaily(ctx, req, func(s nonograms.Session) bool { return s.ID == ref.ID && isOfRound(req, s.State) })
}

func (c command) openDaily(ctx context.Context, req *bot.Request, mayReplace func(nonograms.Session) bool) (bot.Message, error) {
	if req.GuildID == "" {
		return bot.Message{}, bot.UserError("Each server has its own daily puzzle, so please use this in your server. " + req.Mention(startCommand) + " works here.")
	}
	player := turns.Player(req)
	present, err := c.boards.Load(ctx, player, player.Present())
	hasPuzzle := err == nil
	if err != nil && !errors.Is(err, session.ErrEnded) {
		return bot.Message{}, err
	}
	if present.State.Day == nonograms.Today() {
		return c.view(ctx, req, present)
	}

	attempt, begun, err := c.boards.Attempt(ctx, player)
	switch {
	case err != nil:
		return bot.Message{}, err
	case begun && attempt.Solved():
		return c.boardView(ctx, req, attempt)
	case hasPuzzle && !present.State.Solved() && !mayReplace(present):
		return warning(present, attempt, begun), nil
	}
	s, err := c.boards.StartDaily(ctx, player, req.ID)
	if err != nil {
		return bot.Message{}, err
	}
	if !begun {
		req.StartedGame()
	}
	return c.view(ctx, req, s)
}

func warning(present nonograms.Session, attempt nonograms.Board, begun bool) bot.Message {
	clock := "The daily's clock starts only when you open it."
	if begun {
		clock = fmt.Sprintf("The daily is as you left it, and its clock has run since <t:%d:t>.", attempt.Started.Unix())
	}
	return bot.Message{
		Content: fmt.Sprintf("You have an unfinished %v puzzle here, with %s. The daily puzzle would **replace** it.\n%s",
			present.State.Puzzle.Size(), words.Count(present.State.Moves, "move", "moves"), clock),
		Rows: []bot.Row{{
			ui.Danger("Replace it with the daily", freeID(present, actionDaily, "")),
			ui.Button("Keep my puzzle", freeID(present, actionKeep, "")),
		}},
	}
}

// standings lists the leaders, and the player wherever they are.
func (c command) standings(ctx context.Context, req *bot.Request, b nonograms.Board) (*discordgo.MessageEmbedField, error) {
	if b.Day != nonograms.Today() {
		return &discordgo.MessageEmbedField{Name: "That day is over", Value: "This puzzle is no longer ranked. " + req.Mention("nonogram daily") + " has today's."}, nil
	}
	solvers, err := c.boards.Solvers(ctx, req.GuildID, b.Day)
	if err != nil {
		return nil, err
	}
	shown, when := solversInPlay, fmt.Sprintf("Your clock started <t:%d:R>.", b.Started.Unix())
	if b.Solved() {
		shown, when = solversAtEnd, fmt.Sprintf("A new puzzle comes <t:%d:R>.", nonograms.NextDay().Unix())
	}
	var lines []string
	for i, solver := range solvers {
		if i < shown || solver.UserID == req.UserID {
			lines = append(lines, fmt.Sprintf("**#%d** <@%s> · %s · %s", i+1, solver.UserID, words.Count(solver.Hints, "hint", "hints"), words.Duration(solver.Took)))
		}
	}
	if len(solvers) == 0 {
		lines = []string{"Nobody yet."}
	}
	lines = append(lines, "Fewest hints wins, then time. "+when)
	return &discordgo.MessageEmbedField{Name: fmt.Sprintf("Today's solvers (%s)", words.Commas(len(solvers))), Value: strings.Join(lines, "\n")}, nil
}
