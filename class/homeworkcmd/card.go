package homeworkcmd

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/internal/words"
)

// Card is an assignment's public message. It is the same for everyone, so it shows the class's deadline.
func Card(a homework.Assignment) bot.Message {
	card := assignmentCard(homework.Record{Assignment: &a})
	card.Footer = &discordgo.MessageEmbedFooter{
		Text: "You get a version of your own, in private. Your TAs see your result.",
	}
	return ui.Embed(card, bot.Row{startButton(a.ID, "Start"), remindButton(a.ID)})
}

// DeletedCard takes the place of the card of an assignment that has been deleted.
func DeletedCard(a homework.Assignment) bot.Message {
	return bot.Message{Content: "The homework " + ui.Bold(a.Title) + " has been deleted."}
}

func assignmentCard(r homework.Record) *discordgo.MessageEmbed {
	var section string
	if r.Section != "" {
		section = "**For** " + ui.Name(r.Section)
	}
	facts := words.Join("\n",
		"**"+words.Capitalised(r.DueOrHeld())+"** "+ui.Time(r.Deadline())+" ("+ui.RelativeTime(r.Deadline())+")",
		"**Worth** "+PointsText(r.Points),
		section)
	return bot.Card(CardTitle(r.Assignment), r.Goal, facts)
}

// CardTitle heads a card about an assignment.
func CardTitle(a *homework.Assignment) string {
	const maxLength = 125 // escaping can double this, and an embed's title has room for 256
	return "📚 " + bot.Escape(bot.Shorten(a.Title, maxLength))
}

// PointsText writes "1 point" or "2.5 points".
func PointsText(points homework.Points) string {
	if points == homework.Point {
		return "1 point"
	}
	return fmt.Sprint(points, " points")
}

func startButton(assignmentID, label string) discordgo.Button {
	return ui.Primary(label, bot.ControlID(name, actionStart, assignmentID))
}

func remindButton(assignmentID string) discordgo.Button {
	return ui.Button("Remind me", bot.ControlID(name, actionRemind, assignmentID))
}

func otherSectionError(req *bot.Request, a *homework.Assignment) error {
	return bot.UserError("That homework is for " + ui.Name(a.Section) + ", and the class list has you in another " +
		"section. " + req.Mention(name) + " lists yours. If the list is wrong, please tell a TA.")
}
