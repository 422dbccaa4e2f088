package practicecmd

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/practice"
	"recess/class/practiceweb"
	"recess/internal/quiz"
)

// showProgress answers My progress, with a menu from which to practise any topic.
func (c command) showProgress(ctx context.Context, req *bot.Request) (bot.Message, error) {
	progress, err := c.store.Progress(ctx, turns.Player(req))
	if err != nil {
		return bot.Message{}, err
	}
	next := "Next up: **" + string(progress.Next().Topic) + "**. Nobody else sees your progress."
	card := bot.Card("Your progress", withListing("Right out of tried, in each topic:", scoreLines(progress))+"\n"+next,
		req.Site.Link("Practise on the website", practiceweb.Path(req.GuildID)))
	return ui.Embed(card, bot.Row{topicMenu()}), nil
}

func scoreLines(progress practice.Progress) (lines []string) {
	for _, score := range progress {
		result := "not tried"
		if score.Tried > 0 {
			result = fmt.Sprintf("%d/%d", score.Correct, score.Tried)
		}
		lines = append(lines, fmt.Sprintf("%-12s %s", score.Topic, result))
	}
	return lines
}

func topicMenu() discordgo.SelectMenu {
	menu := discordgo.SelectMenu{CustomID: bot.ControlID(name, actionChoose, ""), Placeholder: "Practise a topic"}
	for _, topic := range quiz.Topics() {
		option := discordgo.SelectMenuOption{Label: string(topic), Value: string(topic), Description: topic.Title()}
		menu.Options = append(menu.Options, option)
	}
	return menu
}
