package tournamentcmd

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/bracket/tournaments"
)

// askForNewTournament answers the start button with a form for a name, unless the server has an open tournament.
func (c command) askForNewTournament(ctx context.Context, req *bot.Request) (bot.Modal, error) {
	if req.GuildID == "" {
		return bot.Modal{}, errNotInServer
	}
	open, err := c.openTournaments(ctx, req)
	if err != nil {
		return bot.Modal{}, err
	}
	if len(open) > 0 {
		return bot.Modal{}, bot.ErrSkipForm
	}
	if !req.MayWrite() { // the lobby would be private, so nobody else could join
		return bot.Modal{}, bot.UserError("No tournament is open now. To open one, use " +
			req.Mention("tournament create") + " in a channel where you can post.")
	}
	return bot.Modal{
		ID:    bot.ControlID(name, actionCreate, ""),
		Title: "Open a tournament",
		Fields: []discordgo.TextInput{{
			CustomID:    nameOption,
			Label:       "None is open yet. What shall we call yours?",
			Placeholder: "Winter Cup",
			Style:       discordgo.TextInputShort,
			Required:    true,
			MaxLength:   100, // names.Clean has the real limit, and counts an emoji as one character
		}},
	}, nil
}

// createFromForm opens the tournament that was named in the start button's form.
func (c command) createFromForm(ctx context.Context, r request) (bot.Message, error) {
	return c.open(ctx, r, destination{Name: r.Field(nameOption)}, nil, "")
}

// showCurrent answers the start button with the lobby or board of the likeliest open tournament.
func (c command) showCurrent(ctx context.Context, r request) (bot.Message, error) {
	open, err := c.openTournaments(ctx, r.Request)
	if err != nil {
		return bot.Message{}, err
	}
	if len(open) == 0 {
		return bot.Message{}, bot.UserError("That tournament has just ended. Press the button again to open a new one.")
	}
	t, err := c.store.Get(ctx, r.GuildID, open[0].ID)
	if err != nil {
		return bot.Message{}, err
	}
	message, err := c.renderer.draw(t, 0, sectionOfPage)
	if len(open) > 1 {
		message.Content = "-# Other tournaments are open too. See one with " + r.Mention("tournament show") + "."
	}
	return message, err
}

// openTournaments lists the server's unfinished tournaments: the member's own first, and then the latest to change.
func (c command) openTournaments(ctx context.Context, req *bot.Request) ([]tournaments.Heading, error) {
	headings, err := c.store.Headings(ctx, req.GuildID)
	if err != nil {
		return nil, err
	}
	isOwn, err := c.ownership(ctx, req.UserID)
	if err != nil {
		return nil, err
	}
	open := slices.DeleteFunc(headings, func(h tournaments.Heading) bool { return !h.IsOpen() })
	own, others := splitOwn(open, isOwn)
	return slices.Concat(own, others), nil
}
