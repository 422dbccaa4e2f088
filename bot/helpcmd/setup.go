package helpcmd

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/internal/words"
)

// Step is one thing that TAs do to set up their server.
type Step struct {
	// Command does the step, such as "class import". Only those who may use the command see the step.
	Command string
	// Task follows the command on one line of a phone, such as "Add the class list".
	Task string
	// IsDone reads from what is stored whether a server has done the step.
	IsDone func(ctx context.Context, guildID string) (bool, error)
}

func (c command) stepsFor(usable catalogue) []Step {
	return slices.DeleteFunc(slices.Clone(c.setup), func(step Step) bool { return !usable.hasForm(step.Command) })
}

// setupCard gives a line to each step that is left. The ticked steps share a line, so the card shrinks as TAs go.
func (c command) setupCard(ctx context.Context, req *bot.Request, steps []Step) *discordgo.MessageEmbed {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	var left, done []string
	for _, step := range steps {
		link := req.Mention(step.Command)
		isDone, err := step.IsDone(ctx, req.GuildID)
		switch {
		case err != nil:
			c.log.Warn("could not check a set-up step", "step", step.Command, "error", err)
			left = append(left, "❔ "+link+" I couldn't check this just now")
		case isDone:
			done = append(done, "✅\u00a0"+link) // a space that never breaks keeps the tick with its step
		default:
			left = append(left, "⬜ "+link+" "+step.Task)
		}
	}
	title := fmt.Sprintf("Set-up for TAs: %d of %d done", len(done), len(steps))
	return bot.Card(title, words.Join("\n", strings.Join(left, "\n"), strings.Join(done, " ")))
}
