package practicecmd

import (
	"fmt"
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
	return ui.Embed(questionCard(s), answerButtons(s), bot.Row{progressButton()})
}

// resultView keeps the question in sight, and works the answer out under it.
func resultView(r practice.Result, games bot.Row) bot.Message {
	right, picked := quiz.Letter(r.Question.Answer), quiz.Letter(r.Choice)
	// The title marks the answer too, because on a phone a long question pushes the verdict out of sight.
	verdict, title, mistake := "Correct: it is "+right+".", "✅ Why it is "+right, ""
	if !r.IsCorrect() {
		verdict = "Not quite: it is " + right + ", and you picked " + picked + "."
		title = "❌ Why it is " + right + ", and not " + picked
		option := r.Question.Options[r.Choice]
		mistake = "**" + option.Mistake + ".** " + option.Feedback
	}
	working := r.Question.Working
	worked := bot.Card(title, mistake, withListing(working.Text, working.Listing))
	if r.IsRepeat {
		verdict += "\n-# Only your first answer counts."
	}

	nextTopic := r.Question.Topic
	if r.Source == practice.PickedTopic {
		nextTopic = ""
	}
	return bot.Message{
		Content: verdict,
		Embeds:  []*discordgo.MessageEmbed{questionCard(r.Showing), worked},
		Rows:    []bot.Row{markedButtons(r), append(bot.Row{anotherButton(nextTopic), progressButton()}, games...)},
	}
}

// closedView replaces a question that is no longer stored.
func closedView() bot.Message {
	text := fmt.Sprintf("That answer didn't count, because the question has closed. "+
		"I keep only your last %d, until the term is reset or you delete your data.", practice.MaxShowings)
	return bot.Message{Content: text, Rows: []bot.Row{{anotherButton(""), progressButton()}}}
}

func questionCard(s practice.Showing) *discordgo.MessageEmbed {
	q := s.Question
	text := withListing(q.Prompt.Given, q.Prompt.Listing)
	if len(q.Prompt.Listing) == 0 && text != "" {
		text += "\n" // a code block has a gap under it already
	}
	card := bot.Card(q.Topic.Title(), words.Join("\n", text, "**"+q.Prompt.Ask+"**", optionsText(q)))
	card.Footer = &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("%s · seed %d", q.Topic, s.Seed)}
	if s.Source == practice.OwnGame {
		card.Footer.Text = string(q.Topic) + " · from a real game"
	}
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

func answerButton(s practice.Showing, option int) discordgo.Button {
	return ui.Primary(quiz.Letter(option), bot.ControlID(name, actionAnswer, s.ID+":"+strconv.Itoa(option)))
}

func answerButtons(s practice.Showing) (row bot.Row) {
	for option := range s.Question.Options {
		row = append(row, answerButton(s, option))
	}
	return row
}

// markedButtons shows the right option and a wrong pick. The buttons keep their places, so that a double click
// does not land on Another.
func markedButtons(r practice.Result) (row bot.Row) {
	for option := range r.Question.Options {
		button := answerButton(r.Showing, option)
		switch option {
		case r.Question.Answer:
			button.Style = discordgo.SuccessButton
		case r.Choice:
			button.Style = discordgo.DangerButton
		default:
			button.Style = discordgo.SecondaryButton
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
