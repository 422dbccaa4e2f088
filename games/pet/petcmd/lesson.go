package petcmd

import (
	"fmt"

	"recess/class/lesson"
	"recess/games/pet"
	"recess/games/pet/petquiz"
	"recess/internal/quiz"
)

// tracedReads is enough for the trace to show the gains growing.
const tracedReads = 5

// exampleOf writes a pet for the buttons under its Explain.
func exampleOf(p pet.Pet, now pet.Tick, serverPets int) string {
	return fmt.Sprintf("%s %g %d %d %d %d", p.Kind, p.Intelligence, p.Hunger(now), p.Boredom(now), now, serverPets)
}

func readExample(example string) (s petquiz.Snapshot, err error) {
	_, err = fmt.Sscan(example, &s.Kind, &s.Intelligence, &s.Hunger, &s.Boredom, &s.Tick, &s.ServerPets)
	if err != nil {
		return s, fmt.Errorf("read the example %q: %w", example, err)
	}
	if _, known := s.Kind.Traits(); !known {
		return s, pet.ErrUnknownKind
	}
	return s, nil
}

func formsAbout(example string) ([]quiz.Form, error) {
	s, err := readExample(example)
	if err != nil {
		return nil, err
	}
	return petquiz.FormsAbout(s), nil
}

// codeFor traces pet.AfterReads, by calling it with one more read each time.
func codeFor(example string) (lesson.Code, error) {
	s, err := readExample(example)
	if err != nil {
		return lesson.Code{}, err
	}
	whose := "intelligence"
	if s.Intelligence == pet.MaxIntelligence { // at the limit, nothing would grow
		traits, _ := s.Kind.Traits()
		s.Intelligence, whose = traits.Intelligence, "first intelligence"
	}
	trace := []string{" Read  intelligence  Gain", fmt.Sprintf("start  %12.4f", s.Intelligence)}
	for read := 1; read <= tracedReads; read++ {
		before, after := pet.AfterReads(s.Intelligence, read-1), pet.AfterReads(s.Intelligence, read)
		row := fmt.Sprintf("%5d  %12.4f  %.4f", read, after, after-before)
		if after == pet.MaxIntelligence {
			row += " max"
		}
		trace = append(trace, row)
	}
	return lesson.Code{
		File: "games/pet/growth.go", Source: pet.GrowthSource, Function: "AfterReads",
		Call: fmt.Sprintf("`Growth` is %g, and `MaxIntelligence` is %d. ", pet.Growth, pet.MaxIntelligence) +
			fmt.Sprintf("With this %s's %s and %d reads, the loop runs once for each numbered row.",
				s.Kind, whose, tracedReads),
		Trace: trace,
	}, nil
}
