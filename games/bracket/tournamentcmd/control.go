package tournamentcmd

import (
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// control is the argument in a control's id: the tournament's id, and some numbers.
// Each action reads the numbers in its own way, which the package comment lists.
type control struct {
	tournamentID string
	numbers      []int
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
	parts := strings.Split(argument, ":")
	c := control{tournamentID: parts[0]}
	for _, part := range parts[1:] {
		n, err := strconv.Atoi(part)
		if err != nil {
			return control{}, fmt.Errorf("cannot read the control's id %q", argument)
		}
		c.numbers = append(c.numbers, n)
	}
	return c, nil
}

// number returns one of the control's numbers, or 0 if it has too few.
func (c control) number(i int) int {
	if i >= len(c.numbers) {
		return 0
	}
	return c.numbers[i]
}

// afterPage drops the first number of a control on the pending list, which is the list's page.
func (c control) afterPage() control {
	c.numbers = c.numbers[min(1, len(c.numbers)):]
	return c
}

// page is the page of the lobby or board that a control is on, or that a page button leads to.
func (c control) page() int { return c.number(0) }

// section is the section of the tree that was shown with a Refresh button.
func (c control) section() int { return c.number(1) }

// lastRequestSeen is the Number of the latest place request on the message that has an Accept all button.
func (c control) lastRequestSeen() int { return c.number(1) }

// entrant finds the entrant that a seed or forfeit action names. Seeds shift before the start,
// so it fails with ErrStale if the seed has passed to someone else.
func (c control) entrant(t tournaments.Tournament) (tournaments.Entrant, error) {
	seed, checksum := c.number(0), c.number(1)
	if !hasSeed(t, seed) || t.Entrant(seed).Checksum() != checksum {
		return tournaments.Entrant{}, tournaments.ErrStale
	}
	return t.Entrant(seed), nil
}

// newSeed is where a seed action moves its entrant.
func (c control) newSeed() int { return c.number(2) }

// match is the match that a forfeit action gives up.
func (c control) match() int { return c.number(2) }

// shuffleDraw is the shuffle that an unshuffle action takes back.
func (c control) shuffleDraw() tournaments.Draw {
	return tournaments.Draw{Seed: c.number(0), Entrants: c.number(1), Checksum: c.number(2)}
}

// agreedRounds is how many Swiss rounds a start-fewer action offers.
func (c control) agreedRounds() int { return c.number(0) }

// result reads the numbers that resultNumbers wrote.
func (c control) result() tournaments.Result {
	result := tournaments.Result{Winner: c.number(0), Loser: c.number(1), Meeting: c.number(2), Draw: c.number(3) == 1}
	if hasScore := len(c.numbers) > 4; hasScore {
		result.Score = bracket.NewScore(c.number(4), c.number(5))
	}
	return result
}

// resultNumbers returns the numbers for the id of an action that names a result.
func resultNumbers(result tournaments.Result) []int {
	return append([]int{result.Winner, result.Loser, result.Meeting, oneIf(result.Draw)}, result.Score.Numbers()...)
}

// forfeitNumbers returns the numbers that entrant and match read.
func forfeitNumbers(t tournaments.Tournament, seed int) []int {
	return []int{seed, t.Entrant(seed).Checksum(), t.MatchOf(seed)}
}

// undoStep reads the numbers that undoNumbers wrote.
func (c control) undoStep() (step bracket.Step, checksum int) {
	return bracket.Step{Match: c.number(0), Seed: c.number(1), Forfeit: c.number(2) == 1}, c.number(3)
}

// undoNumbers returns the numbers for the id of an undo or take-back action.
func undoNumbers(undo tournaments.Undo) []int {
	return []int{undo.Step.Match, undo.Step.Seed, oneIf(undo.Step.Forfeit), undo.Checksum()}
}

func oneIf(isSet bool) int {
	if isSet {
		return 1
	}
	return 0
}
