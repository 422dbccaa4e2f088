package task

import (
	"strconv"
	"strings"

	"recess/bot"
	"recess/class/homework"
)

// Play is one member's version of an assignment, with the ids of its controls.
type Play[G, State any] struct {
	homework.Play[G, State]
	// IsOpening is set when the game is shown on a new message, after Start or Continue.
	IsOpening bool
}

// TurnID makes the id of a control that works only while the game is as it is now.
func (p Play[G, State]) TurnID(action string) string {
	return p.controlID(action, strconv.FormatInt(p.Work.Revision, 10), "")
}

// FreeID makes the id of a control that acts on this version, whatever moves have been made since.
// The move can read detail, of up to 30 characters, with turns.Detail.
func (p Play[G, State]) FreeID(action, detail string) string { return p.controlID(action, "", detail) }

func (p Play[G, State]) controlID(action, revision, detail string) string {
	argument := strings.Join([]string{p.Work.ID, p.Work.Attempt, revision, detail}, ":")
	return bot.ControlID(Command, p.Work.Task+"-"+action, argument)
}

// pressOf reads the id of the pressed control. An id from FreeID has no revision.
func pressOf(req *bot.Request) homework.Press {
	assignmentID, rest, _ := strings.Cut(req.Argument, ":")
	attempt, rest, _ := strings.Cut(rest, ":")
	revision, _, _ := strings.Cut(rest, ":")
	press := homework.Press{WorkID: WorkID(req, assignmentID), At: req.Arrived, Attempt: attempt}
	if number, err := strconv.ParseInt(revision, 10, 64); err == nil {
		press.Revision = &number
	}
	return press
}

// WorkID names the requester's work on an assignment.
func WorkID(req *bot.Request, assignmentID string) homework.WorkID {
	return homework.WorkID{GuildID: req.GuildID, UserID: req.UserID, AssignmentID: assignmentID}
}
