package bracketcmd

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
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
	buttons := bot.Row{ui.Primary("Another", bot.ControlID(name, askAction, strconv.Itoa(size))), ui.Button("Explain", bot.ControlID(name, actionExplain, strconv.Itoa(size)))}

	if size > maxListed {
		embed.Description = fmt.Sprintf("Seed 1 is the strongest player. Each pair in the file is a match of the first round, starting with %d against %s.", seeds[0], words.Commas(seeds[1]))
		message := ui.Embed(embed, buttons)
		message.Files = []bot.File{ui.TextFile(fmt.Sprintf("bracket-%d.txt", size), listing(seeds)...)}
		return message, nil
	}
	embed.Description += bot.CodeBlock(listing(seeds))

	draw, small := c.pictures[size]
	if !small {
		return ui.Embed(embed, buttons), nil
	}
	picture, err := draw()
	description := fmt.Sprintf("The tree of the bracket of %d if every favourite wins, ending with seed 1 beating seed 2.", size)
	return ui.EmbedWithPicture(embed, ui.PNG(fmt.Sprintf("bracket-%d.png", size), picture, description), buttons), err
}

// listing has one seed a line, and a blank line between pairs.
func listing(seeds []int) []string {
	lines := make([]string, 0, len(seeds)*3/2)
	for pair := range slices.Chunk(seeds, 2) {
		lines = append(lines, "", strconv.Itoa(pair[0]), strconv.Itoa(pair[1]))
	}
	return lines[1:]
}
