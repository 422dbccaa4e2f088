package livecmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/class/live"
)

// answer makes the handler of a game's answer buttons. It loads nothing, because a whole room presses at once.
func (c command) answer(game *live.Game) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		answer, err := live.ReadAnswer(req)
		if err != nil {
			return bot.Message{}, err
		}
		if game.Grade != nil {
			answer.Username = req.Username // the gradebook names a member who is not on the class list by this
		}
		req.Redraw(c.view(req.GuildID, answer.RoundID, req.PublicMessageID()))
		if err := c.store.Answer(ctx, answer); err != nil {
			return bot.Message{}, err
		}
		// A receipt is one short line, because each pushes the round's message further up the student's screen.
		return bot.Note("Recorded: " + game.Receipt(answer.Vote, answer.Choice) + "."), nil
	}
}

// advance makes the handler of one of the TAs' buttons. The redraw is its whole reply.
func (c command) advance(move live.Move) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		var id string
		var step int
		if _, err := fmt.Sscan(req.Argument, &id, &step); err != nil {
			return bot.Message{}, fmt.Errorf("read a button's id: %w", err)
		}
		req.Redraw(c.view(req.GuildID, id, req.PublicMessageID()))
		return bot.Message{}, c.store.Advance(ctx, c.games, req.GuildID, id, step, move)
	}
}

// showOwn makes the handler of a button such as My score.
func (c command) showOwn(view live.OwnView) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		scene, err := c.store.OwnScene(ctx, req.GuildID, req.Argument, req.UserID)
		if err != nil {
			return bot.Message{}, err
		}
		return view(ctx, req, scene)
	}
}

// catchUp makes the handler of a private answer to a vote that the member missed. The room's results include it.
func (c command) catchUp(game *live.Game) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		answer, err := live.ReadAnswer(req)
		if err != nil {
			return bot.Message{}, err
		}
		if err := c.store.CatchUp(ctx, answer); err != nil {
			return bot.Message{}, err
		}
		scene, err := c.store.OwnScene(ctx, req.GuildID, answer.RoundID, req.UserID)
		if err != nil {
			return bot.Message{}, err
		}
		c.redraw(ctx, scene.Round)
		return game.AfterCatchUp(ctx, req, scene)
	}
}
