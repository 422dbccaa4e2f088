package modcmd

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
)

// page is one page of a long list.
type page struct {
	index, count int // this page's index, from 0, and the number of pages
	from, to     int // as in list[from:to]
}

// requestedPage returns the page that a button asks for, or the nearest page that still exists.
// A command, which has no argument, gets the first page.
func requestedPage(req *bot.Request, items, perPage int) page {
	number, _ := strconv.Atoi(req.Argument) // from 1
	count := (items + perPage - 1) / perPage
	index := ui.NearestPage(number-1, count)
	return page{index: index, count: count, from: index * perPage, to: min((index+1)*perPage, items)}
}

// show makes a message of an embed, with the page's number under it. The buttons that turn the page come first.
func (p page) show(embed *discordgo.MessageEmbed, action string, more ...discordgo.MessageComponent) bot.Message {
	buttonID := func(index int) string { return bot.ControlID(name, action, strconv.Itoa(index+1)) }
	buttons, footer := ui.PageButtons(p.index, p.count, buttonID)
	if footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: footer + ", newest first"}
	}
	buttons = append(buttons, more...)
	if len(buttons) == 0 {
		return ui.Embed(embed)
	}
	return ui.Embed(embed, buttons)
}
