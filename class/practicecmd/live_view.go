package practicecmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/live"
	"recess/internal/quiz"
	"recess/internal/words"
)

const (
	barWidth = 12

	secondVoteAdvice = "Convince a neighbour, and then vote again. If you don't, your first answer counts."
	noAnswers        = "Nobody answered."
)

// Message shows the question, and under it whatever the room may see of the answers by now.
// The seed waits for the end, because the questions and their keys can be worked out from it.
func (q *liveQuiz) Message(scene live.Scene) (bot.Message, error) {
	if scene.HasEnded() {
		return q.resultsView(scene), nil
	}
	question := q.question()
	idOf := func(option int) string { return scene.AnswerID(live.ActionAnswer, scene.Vote, option) }
	card := questionCard(question, "Your last press counts, and classmates never see it. A TA may grade this quiz.")
	card.Title = q.heading()
	message := ui.Embed(card, answerButtons(question, idOf))
	switch {
	case q.IsRevealed:
		card.Footer = nil
		message.Embeds = append(message.Embeds, q.revealCard(scene))
		message.Rows = []bot.Row{markedButtons(question, question.Answer, idOf)}
	case q.IsSecondVote:
		split := q.chart("First vote", scene.Tally(firstVote(q.Current)))
		message.Embeds = append(message.Embeds, bot.Card("Vote again", split, secondVoteAdvice))
	}
	return message, nil
}

func (q *liveQuiz) heading() string {
	return fmt.Sprintf("Question %d of %d · %s", q.Current+1, len(q.Questions), q.Topic.Title())
}

func (q *liveQuiz) revealCard(scene live.Scene) *discordgo.MessageEmbed {
	question, first := q.question(), scene.Tally(firstVote(q.Current))
	charts := q.chart("The room", first)
	if q.IsSecondVote {
		charts = q.chart("First vote", first) + "\n" + q.chart("Second vote", finalTally(scene, q.Current))
	}
	var mistake string
	if heading, text := q.mistakeText(scene); heading != "" {
		mistake = "**" + heading + "**\n" + text
	}
	worked := withListing(question.Working.Text, question.Working.Listing)
	return bot.Card("The answer is "+quiz.Letter(question.Answer), words.Join("\n", charts, worked), mistake)
}

// mistakeText names the commonest mistake, and says how it leads to its option. Both are empty if nobody made one.
func (q *liveQuiz) mistakeText(scene live.Scene) (heading, text string) {
	options := q.commonestMistakes(scene)
	if len(options) == 0 {
		return "", ""
	}
	heading, wrong := "The commonest mistake was ", q.question().Options[options[0]]
	if len(options) > 1 {
		heading = "One of the commonest mistakes was "
	}
	return heading + quiz.Letter(options[0]), wrong.Mistake + ". " + wrong.Feedback
}

// chart draws one vote on the present question. It ticks the answer only once that is revealed.
func (q *liveQuiz) chart(heading string, tally live.Tally) string {
	var lines []string
	for option := range q.question().Options {
		tick := " "
		if q.IsRevealed && option == q.question().Answer {
			tick = "✓"
		}
		bar := live.Bar{Count: tally[option], Total: tally.Total()}
		lines = append(lines, fmt.Sprintf("%s %s %s (%d)", quiz.Letter(option), tick, barText(bar), bar.Count))
	}
	return fmt.Sprintf("**%s**, %s\n%s", heading, words.Count(tally.Total(), "vote", "votes"), bot.CodeBlock(lines))
}

func barText(bar live.Bar) string {
	return fmt.Sprintf("%-*s %3d%%", barWidth, ui.Bar(bar.Count, bar.Total, barWidth), bar.Percent())
}

// resultsView gives the room's score for each question.
func (q *liveQuiz) resultsView(scene live.Scene) bot.Message {
	card := bot.Card("Results · "+q.Topic.Title(), noAnswers)
	card.Footer = &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("%s · seed %d", q.Topic, q.Seed)}
	if len(scene.Sheets) == 0 {
		return ui.Embed(card)
	}
	var lines []string
	for _, i := range q.countedQuestions(scene) {
		score := q.roomScore(scene, i)
		lines = append(lines, fmt.Sprintf("Q%-2d %s %d/%d", i+1, barText(score), score.Count, score.Total))
	}
	card.Description = q.turnoutText(scene) + "\n" + bot.CodeBlock(lines)
	return ui.Embed(card, bot.Row{ui.Primary("My score", scene.ControlID(actionScore))})
}

func (q *liveQuiz) turnoutText(scene live.Scene) string {
	var leftOut string
	if scene.IsCutShort && !slices.Contains(q.countedQuestions(scene), q.Current) {
		leftOut = fmt.Sprintf("Question %d was cut short, so it doesn't count.", q.Current+1)
	}
	turnout := words.Count(len(scene.Sheets), "student", "students") + " took part."
	return words.Join(" ", turnout, leftOut, "This is how many were right.")
}

// scoreView marks the one Sheet of a scene.
func (q *liveQuiz) scoreView(scene live.Scene) bot.Message {
	sheet, counted := scene.Sheets[0], q.countedQuestions(scene)
	var lines []string
	for _, i := range counted {
		question := q.Questions[i]
		right := quiz.Letter(question.Answer)
		line := fmt.Sprintf("➖ Question %d: you didn't answer. It was %s.", i+1, right)
		switch choice, hasAnswered := lastChoice(sheet, i); {
		case hasAnswered && choice == question.Answer:
			line = fmt.Sprintf("✅ Question %d: %s.", i+1, right)
		case hasAnswered:
			line = fmt.Sprintf("❌ Question %d: it was %s, and you picked %s. %s.",
				i+1, right, quiz.Letter(choice), question.Options[choice].Mistake)
		}
		lines = append(lines, line)
	}
	share := q.shareOf(sheet, counted)
	card := bot.Card(fmt.Sprintf("You got %d of %d right", share.Right, share.OutOf), strings.Join(lines, "\n"))
	return ui.Embed(card)
}
