package practicecmd

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/practice"
	"recess/internal/quiz"
	"recess/internal/words"
)

func questionView(s practice.Showing) bot.Message {
	return ui.Embed(showingCard(s), answerButtons(s.Question, answerIDs(s)), bot.Row{progressButton()})
}

// resultView keeps the question in sight, and works the answer out under it.
func resultView(r practice.Result, games bot.Row) bot.Message {
	verdict, worked := workedAnswer(r.Question, r.Choice)
	if r.IsRepeat {
		verdict += "\n-# Only your first answer counts."
	}
	return bot.Message{
		Content: verdict,
		Embeds:  []*discordgo.MessageEmbed{showingCard(r.Showing), worked},
		Rows: []bot.Row{
			markedButtons(r.Question, r.Choice, answerIDs(r.Showing)),
			append(bot.Row{anotherButton(r.NextTopic()), progressButton()}, games...),
		},
	}
}

// workedAnswer says whether a choice is right, and makes the card that works the answer out.
func workedAnswer(q quiz.Question, choice int) (verdict string, worked *discordgo.MessageEmbed) {
	right, picked := quiz.Letter(q.Answer), quiz.Letter(choice)
	// The title marks the answer too, because on a phone a long question pushes the verdict out of sight.
	title, mistake := "✅ Why it is "+right, ""
	if choice != q.Answer {
		title = "❌ Why it is " + right + ", and not " + picked
		mistake = "**" + q.Options[choice].Mistake + ".** " + q.Options[choice].Feedback
	}
	return practice.Verdict(q, choice), bot.Card(title, mistake, withListing(q.Working.Text, q.Working.Listing))
}

// closedView replaces a question that is no longer stored.
func closedView(req *bot.Request) bot.Message {
	text := practice.Refusal(practice.ErrClosed, req.Style()).Text
	return bot.Message{Content: text, Rows: []bot.Row{{anotherButton(""), progressButton()}}}
}

func showingCard(s practice.Showing) *discordgo.MessageEmbed {
	return questionCard(s.Question, s.Origin())
}

func questionCard(q quiz.Question, footer string) *discordgo.MessageEmbed {
	text := withListing(q.Prompt.Given, q.Prompt.Listing)
	if len(q.Prompt.Listing) == 0 && text != "" {
		text += "\n" // a code block has a gap under it already
	}
	card := bot.Card(q.Topic.Title(), words.Join("\n", text, "**"+q.Prompt.Ask+"**", optionsText(q)))
	card.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	return card
}

func withListing(text string, listing []string) string {
	if len(listing) == 0 {
		return text
	}
	return words.Join("\n", text, bot.CodeBlock(listing))
}

func optionsText(q quiz.Question) string {
	var lines []string
	for i, option := range q.Options {
		text := option.Text
		switch {
		case q.Prompt.OptionsAreCode && strings.Contains(text, "\n"):
			text = "\n" + bot.CodeBlock([]string{text})
		case q.Prompt.OptionsAreCode:
			text = "`" + text + "`"
		}
		lines = append(lines, "**"+quiz.Letter(i)+")** "+text)
	}
	return strings.Join(lines, "\n")
}

// answerIDs returns what makes the id of each of a showing's options.
func answerIDs(s practice.Showing) func(option int) string {
	return func(option int) string { return bot.ControlID(name, actionAnswer, s.ID+":"+strconv.Itoa(option)) }
}

func answerButtons(q quiz.Question, idOf func(option int) string) (row bot.Row) {
	for option := range q.Options {
		row = append(row, ui.Primary(quiz.Letter(option), idOf(option)))
	}
	return row
}

// markedButtons shows the right option and a wrong pick. The buttons keep their places, so that a double click
// does not land on the button that moves on.
func markedButtons(q quiz.Question, choice int, idOf func(option int) string) (row bot.Row) {
	for option := range q.Options {
		button := ui.Button(quiz.Letter(option), idOf(option))
		switch option {
		case q.Answer:
			button.Style = discordgo.SuccessButton
		case choice:
			button.Style = discordgo.DangerButton
		}
		row = append(row, button)
	}
	return ui.DisableRow(row)
}

func anotherButton(topic quiz.Topic) discordgo.Button {
	return ui.Primary("Another", bot.ControlID(name, actionAnother, string(topic)))
}

func progressButton() discordgo.Button {
	return ui.Button("My progress", bot.ControlID(name, actionProgress, ""))
}
