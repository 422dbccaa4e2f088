package bracketcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/bracket"
	"recess/internal/words"
)

// A longer list than this does not fit in a message, and is attached.
const maxListed = 256

func (c command) view(size int, askAction string) (bot.Message, error) {
	seeds, err := bracket.Order(size)
	if err != nil {
		return bot.Message{}, err
	}
	embed := &discordgo.MessageEmbed{
		Title:       "Bracket of " + words.Commas(size),
		Description: "Seed 1 is the strongest player. Each pair below is a match of the first round.\n",
		Color:       bot.Colour,
		Footer:      &discordgo.MessageEmbedFooter{Text: words.Count(bracket.Rounds(size), "round", "rounds") + " · " + words.Count(size-1, "match", "matches")},
	}
	message := bot.Message{
		Embeds: []*discordgo.MessageEmbed{embed},
		Rows: []bot.Row{{
			discordgo.Button{Label: "Another", Style: discordgo.PrimaryButton, CustomID: bot.ControlID(name, askAction, strconv.Itoa(size))},
			discordgo.Button{Label: "Explain", Style: discordgo.SecondaryButton, CustomID: bot.ControlID(name, actionExplain, strconv.Itoa(size))},
		}},
	}

	if size > maxListed {
		embed.Description = fmt.Sprintf("Seed 1 is the strongest player. Each pair in the file is a match of the first round, starting with %d against %s.", seeds[0], words.Commas(seeds[1]))
		message.Files = []bot.File{{
			Name:        fmt.Sprintf("bracket-%d.txt", size),
			ContentType: "text/plain; charset=utf-8",
			Data:        []byte(strings.Join(listing(seeds), "\n") + "\n"),
		}}
		return message, nil
	}
	embed.Description += bot.CodeBlock(listing(seeds))

	if draw, small := c.pictures[size]; small {
		picture, err := draw()
		if err != nil {
			return bot.Message{}, err
		}
		file := bot.File{
			Name:        fmt.Sprintf("bracket-%d.png", size),
			ContentType: "image/png",
			Description: fmt.Sprintf("The tree of the bracket of %d if every favourite wins, ending with seed 1 beating seed 2.", size),
			Data:        picture,
		}
		message.Files = []bot.File{file}
		embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://" + file.Name}
	}
	return message, nil
}

// listing has one seed a line, and a blank line between pairs.
func listing(seeds []int) []string {
	lines := make([]string, 0, len(seeds)*3/2)
	for pair := range slices.Chunk(seeds, 2) {
		lines = append(lines, "", strconv.Itoa(pair[0]), strconv.Itoa(pair[1]))
	}
	return lines[1:]
}
