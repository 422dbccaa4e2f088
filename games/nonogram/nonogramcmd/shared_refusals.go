package nonogramcmd

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"recess/bot"
	"recess/games/nonogram/nonograms"
	"recess/internal/refusal"
	"recess/internal/words"
)

// The reasons why a drawing cannot be posted.
var (
	errNoServer      = errors.New("direct messages have no channels")
	errQuiet         = errors.New("the server is in quiet mode")
	errNoChannel     = errors.New("the member may post a game in no channel")
	errClosedChannel = errors.New("the member may not post a game in that channel")
	errRightsUnknown = errors.New("there was no answer about where the member may write")
	errDiscordBusy   = errors.New("the post failed for now")
)

// postRefusedError means that Discord will not take a puzzle's message, however often it is sent.
type postRefusedError struct{ *bot.APIError }

// sharingRefusalFor words the errors of Share and of Play this one.
func sharingRefusalFor(err error, style refusal.Style) *refusal.Refusal {
	if tooFast, ok := errors.AsType[nonograms.SharingTooFastError](err); ok {
		minutes := words.Count(int((tooFast.Wait+time.Minute-1)/time.Minute), "minute", "minutes")
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You can share %d puzzles in an hour. Try again in %s.", nonograms.SharesPerHour, minutes))
	}
	if refused, ok := errors.AsType[postRefusedError](err); ok {
		reason := "Discord refused the message: " + refused.Reason
		if refused.Status == http.StatusForbidden {
			reason = "the bot needs View Channel, Send Messages, Embed Links and Attach Files in that channel"
		}
		return refusal.Conflict.WithText(
			"Nothing was posted, because " + reason + ". Pick another channel, or tell a TA.")
	}
	switch {
	case errors.Is(err, nonograms.ErrTakenDown):
		return refusal.NotFound.WithText(
			"That puzzle has been taken down. " + style.Command("nonogram picture") + " has others.")
	case errors.Is(err, nonograms.ErrBlankDrawing):
		return refusal.Invalid.WithText("Your drawing is blank. Paint some cells first.")
	case errors.Is(err, nonograms.ErrUnsettledDrawing):
		return refusal.Invalid.WithText("Your drawing needs a guess, at the cells marked “?”. Change it, or press " +
			style.Button("Fix it for me") + ".")
	case errors.Is(err, nonograms.ErrDrawingIsDaily):
		return refusal.Conflict.WithText(
			"That is today's daily puzzle, where hints and time are counted. It can be shared tomorrow.")
	case errors.Is(err, nonograms.ErrTooManyShared):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You have shared %d puzzles in this server, which is the most for one term.", nonograms.MaxShared))
	case errors.Is(err, errNoServer):
		return refusal.Invalid.WithText("A puzzle is shared in a server. Open Draw under your server on the home page.")
	case errors.Is(err, errQuiet):
		return refusal.Forbidden.WithText(
			"Quiet mode is on in this server, so no puzzle is posted. Share it when the TAs turn that off.")
	case errors.Is(err, errNoChannel):
		return refusal.Forbidden.WithText("There is no text channel where you may write and games are on just now.")
	case errors.Is(err, errClosedChannel):
		return refusal.Forbidden.WithText("You may not post a game in that channel just now. Pick another.")
	case errors.Is(err, errRightsUnknown):
		return refusal.Conflict.WithText("Discord didn't say where you may post. Please try again in a moment.")
	case errors.Is(err, errDiscordBusy):
		return refusal.Conflict.WithText("Discord is busy, or didn't answer. Please try again in a moment.")
	}
	return nil
}
