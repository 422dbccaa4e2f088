package task

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/class/homework"
)

// Play is one member's version of an assignment, as it stands.
type Play[G, State any] struct {
	Goal  G
	State State
	// Seed makes the version. It is a secret.
	Seed int64
	// IsOpening is set when the game is shown on a new message, after Start or Continue.
	IsOpening bool

	work homework.Work
}

func decode[G, State any](work homework.Work) (p Play[G, State], err error) {
	p.Seed, p.work = work.Seed(), work
	if err := json.Unmarshal([]byte(work.Settings), &p.Goal); err != nil {
		return p, fmt.Errorf("decode the goal of %s homework: %w", work.Task, err)
	}
	if work.State == "" {
		return p, nil
	}
	if err := json.Unmarshal([]byte(work.State), &p.State); err != nil {
		return p, fmt.Errorf("decode %s homework: %w", work.Task, err)
	}
	return p, nil
}

// TurnID makes the id of a control that works only while the game is as it is now.
func (p Play[G, State]) TurnID(action string) string {
	return p.controlID(action, strconv.FormatInt(p.work.Revision, 10), "")
}

// FreeID makes the id of a control that acts on this version, whatever moves have been made since.
// The move can read detail, of up to 30 characters, with turns.Detail.
func (p Play[G, State]) FreeID(action, detail string) string { return p.controlID(action, "", detail) }

func (p Play[G, State]) controlID(action, revision, detail string) string {
	argument := strings.Join([]string{p.work.ID, p.work.Attempt, revision, detail}, ":")
	return bot.ControlID(Command, p.work.Task+"-"+action, argument)
}

// pressedID holds the parts of a control's id. The revision is empty in an id from FreeID.
type pressedID struct{ assignment, attempt, revision string }

func parseID(req *bot.Request) (id pressedID) {
	var rest string
	id.assignment, rest, _ = strings.Cut(req.Argument, ":")
	id.attempt, rest, _ = strings.Cut(rest, ":")
	id.revision, _, _ = strings.Cut(rest, ":")
	return id
}

// fits reports whether the control was drawn for the work as it is now.
func (id pressedID) fits(work homework.Work) bool {
	return id.attempt == work.Attempt && (id.revision == "" || id.revision == strconv.FormatInt(work.Revision, 10))
}
