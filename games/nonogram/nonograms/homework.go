package nonograms

import (
	"fmt"

	"recess/class/homework"
	"recess/games/nonogram"
	"recess/internal/words"
)

// HomeworkGoal is what /assign nonogram asks for.
type HomeworkGoal struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Hints  int `json:"hints"`
}

func (g HomeworkGoal) size() nonogram.Size { return nonogram.Size{Width: g.Width, Height: g.Height} }

// Title is for an assignment that the TA gave none.
func (g HomeworkGoal) Title() string { return "Nonogram" }

// Text tells a student what to do, in markdown.
func (g HomeworkGoal) Text() string {
	limit := "at most **" + words.Count(g.Hints, "hint", "hints") + "**"
	if g.Hints == 0 {
		limit = "**no hints**"
	}
	return fmt.Sprintf("Solve a **%v** nonogram with %s. If you take more, you can try again on a fresh puzzle.",
		g.size(), limit)
}

// Homework is a student's board. The board's Seed stays nil, so nothing that shows or stores it can give that away.
type Homework = homework.Play[HomeworkGoal, Board]

// HomeworkRules are the rules of /assign nonogram.
func HomeworkRules(work *homework.Store) homework.Rules[HomeworkGoal, Board] {
	return homework.Rules[HomeworkGoal, Board]{
		Store: work, Name: "nonogram", Deal: dealHomework, Mark: markHomework, MayStartAfresh: IsOverHintLimit,
	}
}

// IsOverHintLimit reports whether a puzzle has stopped counting, so that the student needs a fresh one.
func IsOverHintLimit(p Homework) bool { return p.State.Hints > p.Goal.Hints }

// AllowanceText says how many hints are left before the puzzle stops counting.
// The function strong emphasises the parts that matter most.
func AllowanceText(p Homework, strong func(string) string) string {
	switch left := p.Goal.Hints - p.State.Hints; {
	case left < 0:
		return fmt.Sprintf("⚠️ This puzzle doesn't count, because you took more than %s. Press %s.",
			words.Count(p.Goal.Hints, "hint", "hints"), strong("Fresh puzzle"))
	case p.State.Solved():
		return ""
	case left == 0:
		return strong("No hints left.") + " If you take one, you will need a fresh puzzle."
	default:
		return words.Count(left, "hint", "hints") + " left."
	}
}

func dealHomework(p Homework) (Board, error) {
	board, err := GenerateBoard(p.Goal.size(), p.Seed)
	board.Seed = nil
	return board, err
}

func markHomework(p Homework) (*homework.Share, error) {
	if !p.State.Solved() || IsOverHintLimit(p) {
		return nil, nil
	}
	return new(homework.Full()), nil
}
