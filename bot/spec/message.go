package spec

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// MaxContent is the greatest length of a message's content.
const MaxContent = 2000

// MaxDescription is the longest description of an embed.
const MaxDescription = 4096

// MaxFileBytes is the size of the largest attachment.
const MaxFileBytes = 10 << 20

// File holds the parts of an attachment that have limits.
type File struct {
	Name, Description string
	Size              int
}

// Message checks the parts of one message.
func Message(
	content string, embeds []*discordgo.MessageEmbed, rows [][]discordgo.MessageComponent, files []File,
) error {
	var v violations
	v.require(strings.TrimSpace(content) != "" || len(embeds)+len(rows)+len(files) > 0, "the message is empty")
	v.text("content", content, 0, MaxContent)

	v.count("embeds", len(embeds), 0, 10)
	length := 0
	for _, embed := range embeds {
		length += v.embed(embed, files)
	}
	v.count("length of all embeds", length, 0, 6000)

	v.rows(rows)

	v.count("files", len(files), 0, 10)
	size := 0
	for _, file := range files {
		v.text("file name", file.Name, 1, 1024)
		v.text("file description", file.Description, 0, 1024)
		v.count("bytes in a file", file.Size, 0, MaxFileBytes)
		size += file.Size
	}
	v.count("bytes in all files", size, 0, 25<<20)
	return errors.Join(v...)
}

// embed checks an embed, and returns the length that counts towards the total of its message.
func (v *violations) embed(e *discordgo.MessageEmbed, files []File) int {
	length := v.text("embed title", e.Title, 0, 256)
	length += v.text("embed description", e.Description, 0, MaxDescription)
	v.count("embed fields", len(e.Fields), 0, 25)
	for _, field := range e.Fields {
		length += v.text("field name", strings.TrimSpace(field.Name), 1, 256)
		length += v.text("field value", strings.TrimSpace(field.Value), 1, 1024)
	}
	if e.Footer != nil {
		length += v.text("footer", e.Footer.Text, 1, 2048)
	}
	if e.Author != nil {
		length += v.text("author name", e.Author.Name, 1, 256)
	}
	if e.Image != nil {
		v.picture(e.Image.URL, files)
	}
	if e.Thumbnail != nil {
		v.picture(e.Thumbnail.URL, files)
	}
	v.require(length > 0 || e.Image != nil || e.Thumbnail != nil, "an embed is empty")
	return length
}

func (v *violations) picture(url string, files []File) {
	if name, ok := strings.CutPrefix(url, "attachment://"); ok {
		isAttached := slices.ContainsFunc(files, func(file File) bool { return file.Name == name })
		v.require(isAttached, "an embed shows a file that is not attached")
		isPicture := slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp", ".gif"}, path.Ext(name))
		v.require(isPicture, "an embed shows a file that is not a picture")
	}
}
