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

// These are how many solvers are listed. The list is short during play, to leave room for the board.
const (
	solversInPlay = 3
	solversAtEnd  = 10
)

func (c command) daily(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.openDaily(ctx, req, session.Ref{})
}

// openDaily shows today's puzzle. It gives up a puzzle in progress only if agreed refers to that puzzle, as the
// id of the question's Replace button does. Unlike turns.Game.Start, it makes no new board before it asks, because
// making the daily's board starts the player's clock.
func (c command) openDaily(ctx context.Context, req *bot.Request, agreed session.Ref) (bot.Message, error) {
	if req.GuildID == "" {
		return bot.Message{}, bot.UserError("The daily puzzle works only in your server, " +
			"because each server has its own. Here, use " + req.Mention(startCommand) + ".")
	}
	player := turns.Player(req)
	present, err := c.boards.Load(ctx, player, player.Present())
	if errors.Is(err, session.ErrEnded) {
		err = nil // the player has no puzzle to give up
	}
	if err != nil {
		return bot.Message{}, err
	}
	today, err := c.boards.Today(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	if today.Has(present.State) {
		return c.view(ctx, req, present)
	}
	// The Replace button of an older message has a round in place of a revision.
	if agreed.ID == present.ID && isForCurrentRound(req, present.State) {
		agreed = present.Ref
	}

	attempt, begun, err := c.boards.Attempt(ctx, player)
	if err != nil {
		return bot.Message{}, err
	}
	if begun && attempt.Solved() {
		return c.boardView(ctx, req, attempt)
	}
	s, err := c.boards.StartDaily(ctx, player, agreed, req.ID)
	if unfinished, ok := errors.AsType[*session.UnfinishedError](err); ok {
		if unfinished.Ref != present.Ref {
			// Another press has changed the puzzle since it was loaded above, so start again.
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

// dailyQuestion asks whether to give up the present puzzle for the daily.
// If begun is set, attempt is the player's earlier work on the daily.
func dailyQuestion(req *bot.Request, present nonograms.Session, attempt nonograms.Board, begun bool) bot.Message {
	clock := "The daily's clock starts only when you open it."
	if begun {
		clock = fmt.Sprintf("The daily is as you left it, and its clock has run since <t:%d:t>.",
			attempt.Started.Unix())
	}
	replaceID := turns.ButtonID(name, actionDaily, present.Ref)
	keepID := inSession(present).controlID(turns.ActionKeep, "")
	question := bot.Message{
		Content: "You have an unfinished " + describe(present.State) + ".\n" +
			"**Replace** gives it up for today's puzzle. **Keep** shows it, to play on.\n" + clock,
		Rows: ui.ConfirmOrKeep("Replace", replaceID, keepID),
	}
	if req.IsControl() {
		return turns.WithNote(question, turns.GameChangedNote)
	}
	return question
}

// solversField lists the day's best solvers, and also the player, whatever their rank.
func (c command) solversField(
	ctx context.Context, req *bot.Request, b nonograms.Board,
) (*discordgo.MessageEmbedField, error) {
	today, err := c.boards.Today(ctx, req.GuildID)
	if err != nil {
		return nil, err
	}
	if !today.Has(b) {
		return &discordgo.MessageEmbedField{
			Name:  "That day is over",
			Value: "This puzzle is no longer ranked. " + req.Mention("nonogram daily") + " has today's.",
		}, nil
	}
	solvers, err := c.boards.Solvers(ctx, req.GuildID, b.Day)
	if err != nil {
		return nil, err
	}
	limit := solversInPlay
	clock := "Your clock started " + ui.RelativeTime(b.Started) + "."
	if b.Solved() {
		limit = solversAtEnd
		clock = "A new puzzle comes " + ui.RelativeTime(today.End()) + "."
	}
	var lines []string
	for i, solver := range solvers {
		if i < limit || solver.UserID == req.UserID {
			lines = append(lines, solverLine(i+1, solver))
		}
	}
	if len(solvers) == 0 {
		lines = []string{"Nobody yet."}
	}
	lines = append(lines, "Fewest hints wins, then time. "+clock)
	return &discordgo.MessageEmbedField{
		Name:  fmt.Sprintf("Today's solvers (%s)", words.Commas(len(solvers))),
		Value: strings.Join(lines, "\n"),
	}, nil
}

func solverLine(rank int, solver nonograms.Solver) string {
	hints := words.Count(solver.Hints, "hint", "hints")
	return fmt.Sprintf("**#%d** <@%s> · %s · %s", rank, solver.UserID, hints, words.Duration(solver.Took))
}
