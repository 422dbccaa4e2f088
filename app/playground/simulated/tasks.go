package simulated

import (
	"context"
	"regexp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot/sandbox"
)

// task is something that a message asks of the class. It is done once for its key, by each student in their own way.
type task struct {
	key string
	do  func(student, context.Context)
}

// tasksIn lists what a public message asks for.
func tasksIn(m sandbox.Message) (tasks []task) {
	add := func(key string, do func(student, context.Context, sandbox.Message)) {
		tasks = append(tasks, task{key: key, do: func(s student, ctx context.Context) { do(s, ctx, m) }})
	}
	buttons := m.Buttons()
	if len(buttons) == 0 {
		return nil
	}
	firstID := buttons[0].CustomID
	command, action, _ := strings.Cut(firstID, ":")
	action, argument, _ := strings.Cut(action, ":")
	vote := argument[:strings.LastIndex(argument, " ")+1] // a live answer's id, without its choice
	switch command + " " + action {
	case "live guess-answer":
		add(vote, student.answerSet)
	case "live quiz-answer":
		add(vote, student.answerQuestion)
	case "live race-answer":
		add(vote, student.steer)
	case "homework start":
		add(firstID, student.doHomework)
	case "tournament join":
		add(firstID, student.join)
	case "tournament confirm":
		add(m.ID, student.confirm)
	}
	if command == "tournament" {
		tasks = append(tasks, matchesIn(m)...)
	}
	return tasks
}

// matchesIn lists a board's open matches between two simulated students.
func matchesIn(board sandbox.Message) (tasks []task) {
	pairings := regexp.MustCompile("`(#\\d+)` (Simulated \\d+) vs `(#\\d+)` (Simulated \\d+)")
	var round string // which tells a rematch from the pair's first match
	for line := range strings.Lines(board.Text()) {
		if strings.HasPrefix(line, "**") {
			round = line
		}
		match := pairings.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		tournament := strings.ReplaceAll(board.Embeds[0].Title, `\`, "")
		winnerSeed, loser := match[1], match[4]
		if isUpset := favourite(match[0], 3) == 0; isUpset {
			winnerSeed, loser = match[3], match[2]
		}
		tasks = append(tasks, task{key: tournament + round + match[0], do: func(s student, ctx context.Context) {
			if s.User.Name == loser {
				s.concede(ctx, tournament, winnerSeed)
			}
		}})
	}
	return tasks
}

// answerButtons lists the buttons with which a student answers, which have a label of one character.
func answerButtons(m sandbox.Message) (buttons []discordgo.Button) {
	for _, button := range m.Buttons() {
		if len([]rune(button.Label)) == 1 {
			buttons = append(buttons, button)
		}
	}
	return buttons
}
