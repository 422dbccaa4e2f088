package drivers

import (
	"context"
	"errors"
	"fmt"

	"recess/class/homework"
	"recess/games/race"
	"recess/games/race/races"
)

// homeworkTracks gives each vehicle one track.
const homeworkTracks = 3

// Goal is what /assign driver asks for. Within is in percent.
type Goal struct {
	Within int `json:"within"`
}

// Title is for an assignment that the TA gave none.
func (g Goal) Title() string { return "Driver" }

// Text tells a student what to do, in markdown.
func (g Goal) Text() string {
	margin := fmt.Sprintf("within **%d%%** of the fewest turns possible", g.Within)
	if g.Within == 0 {
		margin = "in the **fewest** turns possible"
	}
	return fmt.Sprintf("Write a program that finishes %d secret tracks of your own, %s in all. "+
		"You can hand in as often as you like.", homeworkTracks, margin)
}

// Allowed is the most turns that reach the goal.
func (g Goal) Allowed(fewest int) int { return fewest * (100 + g.Within) / 100 }

func (g Goal) isReachedBy(scores []Score) bool {
	turns, fewest, unfinished := Total(scores)
	return len(scores) > 0 && unfinished == 0 && turns <= g.Allowed(fewest)
}

// HandIn is a student's latest hand-in that has run. Source is kept, for the TAs, only if it reached the goal.
type HandIn struct {
	Scores  []Score  `json:"scores,omitempty"`
	Failure *Failure `json:"failure,omitempty"`
	Source  string   `json:"source,omitempty"`
}

// Play is a student's homework as it stands.
type Play = homework.Play[Goal, HandIn]

// IsPassed reports whether the latest hand-in has reached the goal.
func IsPassed(p Play) bool { return p.Goal.isReachedBy(p.State.Scores) }

// Summary compares the latest hand-in with the goal, in markdown.
func Summary(p Play) string {
	total, fewest, unfinished := Total(p.State.Scores)
	summary := "Your program took **" + races.TurnsText(total) + "** in all."
	if unfinished > 0 {
		summary = "Your program must finish every track."
	}
	return summary + " The goal is " + races.TurnsText(p.Goal.Allowed(fewest)) + " or fewer."
}

// Homework is the rules of /assign driver. Its only move is made by the Worker, once a hand-in has run.
type Homework struct{ homework.Rules[Goal, HandIn] }

// NewHomework keeps the results in a store.
func NewHomework(work *homework.Store) Homework {
	deal := func(Play) (HandIn, error) { return HandIn{}, nil }
	return Homework{homework.Rules[Goal, HandIn]{Store: work, Name: "driver", Deal: deal, Mark: markHandIn}}
}

func markHandIn(p Play) (*homework.Share, error) {
	if !IsPassed(p) {
		return nil, nil
	}
	return new(homework.Full()), nil
}

// Press is the press that made a hand-in.
func (sub Submission) Press() homework.Press {
	id := homework.WorkID{GuildID: sub.GuildID, UserID: sub.UserID, AssignmentID: sub.AssignmentID}
	return homework.Press{WorkID: id, At: sub.At}
}

func isGone(err error) bool {
	return errors.Is(err, homework.ErrNoWork) || errors.Is(err, homework.ErrNoAssignment)
}

// courses returns a hand-in's secret tracks, or none if there is no longer any need to run it.
func (h Homework) courses(ctx context.Context, sub Submission) ([]race.Course, error) {
	p, err := h.Load(ctx, sub.Press().WorkID)
	switch {
	case isGone(err), IsPassed(p):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return SecretCourses(p.Seed, homeworkTracks)
}

// save marks a hand-in that has run, as of the time at which it was handed in.
func (h Homework) save(ctx context.Context, sub Submission, source string, result Result) error {
	_, err := h.Move(ctx, sub.Press(), func(p Play) (HandIn, error) {
		if p.Goal.isReachedBy(result.Scores) {
			return HandIn{Scores: result.Scores, Source: source}, nil
		}
		return HandIn{Scores: result.Scores, Failure: result.Failure}, nil
	})
	if isGone(err) {
		return nil
	}
	return err
}
