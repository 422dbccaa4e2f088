package homework

import (
	"slices"
	"time"
)

// Share is how much of an assignment a result is worth, such as 4 out of 5.
type Share struct {
	Right int `json:"right"`
	OutOf int `json:"out_of"`
}

// Full is the share of a goal that has been reached.
func Full() Share { return Share{Right: 1, OutOf: 1} }

// Fraction is from 0 to 1.
func (s Share) Fraction() float64 { return float64(s.Right) / float64(s.OutOf) }

// Mark is a result, with the time of the press that earned it.
type Mark struct {
	Share
	UnixMilli int64 `json:"at"`
}

// Time is when the mark was earned.
func (m Mark) Time() time.Time { return time.UnixMilli(m.UnixMilli) }

// Marks has each result that was a member's best at the time, so each is better than the one before.
// A result that is no better could never count, whatever the deadline becomes.
type Marks []Mark

// With returns the marks with one more result, if that is the first or the best.
func (m Marks) With(share Share, at time.Time) Marks {
	if best, hasOne := m.Best(); hasOne && best.Fraction() >= share.Fraction() {
		return m
	}
	return append(slices.Clip(m), Mark{Share: share, UnixMilli: at.UnixMilli()})
}

// Best returns the best mark. It reports false if there is none.
func (m Marks) Best() (Mark, bool) {
	if len(m) == 0 {
		return Mark{}, false
	}
	return m[len(m)-1], true
}

// BestBy returns the best mark that was earned no later than a deadline. It reports false if there is none.
func (m Marks) BestBy(deadline time.Time) (Mark, bool) {
	for _, mark := range slices.Backward(m) {
		if !mark.Time().After(deadline) {
			return mark, true
		}
	}
	return Mark{}, false
}

// Status is where a student stands with an assignment. Its values are written in the plain export.
type Status string

// The statuses.
const (
	// Done means that there is a result from before the deadline, and Late that there are only later results.
	Done Status = "done"
	Late Status = "late"
	// Started means that there is work but no result, and Missing that there is no work.
	Started Status = "started"
	Missing Status = "missing"
	Excused Status = "excused"
	Deleted Status = "deleted by the student"
	// NotSet is for a student of another section.
	NotSet Status = ""
)

// Record is all that decides one student's grade in one assignment.
type Record struct {
	*Assignment
	Exception
	Marks      Marks
	HasStarted bool
	// IsSet is false if the assignment is not for this student. Any result that they have still counts.
	IsSet bool
}

// Deadline is the class's deadline, or the student's own if that is later.
func (r Record) Deadline() time.Time {
	if r.ExtendedTo.After(r.Due) {
		return r.ExtendedTo
	}
	return r.Due
}

// IsOpen reports whether a result at a moment would be on time.
func (r Record) IsOpen(now time.Time) bool { return now.UnixMilli() <= r.Deadline().UnixMilli() }

// bestOnTime reports false if the student has no mark from before their deadline.
func (r Record) bestOnTime() (Mark, bool) { return r.Marks.BestBy(r.Deadline()) }

// Status works out where the student stands.
func (r Record) Status() Status {
	_, hasResultOnTime := r.bestOnTime()
	switch {
	case r.IsExcused:
		return Excused
	case hasResultOnTime:
		return Done
	case r.IsGradeDeleted, r.IsDeleted && !r.HasStarted:
		return Deleted
	case len(r.Marks) > 0:
		return Late
	case !r.IsSet:
		return NotSet
	case r.HasStarted:
		return Started
	}
	return Missing
}

// Grade returns the student's score. It reports false if they have no grade, which is not the same as 0.
func (r Record) Grade(now time.Time) (score Points, isGraded bool) {
	switch r.Status() {
	case Done:
		mark, _ := r.bestOnTime()
		return r.Worth(mark), true
	case Late, Started, Missing:
		return 0, r.IsSet && !r.IsOpen(now)
	case Deleted:
		return 0, r.IsSet && !r.IsOpen(now) && !r.IsGradeDeleted
	}
	return 0, false
}

// Counted returns the mark that decides the status: the best on time, or else the best late one.
// It reports false if there is no mark.
func (r Record) Counted() (Mark, bool) {
	if mark, found := r.bestOnTime(); found {
		return mark, true
	}
	return r.Marks.Best()
}

// LateScore returns what the student's late work would score with an extension.
// It reports false if they have no late work that is better than their work on time.
func (r Record) LateScore() (Points, bool) {
	best, found := r.Marks.Best()
	if !found || r.IsOpen(best.Time()) {
		return 0, false
	}
	return r.Worth(best), true
}

// Worth is what a mark scores if it is on time.
func (a Assignment) Worth(mark Mark) Points { return a.Points.Times(mark.Fraction()) }
