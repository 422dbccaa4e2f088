// Package design makes the questions of the topic design, from a description of one part of Recess.
//
// These are the only questions whose answers no rule computes. Each [System] is model-labelled: a language model
// sorted its items into their groups, and wrote the reasons.
package design

import (
	"math/rand/v2"
	"slices"
	"strings"

	"recess/internal/quiz"
)

// System is a program, described in three ways.
type System struct {
	// Name is a word for the program, and About says in a sentence or two what the program does.
	Name, About string

	// Inputs, Processes and Outputs are all worded as actions ("Reading…"), so that grammar gives nothing away.
	Inputs, Processes, Outputs []Item
	// Needed are the details that the program's model must keep, and Needless those that it can leave out.
	Needed, Needless []Item
	Procedures       []Procedure
}

// Item is something to sort, with the reason why it belongs in its group. Text starts with a capital letter, and
// has no full stop. Why is a sentence.
type Item struct{ Text, Why string }

// Procedure is a sub-procedure. Job follows its name in a sentence, as in "draws the track".
type Procedure struct {
	Name, Job string
	Steps     []Item
}

// Forms lists the questions about the system.
func (s System) Forms() []quiz.Form {
	return []quiz.Form{
		{Topic: quiz.Design, Name: s.Name + " input or output", Draft: s.inputOrOutput},
		{Topic: quiz.Design, Name: s.Name + " leave out", Draft: s.leaveOut},
		{Topic: quiz.Design, Name: s.Name + " sub-procedure", Draft: s.whichProcedure},
	}
}

type role struct {
	name, meaning string
	items         []Item
}

func (s System) inputOrOutput(rng *rand.Rand) quiz.Draft {
	roles := quiz.Sample(rng, []role{
		{"input", "Input takes data into the program from outside.", s.Inputs},
		{"process", "A process is work that the program does on its data.", s.Processes},
		{"output", "Output gives a result back to the user.", s.Outputs},
	}, 3)
	right := roles[0]
	item := quiz.Pick(rng, right.items...)
	var wrongs []quiz.Option
	for _, wrong := range roles[1:] {
		mistake := "The " + right.name + " taken for the " + wrong.name
		wrongs = append(wrongs, quiz.Wrong("Its "+wrong.name, mistake, "%s", wrong.meaning))
	}
	return quiz.Draft{
		Prompt:  quiz.Prompt{Given: s.About, Ask: "“" + item.Text + "”: which part of the program is that?"},
		Right:   "Its " + right.name,
		Wrongs:  wrongs,
		Working: quiz.Working{Text: item.Why + " " + right.meaning},
	}
}

func (s System) leaveOut(rng *rand.Rand) quiz.Draft {
	ask, mistake := "Which detail can its model leave out?", "A needed detail left out"
	rights, others := s.Needless, s.Needed
	if rng.IntN(2) == 0 {
		ask, mistake = "Which detail must its model keep?", "A needless detail kept"
		rights, others = s.Needed, s.Needless
	}
	right := quiz.Pick(rng, rights...)
	var wrongs []quiz.Option
	for _, other := range others {
		wrongs = append(wrongs, quiz.Wrong(other.Text, mistake, "%s", other.Why))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{Given: s.About + " Its model is the data that it works with.", Ask: ask},
		Right:  right.Text,
		Wrongs: wrongs,
		Working: quiz.Working{Text: "An abstraction keeps only the details that can change the answer. " +
			right.Text + ": " + lowerFirst(right.Why)},
	}
}

func (s System) whichProcedure(rng *rand.Rand) quiz.Draft {
	index := rng.IntN(len(s.Procedures))
	right := s.Procedures[index]
	step := quiz.Pick(rng, right.Steps...)
	var wrongs []quiz.Option
	for _, other := range slices.Delete(slices.Clone(s.Procedures), index, index+1) {
		wrongs = append(wrongs,
			quiz.Wrong(other.Name+"()", "Two jobs in one sub-procedure", "`%s` only %s.", other.Name, other.Job))
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given:          s.About + " It is split into sub-procedures, with one job each.",
			Ask:            "Where does this step belong: “" + step.Text + "”?",
			OptionsAreCode: true,
		},
		Right:   right.Name + "()",
		Wrongs:  wrongs,
		Working: quiz.Working{Text: "`" + right.Name + "` " + right.Job + ". " + step.Why},
	}
}

func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }
