// Package petquiz makes practice questions from the pets: on compound growth, Big-O and classes.
package petquiz

import (
	"math/rand/v2"

	"recess/games/pet"
	"recess/internal/quiz"
)

// Snapshot is all that a question may say about one pet. It has no name, because a user typed that.
type Snapshot struct {
	Kind            pet.Kind
	Intelligence    float64
	Hunger, Boredom int
	Tick            pet.Tick
	// ServerPets counts the living pets in the pet's server.
	ServerPets int

	isMadeUp bool
}

// Forms lists the questions for /practice.
func Forms() []quiz.Form {
	var forms []quiz.Form
	for _, form := range petForms() {
		forms = append(forms, form.about(form.drawSuitable))
	}
	return append(forms, quiz.Form{Topic: quiz.BigO, Name: "order of a loop", Draft: orderOfALoop})
}

// FormsAbout lists the questions that can be asked about one pet, whose kind must be known.
func FormsAbout(s Snapshot) []quiz.Form {
	var forms []quiz.Form
	for _, form := range petForms() {
		if form.suits(s) {
			forms = append(forms, form.about(func(*rand.Rand) Snapshot { return s }))
		}
	}
	return forms
}

// petForm is a form of question that starts from a pet, which may be a student's or made up.
type petForm struct {
	topic quiz.Topic
	name  string
	draft func(*rand.Rand, Snapshot) quiz.Draft
	// suits reports whether the question can be asked about a pet.
	suits func(Snapshot) bool
}

func petForms() []petForm {
	anyPet := func(Snapshot) bool { return true }
	return []petForm{
		{quiz.Growth, "after doublings", afterDoublings, canDoubleTwice},
		{quiz.Growth, "which formula", whichFormula, anyPet},
		{quiz.Growth, "tick of the alert", tickOfTheAlert, awaitsAlert},
		{quiz.BigO, "time by linear search", timeByLinearSearch, hasPetsToSearch},
		{quiz.BigO, "time by the index", timeByTheIndex, hasPetsToSearch},
		{quiz.Classes, "pet constructor", whatConstructorsPrint, anyPet},
		{quiz.Classes, "pet greeting", whatAGreetingPrints, anyPet},
		{quiz.Classes, "private attribute", whatPrivateAllows, anyPet},
	}
}

func (f petForm) about(snapshotOf func(*rand.Rand) Snapshot) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft { return f.draft(rng, snapshotOf(rng)) }
	return quiz.Form{Topic: f.topic, Name: f.name, Draft: draft}
}

// drawSuitable makes up a pet that suits the form.
func (f petForm) drawSuitable(rng *rand.Rand) Snapshot {
	for {
		if s := drawSnapshot(rng); f.suits(s) {
			return s
		}
	}
}

func drawSnapshot(rng *rand.Rand) Snapshot {
	traits := quiz.Pick(rng, pet.Kinds()...)
	return Snapshot{
		Kind:         traits.Kind,
		Intelligence: pet.AfterReads(traits.Intelligence, rng.IntN(50)),
		Hunger:       quiz.Between(rng, 5, 80),
		Boredom:      quiz.Between(rng, 5, 80),
		Tick:         pet.Tick(10 * quiz.Between(rng, 1, 30)),
		ServerPets:   quiz.Pick(rng, 10, 16, 20, 20, 25, 30, 40, 50, 100),
		isMadeUp:     true,
	}
}

func (s Snapshot) traits() pet.Traits {
	traits, _ := s.Kind.Traits() // every snapshot has a known kind
	return traits
}
