package gardens

import (
	"recess/class/homework"
	"recess/games/garden"
)

// BriefGoal is what /assign garden asks for. It has no settings.
type BriefGoal struct{}

// Title is for an assignment that the TA gave none.
func (BriefGoal) Title() string { return "Garden" }

// Text tells a student what to do, in markdown.
func (BriefGoal) Text() string {
	return "Lay out a shed and five plants, on a plot of your own, so that **every plant thrives**. " +
		"Each needs the right light, and its crown inside the boundary."
}

// Brief is a student's garden as it stands, and how they are looking at it in Discord.
type Brief struct {
	Plan     garden.Garden `json:"plan"`
	Picked   int           `json:"picked"`
	Step     garden.Length `json:"step"`
	Season   garden.Season `json:"season"`
	Receipts Receipts      `json:"receipts,omitzero"`
}

// BriefPlay is a student's work on /assign garden.
type BriefPlay = homework.Play[BriefGoal, Brief]

// HomeworkRules are the rules of /assign garden.
func (s *Store) HomeworkRules(work *homework.Store) homework.Rules[BriefGoal, Brief] {
	return homework.Rules[BriefGoal, Brief]{Store: work, Name: "garden", Deal: s.dealBrief, Mark: markBrief}
}

func (s *Store) dealBrief(p BriefPlay) (Brief, error) {
	plan, err := garden.NewBrief(s.Catalogue, p.Seed)
	return Brief{Plan: plan, Step: garden.Metre / 2}, err
}

func markBrief(p BriefPlay) (*homework.Share, error) {
	if !p.State.IsSolved() {
		return nil, nil
	}
	return new(homework.Full()), nil
}

// IsSolved reports whether the garden thrives. It is then frozen, so that a move on its way cannot spoil it.
func (b Brief) IsSolved() bool { return b.Plan.Thrives() }
