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

// Embed makes a message of one embed, with any rows of controls under it.
func Embed(embed *discordgo.MessageEmbed, rows ...bot.Row) bot.Message {
	return bot.Message{Embeds: []*discordgo.MessageEmbed{embed}, Rows: rows}
}

// EmbedWithPicture makes a message of one embed that shows a picture. It sets the embed's Image.
func EmbedWithPicture(embed *discordgo.MessageEmbed, picture bot.File, rows ...bot.Row) bot.Message {
	embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
	message := Embed(embed, rows...)
	message.Files = []bot.File{picture}
	return message
}

// PNG makes a picture to attach, with a description for screen readers.
func PNG(filename string, data []byte, description string) bot.File {
	return bot.File{Name: filename, ContentType: "image/png", Description: description, Data: data}
}

// TextFile makes a text file to attach. Each line ends with a line feed.
func TextFile(filename string, lines ...string) bot.File {
	text := strings.Join(lines, "\n") + "\n"
	return bot.File{Name: filename, ContentType: textfile.ContentType, Data: []byte(text)}
}

// FileRefusal turns a *textfile.Error into a message for the user: the outcome, the reason, and then any advice.
// Any other error is returned unchanged.
func FileRefusal(err error, outcome string, advice ...string) error {
	refused, ok := errors.AsType[*textfile.Error](err)
	if !ok {
		return err
	}
	if refused.Line > 0 {
		outcome += ", because of **line " + words.Commas(refused.Line) + "**"
	}
	reason := bot.EscapeQuoted(names.OneLine(refused.Reason))
	return bot.UserError(words.Join("\n", outcome+": "+reason+".", strings.Join(advice, "\n")))
}
