package modcmd

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
)

// page is one part of a list.
type page struct {
	at, pages int
	from, to  int // as in list[from:to]
}

// pageOf returns the page that a button asks for, or the nearest there is by now. A command gets the first.
func pageOf(req *bot.Request, items, perPage int) page {
	number, _ := strconv.Atoi(req.Argument) // from 1
	pages := (items + perPage - 1) / perPage
	at := ui.NearestPage(number-1, pages)
	return page{at: at, pages: pages, from: at * perPage, to: min((at+1)*perPage, items)}
}

// show puts a page's number under an embed, and the buttons that turn it before any others.
func (p page) show(embed *discordgo.MessageEmbed, action string, more ...discordgo.MessageComponent) bot.Message {
	buttons, footer := ui.PageButtons(p.at, p.pages, func(page int) string { return bot.ControlID(name, action, strconv.Itoa(page+1)) })
	if footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: footer + ", newest first"}
	}
	if buttons = append(buttons, more...); len(buttons) == 0 {
		return ui.Embed(embed)
	}
	return ui.Embed(embed, buttons)
}
