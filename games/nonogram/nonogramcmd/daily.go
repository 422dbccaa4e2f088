package nonogramcmd

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
	"recess/session"
)

// The list of solvers is short during play, so that it leaves room for the board.
const (
	solversInPlay = 3
	solversAtEnd  = 10
)

func (c command) daily(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.openDaily(ctx, req, session.Ref{})
}

// openDaily gives up a puzzle in progress only if agreed names it, as the question's Replace does.
// It holds no board back as Game.Start would, because making the daily's board starts the player's clock.
func (c command) openDaily(ctx context.Context, req *bot.Request, agreed session.Ref) (bot.Message, error) {
	if req.GuildID == "" {
		return bot.Message{}, bot.UserError("Each server has its own daily puzzle, so please use this in your server. " + req.Mention(startCommand) + " works here.")
	}
	player := turns.Player(req)
	present, err := c.boards.Load(ctx, player, player.Present())
	if err != nil && !errors.Is(err, session.ErrEnded) {
		return bot.Message{}, err
	}
	if present.State.Day == nonograms.Today() {
		return c.view(ctx, req, present)
	}
	if agreed.ID == present.ID && isOfRound(req, present.State) { // an old message's button has a round in place of a revision
		agreed = present.Ref
	}

	attempt, begun, err := c.boards.Attempt(ctx, player)
	switch {
	case err != nil:
		return bot.Message{}, err
	case begun && attempt.Solved():
		return c.boardView(ctx, req, attempt)
	}
	s, err := c.boards.StartDaily(ctx, player, agreed, req.ID)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		if unfinished.Ref != present.Ref { // it has changed at this very moment
			return c.openDaily(ctx, req, agreed)
		}
		return dailyQuestion(req, present, attempt, begun), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	if !begun {
		req.StartedGame()
	}
	return c.view(ctx, req, s)
}

func dailyQuestion(req *bot.Request, present nonograms.Session, attempt nonograms.Board, begun bool) bot.Message {
	clock := "The daily's clock starts only when you open it."
	if begun {
		clock = fmt.Sprintf("The daily is as you left it, and its clock has run since <t:%d:t>.", attempt.Started.Unix())
	}
	question := bot.Message{
		Content: "You have an unfinished " + describe(present.State) + ".\n**Replace** gives it up for today's puzzle. **Keep** shows it, to play on.\n" + clock,
		Rows:    ui.ConfirmOrKeep("Replace", turns.ButtonID(name, actionDaily, present.Ref), freeID(present, turns.ActionKeep, "")),
	}
	if req.IsControl() {
		return turns.WithNote(question, turns.GameChangedNote)
	}
	return question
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
