package tournamentcmd

import (
	"context"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

func planCancel(r request, t tournaments.Tournament) (deed, error) {
	if !r.by.Organises(t.Heading) {
		return deed{}, tournaments.ErrNotOrganiser
	}
	return deed{action: actionAskCancel}, nil
}

func askToCancel(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	which := bold(t.Name)
	if t.CreatorID != r.UserID {
		which = words.Join(", ", which, creatorText(t.Heading))
	}
	text := "Cancel " + which + ", with its " + entrantCount(len(t.Entrants)) + "? That deletes it, and can't be undone."
	if t.Stage != tournaments.Entering {
		text += " It has " + progress(t) + ", and " + r.Mention("tournament export") + " gives you a copy first."
	}
	return bot.Message{
		Content: text,
		Rows:    ui.ConfirmOrKeep("Cancel tournament", controlID(actionCancel, t.ID), controlID(actionKeep, t.ID)),
	}, nil
}

func (c command) cancel(ctx context.Context, r request) (bot.Message, error) {
	out, err := c.store.Cancel(ctx, r.by, r.control.tournamentID)
	if err != nil {
		return bot.Message{}, err
	}
	news := ""
	if out.IsOpen() && len(out.Entrants) > 0 {
		news = mention(r.UserID) + " cancelled " + bold(out.Name) + "."
	}
	return c.announce(ctx, r, out, bot.Message{Content: bold(out.Name) + " is cancelled."}, news), nil
}

func keep(context.Context, request) (bot.Message, error) {
	return bot.Message{Content: "Nothing was changed."}, nil
}
