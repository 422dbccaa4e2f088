package modcmd

import (
	"context"
	"fmt"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/internal/words"
)

const gamesPerPage = 15

func (c command) listGames(ctx context.Context, req *bot.Request) (bot.Message, error) {
	live, err := c.store.Sessions.Live(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	if len(live) == 0 {
		leftOut := listWith(c.nouns.kept, "finished games")
		return bot.Message{Content: "No games are in play here. This list leaves out " + leftOut + "."}, nil
	}
	p := requestedPage(req, len(live), gamesPerPage)
	var lines []string
	for _, game := range live[p.from:p.to] {
		where := ""
		// A game that was begun on the website, or saved in an older format, has no channel.
		if game.ChannelID != "" {
			where = " in " + mentionChannel(game.ChannelID)
		}
		line := fmt.Sprintf("%s · %s%s · started %s",
			mentionUser(game.UserID), game.Game, where, ui.RelativeTime(game.Started))
		lines = append(lines, line)
	}
	lines = append(lines, "", req.Mention("mod end")+" ends a member's games.")
	title := words.Count(len(live), "game", "games") + " in play"
	return p.show(bot.Card(title, strings.Join(lines, "\n")), actionGames), nil
}
