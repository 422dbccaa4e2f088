package ui

import (
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

// Embed is a message of one embed, over any controls.
func Embed(embed *discordgo.MessageEmbed, rows ...bot.Row) bot.Message {
	return bot.Message{Embeds: []*discordgo.MessageEmbed{embed}, Rows: rows}
}

// Pictured is Embed with a picture, which it adds to the embed.
func Pictured(embed *discordgo.MessageEmbed, picture bot.File, rows ...bot.Row) bot.Message {
	embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
	message := Embed(embed, rows...)
	message.Files = []bot.File{picture}
	return message
}

// PNG is a picture, with a description for screen readers.
func PNG(filename string, data []byte, description string) bot.File {
	return bot.File{Name: filename, ContentType: "image/png", Description: description, Data: data}
}

// TextFile ends each line with a line feed.
func TextFile(filename string, lines ...string) bot.File {
	return bot.File{Name: filename, ContentType: textfile.ContentType, Data: []byte(strings.Join(lines, "\n") + "\n")}
}

// FileRefusal words a *textfile.Error, between what came of it and any further lines. It passes any other error on.
func FileRefusal(err error, outcome string, more ...string) error {
	refused, ok := errors.AsType[*textfile.Error](err)
	if !ok {
		return err
	}
	if refused.Line > 0 {
		outcome += ", because of **line " + words.Commas(refused.Line) + "**"
	}
	return bot.UserError(words.Join("\n", outcome+": "+bot.EscapeQuoted(names.Line(refused.Reason))+".", strings.Join(more, "\n")))
}
