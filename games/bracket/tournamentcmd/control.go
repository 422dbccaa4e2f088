package tournamentcmd

import (
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// control is the argument in an id: the tournament's id, and up to four numbers that each action reads in its own way.
type control struct {
	tournamentID string
	numbers      [4]int
}

// page is for the controls of a lobby or a board. Only Refresh has a section too.
func (c control) page() int { return c.numbers[0] }

func (c control) section() int { return c.numbers[1] }

// entrantIn is for seed and forfeit, whose numbers start with a seed and its holder's Check. Seeds shift before the start.
func (c control) entrantIn(t tournaments.Tournament) (tournaments.Entrant, error) {
	seed, check := c.numbers[0], c.numbers[1]
	if seed < 1 || seed > len(t.Entrants) || t.Entrant(seed).Checksum() != check {
		return tournaments.Entrant{}, tournaments.ErrStale
	}
	return t.Entrant(seed), nil
}

// newSeed follows the entrant for seed, as match does for forfeit.
func (c control) newSeed() int { return c.numbers[2] }

func (c control) match() int { return c.numbers[2] }

// draw is for the Undo of a shuffle.
func (c control) draw() tournaments.Draw {
	return tournaments.Draw{Seed: c.numbers[0], Entrants: c.numbers[1], Checksum: c.numbers[2]}
}

// result is for a report, and for Confirm and Dispute on a claim.
func (c control) result() tournaments.Result {
	return tournaments.Result{Winner: c.numbers[0], Loser: c.numbers[1]}
}

// undo reads what undoNumbers wrote.
func (c control) undo() (step bracket.Step, check int) {
	return bracket.Step{Match: c.numbers[0], Seed: c.numbers[1], Forfeit: c.numbers[2] == 1}, c.numbers[3]
}

func undoNumbers(plan tournaments.Undo) []int {
	forfeit := 0
	if plan.Step.Forfeit {
		forfeit = 1
	}
	return []int{plan.Step.Match, plan.Step.Seed, forfeit, plan.Checksum()}
}

func controlID(action, tournamentID string, numbers ...int) string {
	parts := []string{tournamentID}
	for _, n := range numbers {
		parts = append(parts, strconv.Itoa(n))
	}
	return bot.ControlID(name, action, strings.Join(parts, ":"))
}

func parseControl(argument string) (c control, err error) {
	parts := strings.SplitN(argument, ":", len(c.numbers)+1)
	c.tournamentID = parts[0]
	for i, part := range parts[1:] {
		if c.numbers[i], err = strconv.Atoi(part); err != nil {
			return c, fmt.Errorf("cannot read the control's id %q", argument)
		}
	}
	return c, nil
}
