package modcmd

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// page is one part of a list.
type page struct {
	number, pages int // from 1
	from, to      int // as in list[from:to]
}

// pageOf returns the page that a button asks for, or the nearest there is by now. A command gets the first.
func pageOf(req *bot.Request, items, perPage int) page {
	wanted, _ := strconv.Atoi(req.Argument)
	pages := max((items+perPage-1)/perPage, 1)
	number := min(max(wanted, 1), pages)
	return page{number: number, pages: pages, from: (number - 1) * perPage, to: min(number*perPage, items)}
}

// show puts a page's number under an embed, and the buttons that turn it before any others.
func (p page) show(embed *discordgo.MessageEmbed, action string, more ...discordgo.MessageComponent) bot.Message {
	turn := func(label string, to int) discordgo.Button {
		return discordgo.Button{
			Label: label, Style: discordgo.SecondaryButton, Disabled: to < 1 || to > p.pages, CustomID: bot.ControlID(name, action, strconv.Itoa(to)),
		}
	}
	buttons := more
	if p.pages > 1 {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("Page %d of %d, newest first", p.number, p.pages)}
		buttons = append(bot.Row{turn("Previous", p.number-1), turn("Next", p.number+1)}, more...)
	}
	message := bot.Message{Embeds: []*discordgo.MessageEmbed{embed}}
	if len(buttons) > 0 {
		message.Rows = []bot.Row{buttons}
	}
	return message
}
