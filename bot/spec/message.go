package spec

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// MaxContent is the length of the longest content.
const MaxContent = 2000

// MaxFileBytes is the size of the largest attachment.
const MaxFileBytes = 10 << 20

// File is what the limits need to know of an attachment.
type File struct {
	Name, Description string
	Size              int
}

// Message checks the parts of one message.
func Message(content string, embeds []*discordgo.MessageEmbed, rows [][]discordgo.MessageComponent, files []File) error {
	var f faults
	f.require(strings.TrimSpace(content) != "" || len(embeds)+len(rows)+len(files) > 0, "the message is empty")
	f.text("content", content, 0, MaxContent)

	f.count("embeds", len(embeds), 0, 10)
	length := 0
	for _, embed := range embeds {
		length += f.embed(embed, files)
	}
	f.count("length of all embeds", length, 0, 6000)

	f.rows(rows)

	f.count("files", len(files), 0, 10)
	size := 0
	for _, file := range files {
		f.text("file name", file.Name, 1, 1024)
		f.text("file description", file.Description, 0, 1024)
		f.count("bytes in a file", file.Size, 0, MaxFileBytes)
		size += file.Size
	}
	f.count("bytes in all files", size, 0, 25<<20)
	return errors.Join(f...)
}

// embed returns the length that counts towards the total of a message.
func (f *faults) embed(e *discordgo.MessageEmbed, files []File) int {
	length := f.text("embed title", e.Title, 0, 256) + f.text("embed description", e.Description, 0, 4096)
	f.count("embed fields", len(e.Fields), 0, 25)
	for _, field := range e.Fields {
		length += f.text("field name", strings.TrimSpace(field.Name), 1, 256) + f.text("field value", strings.TrimSpace(field.Value), 1, 1024)
	}
	if e.Footer != nil {
		length += f.text("footer", e.Footer.Text, 1, 2048)
	}
	if e.Author != nil {
		length += f.text("author name", e.Author.Name, 1, 256)
	}
	if e.Image != nil {
		f.picture(e.Image.URL, files)
	}
	if e.Thumbnail != nil {
		f.picture(e.Thumbnail.URL, files)
	}
	f.require(length > 0 || e.Image != nil || e.Thumbnail != nil, "an embed is empty")
	return length
}

func (f *faults) picture(url string, files []File) {
	if name, attached := strings.CutPrefix(url, "attachment://"); attached {
		f.require(slices.ContainsFunc(files, func(file File) bool { return file.Name == name }), "an embed shows a file that is not attached")
		f.require(slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp", ".gif"}, path.Ext(name)), "an embed shows a file that is not a picture")
	}
}
