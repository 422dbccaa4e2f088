package modcmd

import (
	"context"
	"fmt"
	"strings"

	"recess/bot"
	"recess/internal/words"
)

const gamesPerPage = 15

func (c command) games(ctx context.Context, req *bot.Request) (bot.Message, error) {
	live, err := c.store.Sessions.Live(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	if len(live) == 0 {
		return bot.Message{Content: "No games are in play here. Finished games aren't listed, and nor are " + c.nouns.kept + "."}, nil
	}
	p := pageOf(req, len(live), gamesPerPage)
	var lines []string
	for _, game := range live[p.from:p.to] {
		where := ""
		if game.ChannelID != "" { // one begun on the website has none, and an older format did not keep it
			where = " in " + channel(game.ChannelID)
		}
		lines = append(lines, fmt.Sprintf("%s · %s%s · started %s", user(game.UserID), game.Game, where, fromNow(game.Started)))
	}
	lines = append(lines, "", req.Mention("mod end")+" ends a member's games.")
	return p.show(bot.Card(words.Count(len(live), "game", "games")+" in play", strings.Join(lines, "\n")), actionGames), nil
}
