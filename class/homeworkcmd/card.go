package homeworkcmd

import (
	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/taskweb"
	"recess/internal/words"
)

// Card is an assignment's public message. It is the same for everyone, so it shows the class's deadline.
func Card(site bot.Site, a homework.Assignment) bot.Message {
	card := assignmentCard(homework.Record{Assignment: &a})
	link := site.Link("Or do it on the website", taskweb.AssignmentPath(a.GuildID, a.ID))
	card.Description = words.Join("\n\n", card.Description, link)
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
		"**Worth** "+r.Points.Text(),
		section)
	return bot.Card(CardTitle(r.Assignment), r.Goal, facts)
}

// CardTitle heads a card about an assignment.
func CardTitle(a *homework.Assignment) string {
	const maxLength = 125 // escaping can double this, and an embed's title has room for 256
	return "📚 " + bot.Escape(bot.Shorten(a.Title, maxLength))
}

func startButton(assignmentID, label string) discordgo.Button {
	return ui.Primary(label, bot.ControlID(name, actionStart, assignmentID))
}

func remindButton(assignmentID string) discordgo.Button {
	return ui.Button("Remind me", bot.ControlID(name, actionRemind, assignmentID))
}
