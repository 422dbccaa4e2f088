package tournamentcmd

import (
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// control is the argument in a control's id: the tournament's id, and up to four numbers.
// Each action reads the numbers in its own way, which the package comment lists.
type control struct {
	tournamentID string
	numbers      [4]int
}

// controlID makes the id of a control, whose argument parseControl reads.
func controlID(action, tournamentID string, numbers ...int) string {
	parts := []string{tournamentID}
	for _, n := range numbers {
		parts = append(parts, strconv.Itoa(n))
	}
	return bot.ControlID(name, action, strings.Join(parts, ":"))
}

func parseControl(argument string) (control, error) {
	var c control
	parts := strings.SplitN(argument, ":", len(c.numbers)+1)
	c.tournamentID = parts[0]
	for i, part := range parts[1:] {
		n, err := strconv.Atoi(part)
		if err != nil {
			return control{}, fmt.Errorf("cannot read the control's id %q", argument)
		}
		c.numbers[i] = n
	}
	return c, nil
}

// page is the page of the lobby or board that a control is on, or that a page button leads to.
func (c control) page() int { return c.numbers[0] }

// section is the section of the tree that was shown with a Refresh button.
func (c control) section() int { return c.numbers[1] }

// lastRequestSeen is the Number of the latest place request on the message that has an Accept all button.
func (c control) lastRequestSeen() int { return c.numbers[1] }

// entrant finds the entrant that a seed or forfeit action names. Seeds shift before the start,
// so it fails with ErrStale if the seed has passed to someone else.
func (c control) entrant(t tournaments.Tournament) (tournaments.Entrant, error) {
	seed, checksum := c.numbers[0], c.numbers[1]
	if !hasSeed(t, seed) || t.Entrant(seed).Checksum() != checksum {
		return tournaments.Entrant{}, tournaments.ErrStale
	}
	return t.Entrant(seed), nil
}

// newSeed is where a seed action moves its entrant.
func (c control) newSeed() int { return c.numbers[2] }

// match is the match that a forfeit action gives up.
func (c control) match() int { return c.numbers[2] }

// shuffleDraw is the shuffle that an unshuffle action takes back.
func (c control) shuffleDraw() tournaments.Draw {
	return tournaments.Draw{Seed: c.numbers[0], Entrants: c.numbers[1], Checksum: c.numbers[2]}
}

// result is the result that a report, confirm or dispute action names.
func (c control) result() tournaments.Result {
	return tournaments.Result{Winner: c.numbers[0], Loser: c.numbers[1]}
}

// undoStep reads the numbers that undoNumbers wrote.
func (c control) undoStep() (step bracket.Step, checksum int) {
	return bracket.Step{Match: c.numbers[0], Seed: c.numbers[1], Forfeit: c.numbers[2] == 1}, c.numbers[3]
}

// undoNumbers returns the numbers for the id of an undo or take-back action.
func undoNumbers(undo tournaments.Undo) []int {
	forfeit := 0
	if undo.Step.Forfeit {
		forfeit = 1
	}
	return []int{undo.Step.Match, undo.Step.Seed, forfeit, undo.Checksum()}
}
