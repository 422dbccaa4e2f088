package tournamentcmd

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournamentart"
	"recess/games/bracket/tournaments"
)

// embedWithPicture makes a message of an embed, with a picture of a part of the tournament.
func (rd renderer) embedWithPicture(
	embed *discordgo.MessageEmbed, t tournaments.Tournament, part tournamentart.Part,
) (bot.Message, error) {
	data, err := tournamentart.PNG(rd.pool, t, part)
	if err != nil {
		return bot.Message{}, err
	}
	subject, form := pictureWords(t.Settings.Format)
	description := cmp.Or(part.Name, "The "+subject) + ", " + form + ". /tournament export has every result as text."
	return ui.EmbedWithPicture(embed, ui.PNG(subject+".png", data, description)), nil
}

// wholePictureFile is attached to the board of a tournament that is too large for one PNG.
func wholePictureFile(t tournaments.Tournament) bot.File {
	subject, _ := pictureWords(t.Settings.Format)
	return bot.File{
		Name:        "whole-" + subject + ".svg",
		ContentType: "image/svg+xml",
		Description: "The whole " + subject + ", to open in a browser.",
		Data:        tournamentart.SVG(t),
	}
}

// pictureWords says what a format's picture is of, and how it shows that.
func pictureWords(format bracket.Format) (subject, form string) {
	switch format {
	case bracket.RoundRobin:
		return "table", "with a column for each opponent"
	case bracket.Swiss:
		return "table", "with each entrant's match in this round"
	default:
		return "bracket", "as a tree of matches"
	}
}

// changedPart returns the part of a tournament where a report or a forfeit has just counted.
func changedPart(outcome tournaments.Outcome) tournamentart.Part {
	b := outcome.Bracket
	leftLeague := outcome.Seed != 0 && outcome.Settings.Format.IsLeague() && !b.Finished()
	if len(outcome.Decided) == 0 || leftLeague {
		return tournamentart.AroundEntrant(b, outcome.Seed)
	}
	return tournamentart.AroundMatch(b, outcome.Decided[len(outcome.Decided)-1])
}
