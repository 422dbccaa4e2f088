package nonogramcmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramweb"
	"recess/internal/words"
)

// actionShared is in the buttons of old messages, so it must not change. Its argument is the shared puzzle's id.
const actionShared = "shared"

// linkToDraw is /nonogram draw.
func linkToDraw(_ context.Context, req *bot.Request) (bot.Message, error) {
	link := req.Site.Link("Draw your own nonogram on the website", nonogramweb.DrawPath(req.GuildID))
	if link == "" {
		return bot.Message{}, bot.UserError("Drawing needs the website, which this bot's host has not turned on. " +
			"You can still make a puzzle from an image of your own, with " + req.Mention("nonogram picture") + ".")
	}
	return bot.Message{Content: "🎨 " + link + ". Paint a grid, and **Share** posts it in your server for others " +
		"to solve.\nIf you have no login yet, " + req.Mention("account") + " makes one."}, nil
}

// playShared is the button Play this one. A private board is lost when Discord reloads, so the button also brings
// back a board that the player has begun.
func (c command) playShared(ctx context.Context, req *bot.Request) (bot.Message, error) {
	shared, err := c.boards.Shared(ctx, req.GuildID, req.Argument)
	if errors.Is(err, nonograms.ErrTakenDown) {
		// The button is still there, so the takedown has missed this message, as after a crash or an outage.
		c.sharer.takeDown(ctx, nonograms.Shared{
			ID: req.Argument, GuildID: req.GuildID, ChannelID: req.ChannelID, MessageID: req.StartedFrom(),
		})
	}
	if err != nil {
		return bot.Message{}, err
	}
	player := turns.Player(req)
	present, err := c.boards.Load(ctx, player, player.Present())
	if err != nil && !turns.IsGone(err) {
		return bot.Message{}, err
	}
	if present.State.SharedID == shared.ID && present.State.InProgress() {
		return c.game().View(ctx, req, present)
	}
	board, err := shared.Board()
	if err != nil {
		return bot.Message{}, err
	}
	return c.game().Start(ctx, req, board)
}

// withCredits lets a view name the author and the title of a shared puzzle.
func (c command) withCredits(view turns.View[nonograms.Board]) turns.View[nonograms.Board] {
	return func(ctx context.Context, req *bot.Request, s nonograms.Session) (_ bot.Message, err error) {
		s.State, err = c.boards.WithCredits(ctx, s.State)
		if err != nil {
			return bot.Message{}, err
		}
		return view(ctx, req, s)
	}
}

// sharedCard invites a channel to play. It shows the clues, and neither the picture nor its title.
func (s *sharer) sharedCard(shared nonograms.Shared) (bot.Message, error) {
	board, err := shared.Board()
	if err != nil {
		return bot.Message{}, err
	}
	clues, err := drawBoard(s.drawing, board.Game, noRow)
	if err != nil {
		return bot.Message{}, err
	}
	size := board.Puzzle.Size()
	embed := &discordgo.MessageEmbed{
		Title: "🎨 A new nonogram",
		Description: words.Join("\n", "Drawn by "+ui.Name(shared.Author)+". Solve it to find out what it is.",
			s.bot.Site().Link("Draw your own", nonogramweb.DrawPath(shared.GuildID))),
		Color:  bot.Colour,
		Footer: &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("%v · %s", size, board.Puzzle.Grade())},
	}
	picture := ui.PNG("nonogram.png", clues, fmt.Sprintf("An empty %v board and its clues.", size))
	play := ui.Primary("Play this one", bot.ControlID(name, actionShared, shared.ID))
	return ui.EmbedWithPicture(embed, picture, bot.Row{play}), nil
}

// takeDown has a puzzle's message emptied, and returns at once.
func (s *sharer) takeDown(ctx context.Context, shared nonograms.Shared) {
	at := bot.MessageRef{ChannelID: shared.ChannelID, MessageID: shared.MessageID}
	s.bot.Redraw(ctx, at, func(ctx context.Context) (bot.Message, error) {
		isGone, err := s.boards.IsTakenDown(ctx, shared)
		if err != nil {
			return bot.Message{}, err
		}
		if !isGone { // the deletion failed
			return s.sharedCard(shared)
		}
		return bot.Message{Content: "-# A shared nonogram was taken down."}, nil
	})
}
