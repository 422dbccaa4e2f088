package homework

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"recess/internal/words"
)

// Group is a part of a student's list. The list shows them in this order.
type Group int

// The groups.
const (
	OpenGroup Group = iota
	MissedGroup
	DoneGroup
)

// Heading goes above the group's entries.
func (g Group) Heading() string { return [...]string{"Open", "Missed", "Done"}[g] }

// Entry is one assignment in a student's list, at one moment.
type Entry struct {
	Record
	Now time.Time
}

// Entries sorts an agenda: open work by what is due first, and the rest by what was due last.
func (a Agenda) Entries(now time.Time) (entries []Entry) {
	for _, r := range a.Records {
		entries = append(entries, Entry{Record: r, Now: now})
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		byDeadline := a.Deadline().Compare(b.Deadline())
		if a.Group() != OpenGroup {
			byDeadline = -byDeadline
		}
		return cmp.Or(cmp.Compare(a.Group(), b.Group()), byDeadline)
	})
	return entries
}

// Group is where the entry goes in the list.
func (e Entry) Group() Group {
	switch status := e.Status(); {
	case status == Done, status == Excused:
		return DoneGroup
	case e.IsOpen(e.Now) && !e.WasLive():
		return OpenGroup
	}
	return MissedGroup
}

func (e Entry) canImprove() bool { return e.IsOpen(e.Now) && !e.IsSettled() && !e.WasLive() }

// HasWorkLeft reports whether the list should offer to start the assignment, or to go on with it.
func (e Entry) HasWorkLeft() bool {
	return e.canImprove() || e.Group() == MissedGroup && len(e.Marks) == 0 && !e.WasLive()
}

// Standing is a line of markdown. Unless Time is zero, it ends with that time, which each door writes its own way.
type Standing struct {
	Text string
	Time time.Time
}

// Standing says what the student has earned, or what is left to earn.
func (e Entry) Standing() Standing {
	score, _ := e.Grade(e.Now)
	lateScore, hasLateWork := e.LateScore()
	outOf := fmt.Sprintf("%v/%v", score, e.Points)
	switch status := e.Status(); {
	case status == Excused:
		return Standing{Text: "excused"}
	case status == Done && e.canImprove():
		return Standing{Text: "**" + outOf + "** · you can still improve it, due", Time: e.Deadline()}
	case status == Done && hasLateWork:
		return Standing{Text: fmt.Sprintf("**%s** · late work scores %v if a TA extends", outOf, lateScore)}
	case status == Done:
		return Standing{Text: "**" + outOf + "**"}
	case status == Late:
		return Standing{Text: fmt.Sprintf("%s · late, and scores %v if a TA extends", outOf, lateScore)}
	case e.Group() == OpenGroup:
		return Standing{Text: e.Points.Text() + " · due", Time: e.Deadline()}
	case e.IsGradeDeleted:
		return Standing{Text: "no grade, because the work was deleted"}
	case e.WasLive():
		return Standing{Text: outOf + " · held", Time: e.Due}
	}
	return Standing{Text: outOf + " · was due", Time: e.Deadline()}
}

// Outcome goes beside the work itself. It says in markdown what has been earned, and whether more work would count.
func (r Record) Outcome(now time.Time) string {
	lateScore, hasLateWork := r.LateScore()
	var onTime, late string
	switch r.Status() {
	case Excused:
		return "You are excused from this homework, so it has no grade."
	case Done:
		score, _ := r.Grade(now)
		onTime = fmt.Sprintf("✅ **Done: %v/%v.** Your best result is saved.", score, r.Points)
	}
	switch {
	case hasLateWork:
		late = fmt.Sprintf("⏰ **Late.** Your result of %v/%v is saved, and counts only if a TA extends the deadline.",
			lateScore, r.Points)
	case !r.IsOpen(now) && !r.IsSettled():
		late = "⏰ The deadline has passed. Work from now on is kept and marked late, and scores only if a TA extends."
	}
	return words.Join("\n", onTime, late)
}
