package helpcmd

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"recess/bot"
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

// describeSetup gives a line to each step that is left. The ticked steps share a line, so the list shrinks as TAs go.
func (c command) describeSetup(ctx context.Context, req *bot.Request, steps []Step) string {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	var lines, done []string
	for _, step := range steps {
		link := req.Mention(step.Command)
		isDone, err := step.IsDone(ctx, req.GuildID)
		switch {
		case err != nil:
			c.log.Warn("could not check a set-up step", "step", step.Command, "error", err)
			lines = append(lines, "❔ "+link+" I couldn't check this just now")
		case isDone:
			done = append(done, link)
		default:
			lines = append(lines, "⬜ "+link+" "+step.Task)
		}
	}
	if len(done) > 0 {
		lines = append(lines, "✅ "+strings.Join(done, ", "))
	}
	return fmt.Sprintf("**Set-up for TAs:** %d of %d done\n%s", len(done), len(steps), strings.Join(lines, "\n"))
}
