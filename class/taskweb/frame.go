package taskweb

import (
	"time"

	"recess/class/homework"
	"recess/web"
)

// AssignmentPattern is the path of an assignment's own page, as web.Get takes it.
const AssignmentPattern = "/homework/{assignment}"

// ListPath is the list of the visitor's homework in a server.
func ListPath(guildID string) string { return web.ServerPath(guildID) + "/homework" }

// AssignmentPath has Start for a visitor who has yet to start, and leads anyone else to PagePath.
func AssignmentPath(guildID, assignmentID string) string {
	return ListPath(guildID) + "/" + assignmentID
}

// PagePath is the page on which an assignment's game is played.
func PagePath(a *homework.Assignment) string { return AssignmentPath(a.GuildID, a.ID) + "/" + a.Task }

// WorkID names the visitor's work on the assignment in the path. The member is always the visitor.
func WorkID(v *web.Visit) homework.WorkID {
	return homework.WorkID{GuildID: v.GuildID, UserID: v.UserID, AssignmentID: v.PathValue("assignment")}
}

// Frame is what a page says about the assignment around its game.
type Frame struct {
	web.ShownGame
	// Path is the game's page, and ListPath the list of homework.
	Path, ListPath string
	Title          string
	// Goal and Outcome are markdown. Outcome may be empty.
	Goal, Outcome string
	Deadline      time.Time
	NeedsLink     bool
}

// FrameOf describes some work as it stands.
func FrameOf(w homework.Work) Frame {
	return Frame{
		ShownGame: Shown(w),
		Path:      PagePath(w.Assignment),
		ListPath:  ListPath(w.GuildID),
		Title:     w.Title,
		Goal:      w.Goal,
		Outcome:   w.Outcome(time.Now()),
		Deadline:  w.Deadline(),
		NeedsLink: w.NeedsLink,
	}
}

// Shown names the version and the revision of some work, which a page sends back with each move.
func Shown(w homework.Work) web.ShownGame {
	return web.ShownGame{Game: w.Attempt, Revision: w.Revision}
}
