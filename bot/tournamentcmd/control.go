package tournamentcmd

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// control is the argument in an id: the tournament's id, and up to four numbers that each action reads in its own way.
type control struct {
	tournamentID string
	numbers      [4]int64
}

func (c control) number(i int) int { return int(c.numbers[i]) }

func controlID[Number int | int64](action, tournamentID string, numbers ...Number) string {
	parts := []string{tournamentID}
	for _, n := range numbers {
		parts = append(parts, fmt.Sprint(n))
	}
	return bot.ControlID(name, action, strings.Join(parts, ":"))
}

func parseControl(argument string) (c control, err error) {
	parts := strings.SplitN(argument, ":", len(c.numbers)+1)
	c.tournamentID = parts[0]
	for i, part := range parts[1:] {
		if c.numbers[i], err = strconv.ParseInt(part, 10, 64); err != nil {
			return c, fmt.Errorf("cannot read the control's id %q", argument)
		}
	}
	return c, nil
}

func button(label string, style discordgo.ButtonStyle, action, tournamentID string, numbers ...int) discordgo.Button {
	return discordgo.Button{Label: label, Style: style, CustomID: controlID(action, tournamentID, numbers...)}
}

func plainButton(label, action, tournamentID string, numbers ...int) discordgo.Button {
	return button(label, discordgo.SecondaryButton, action, tournamentID, numbers...)
}
