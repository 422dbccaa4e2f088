package bracketcmd

import (
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/bracketweb"
	"recess/internal/words"
)

// maxListed is the largest bracket whose seeds fit in a message. A longer list is attached as a file.
const maxListed = 256

// view shows a bracket as a list, with a picture if the bracket is small. askAction goes in the Another button.
func (c command) view(req *bot.Request, size int, askAction string) (bot.Message, error) {
	seeds, err := bracket.Order(size)
	if err != nil {
		return bot.Message{}, err
	}
	rounds := words.Count(bracket.Rounds(size), "round", "rounds")
	matches := words.Count(size-1, "match", "matches")
	embed := &discordgo.MessageEmbed{
		Title:       "Bracket of " + words.Commas(size),
		Description: "Seed 1 is the strongest player. ",
		Color:       bot.Colour,
		Footer:      &discordgo.MessageEmbedFooter{Text: rounds + " · " + matches},
	}
	buttons := bot.Row{
		ui.Primary("Another", bot.ControlID(name, askAction, strconv.Itoa(size))),
		ui.Button("Explain", bot.ControlID(name, actionExplain, strconv.Itoa(size))),
		ui.Button("Check mine", bot.ControlID(name, actionAskLab, "")),
	}
	link := req.Site.Link("Watch the tree grow on the website", bracketweb.SizePath(req.GuildID, size))

	if size > maxListed {
		embed.Description += "Each pair in the file is a match of the first round, " +
			fmt.Sprintf("starting with %d against %s.", seeds[0], words.Commas(seeds[1]))
		embed.Description = words.Join("\n\n", embed.Description, link)
		message := ui.Embed(embed, buttons)
		message.Files = []bot.File{ui.TextFile(fmt.Sprintf("bracket-%d.txt", size), bracket.Lines(seeds)...)}
		return message, nil
	}
	embed.Description += "Each pair below is a match of the first round.\n" + bot.CodeBlock(bracket.Lines(seeds))
	embed.Description = words.Join("\n", embed.Description, link)
	if size > maxDrawn {
		return ui.Embed(embed, buttons), nil
	}

	data, err := c.pictures[size]()
	if err != nil {
		return bot.Message{}, err
	}
	description := fmt.Sprintf(
		"The tree of the bracket of %d if every favourite wins, ending with seed 1 beating seed 2.", size)
	picture := ui.PNG(fmt.Sprintf("bracket-%d.png", size), data, description)
	return ui.EmbedWithPicture(embed, picture, buttons), nil
}
