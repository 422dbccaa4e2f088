package nonogramcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/turns"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/refusal"
	"recess/internal/words"
	"recess/session"
)

// refusalFor words the errors that are the player's to fix, for Discord and the website alike.
func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	if badSize, ok := errors.AsType[nonograms.SizeError](err); ok {
		typed := style.Typed(words.Quote(badSize.Typed))
		if badSize.Reason != nil {
			return refusal.Invalid.WithText(fmt.Sprintf("I can't make a puzzle of size %s: %v.", typed, badSize.Reason))
		}
		return refusal.Invalid.WithText("I can't read " + typed + " as a size. " +
			"Type a width and a height, such as " + style.Code("10x15") + ", or one number for a square.")
	}
	switch {
	case errors.Is(err, nonogram.ErrSolved):
		return refusal.Conflict.WithText(
			"Your puzzle is solved already. Start another with " + style.Command(startCommand) + ".")
	case errors.Is(err, nonograms.ErrStillTracing):
		return refusal.Conflict.WithText("I'm still working on your last image. Send this one when that is done.")
	case errors.Is(err, nonograms.ErrTracerBusy):
		return refusal.Conflict.WithText("Too many images are ahead of yours. Please send it again in a few minutes.")
	case errors.Is(err, nonogram.ErrNothingToUndo):
		return refusal.Conflict.WithText("There is no move to undo.")
	}
	return nil
}

// missingBoardError says where to find a puzzle, when a request has no board to redraw.
func missingBoardError(req *bot.Request, err error) error {
	switch {
	case errors.Is(err, session.ErrEnded):
		return bot.UserError("You have no puzzle here. Start one with " + req.Mention(startCommand) + ".")
	case errors.Is(err, session.ErrReplaced), errors.Is(err, errEarlierRound):
		return bot.UserError("That puzzle was replaced by a newer one. " +
			req.Mention("nonogram show") + " shows it.")
	}
	return err
}

// answerPressError hands back mistyped moves. It also tells a player whose private board has gone that their
// daily puzzle is kept, because the daily's clock runs on. It returns any other error unchanged.
func (c command) answerPressError(ctx context.Context, req *bot.Request, pressErr error) (bot.Message, error) {
	if typo, ok := errors.AsType[*modalTypoError](pressErr); ok {
		return typo.note(), nil
	}
	if !turns.IsGone(pressErr) || req.PublicMessageID() != "" {
		return bot.Message{}, pressErr
	}
	attempt, begun, err := c.boards.Attempt(ctx, turns.Player(req))
	if err != nil {
		return bot.Message{}, err
	}
	if !begun || attempt.Solved() {
		return bot.Message{}, pressErr
	}
	text := "This board has ended or been replaced. " +
		"Your work on the daily is kept, and " + req.Mention("nonogram daily") + " opens it."
	return bot.Message{Content: text}, nil
}
