package script

import "recess/games/race"

// Lap is what a program did on one course.
type Lap struct {
	// Arrows has an arrow for each turn, as race.Course.Replay takes them.
	Arrows []race.Arrow
	Steps  int
	Prints []Print
	// Fault is nil if the program drove until the lap was over, whether or not it finished.
	Fault *Fault
}

// Print is the text of one call of print. Its Turn is 0 for code outside any function.
type Print struct {
	Turn int
	Text string
}

// Event is one piece of news from a lap. A lap is told as it goes, so that something is known if the process dies.
type Event struct {
	// Steps counts the steps so far, and Turn is the turn that is being decided.
	Steps, Turn int
	// Arrows are those of the turns since the last event that had any.
	Arrows []race.Arrow `json:",omitempty"`
	Print  *string      `json:",omitempty"`
	// Line is the line that is about to run, in a lap that is being traced.
	Line int `json:",omitempty"`
	// IsLast marks the end of the lap. Only that event can have a Fault.
	IsLast bool   `json:",omitempty"`
	Fault  *Fault `json:",omitempty"`
}

// Add brings the lap up to date with an event.
func (l *Lap) Add(e Event) {
	l.Steps, l.Fault = e.Steps, e.Fault
	l.Arrows = append(l.Arrows, e.Arrows...)
	if e.Print != nil {
		l.Prints = append(l.Prints, Print{Turn: e.Turn, Text: *e.Print})
	}
}
