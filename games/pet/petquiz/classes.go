package petquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/pet"
	"recess/internal/quiz"
	"recess/internal/words"
)

func className(kind pet.Kind) string { return words.Capitalised(string(kind)) }

// attribute is one of a kind's starting values.
type attribute struct {
	name  string
	value int
}

func attributesOf(traits pet.Traits) []attribute {
	return []attribute{
		{"hunger", traits.Hunger},
		{"boredom", traits.Boredom},
		{"intelligence", int(traits.Intelligence)},
	}
}

// whatConstructorsPrint asks about a subclass that passes one starting value up to Pet, and overwrites another.
func whatConstructorsPrint(rng *rand.Rand, s Snapshot) quiz.Draft {
	class, attributes := className(s.Kind), quiz.Sample(rng, attributesOf(s.traits()), 2)
	passed, overwritten := attributes[0], attributes[1]
	usual := quiz.Between(rng, 1, 9)
	if usual == overwritten.value {
		usual++
	}
	made, isSubclass := class+"()", rng.IntN(4) > 0
	if !isSubclass {
		made = fmt.Sprintf("Pet(%d)", passed.value)
	}
	// run follows the listing. The subclass's assignment can be put before Pet's output, or after it, or both.
	run := func(assignsBefore, assignsAfter bool) (printed []int) {
		value := usual
		if assignsBefore {
			value = overwritten.value
		}
		printed = append(printed, value)
		value = usual
		if assignsAfter {
			value = overwritten.value
		}
		return append(printed, passed.value, value)
	}
	wrong := func(printed []int, mistake, feedback string, args ...any) quiz.Option {
		return quiz.Wrong(quiz.Numbers(printed, " "), mistake, feedback, args...)
	}

	right := run(false, isSubclass)
	working := fmt.Sprintf("Pet's constructor, which sets %s to %d and %s to %d, and prints %[4]d.",
		passed.name, passed.value, overwritten.name, usual)
	wrongs := []quiz.Option{wrong(right[1:], "Pet's constructor skipped", "It runs, and it has an output of its own.")}
	if isSubclass {
		working = fmt.Sprintf("`super(%d)` runs %s Then %s's constructor changes %s to %d.",
			passed.value, working, class, overwritten.name, overwritten.value)
		wrongs = append(wrongs,
			wrong(run(false, false), "The parent's value kept", "%s's constructor goes on after `super`.", class),
			wrong(run(true, true), "The subclass's value used too soon", "Pet prints before %s changes it.", class),
			wrong(run(true, false), "The two values swapped", "Pet sets its value first, and %s replaces it.", class))
	} else {
		working = fmt.Sprintf("`new Pet` runs only %s Nothing in the class %s runs.", working, class)
		for _, printed := range [][]int{run(false, true), run(true, true), run(true, false)} {
			wrongs = append(wrongs, wrong(printed, "A parent given its subclass's code",
				"P is a plain Pet, so its %s is never %d.", overwritten.name, overwritten.value))
		}
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "`super(…)` runs the constructor of the parent class.",
			Listing: quiz.Listing(`
class Pet
  constructor(X)
    this.%[1]s = X
    this.%[2]s = %[3]d
    output this.%[2]s
  end constructor
end class
class %[4]s extends Pet
  constructor()
    super(%[5]d)
    this.%[2]s = %[6]d
  end constructor
end class

P = new %[7]s
output P.%[1]s
output P.%[2]s`, passed.name, overwritten.name, usual, class, passed.value, overwritten.value, made),
			Ask: "Which numbers does this print, in order?", OptionsAreCode: true,
		},
		Right:   quiz.Numbers(right, " "),
		Wrongs:  wrongs,
		Working: quiz.Working{Text: fmt.Sprintf("%s The last two lines print %d and %d.", working, right[1], right[2])},
	}
}

// line is a line of a subclass's greeting.
type line int

const (
	callToSuper line = iota
	ownOutput
)

// greeting is a program in which a subclass overrides Pet's greeting.
type greeting struct {
	class, name, likes string
	override           []line
	// isSubclass says whether the object that greets is of the subclass, and not a plain Pet.
	isSubclass bool
	// isIndirect says that greet is called by another method, which only Pet has.
	isIndirect bool
}

func drawGreeting(rng *rand.Rand, s Snapshot) greeting {
	// A whole greeting is too wide for a listing, so this keeps the first words, as in "I like to eat".
	likes := strings.Join(strings.Fields(s.traits().Greeting)[:4], " ")
	return greeting{
		class:      className(s.Kind),
		name:       quiz.Pick(rng, "Ada", "Alan", "Grace", "Linus", "Radia", "Tim"),
		likes:      strings.TrimSuffix(likes, ","),
		override:   quiz.Pick(rng, []line{ownOutput}, []line{callToSuper, ownOutput}, []line{ownOutput, callToSuper}),
		isSubclass: rng.IntN(4) > 0,
		isIndirect: rng.IntN(3) == 0,
	}
}

func (g greeting) listing() []string {
	var meet, body string
	made, call := "Pet", "greet"
	if g.isSubclass {
		made = g.class
	}
	if g.isIndirect {
		meet, call = "\n  method meet()\n    this.greet()\n  end method", "meet"
	}
	for _, l := range g.override {
		body += "\n    " + map[line]string{callToSuper: "super.greet()", ownOutput: `output "` + g.likes + `"`}[l]
	}
	return quiz.Listing(`
class Pet
  constructor(N)
    this.name = N
  end constructor
  method greet()
    output "I'm " + this.name
  end method%s
end class
class %s extends Pet
  method greet()%s
  end method
end class

P = new %s("%s")
P.%s()`, meet, g.class, body, made, g.name, call)
}

// printedBy runs the lines of a greeting. Pet's own greeting prints what a lone call to super does.
func (g greeting) printedBy(lines ...line) string {
	var printed []string
	for _, l := range lines {
		printed = append(printed, map[line]string{callToSuper: "I'm " + g.name, ownOutput: g.likes}[l])
	}
	return strings.Join(printed, " / ")
}

// whatAGreetingPrints asks which of two greet methods runs, and whether it calls the other.
func whatAGreetingPrints(rng *rand.Rand, s Snapshot) quiz.Draft {
	g := drawGreeting(rng, s)
	parents, own := g.printedBy(callToSuper), g.printedBy(ownOutput)
	both := []string{g.printedBy(callToSuper, ownOutput), g.printedBy(ownOutput, callToSuper)}
	var wrongs []quiz.Option
	add := func(mistake, feedback string, texts ...string) {
		for _, text := range texts {
			wrongs = append(wrongs, quiz.Wrong(text, mistake, "%s", feedback))
		}
	}

	right, working := g.printedBy(g.override...), "P was made by `new "+g.class+"`, so "+g.class+"'s `greet` runs"
	if g.isIndirect {
		working += ", even though Pet's `meet` calls it"
	}
	add("The override ignored", g.class+"'s `greet` takes the place of Pet's.", parents)
	switch {
	case !g.isSubclass:
		right, working = parents, "P was made by `new Pet`, so only Pet's `greet` runs."
		add("A parent given its subclass's code", "A plain Pet gets nothing from "+g.class+".", append(both, own)...)
	case !slices.Contains(g.override, callToSuper):
		working += ". It never calls `super.greet()`, so the name is not printed."
		add("Both greetings run", "An overridden method runs only if `super` calls it.", both...)
	default:
		working += ". Its lines run from the top, and `super.greet()` prints “" + parents + "”."
		add("The call to super missed", "`super.greet()` runs Pet's greeting too.", own)
		add("The lines run out of order", "Pet's greeting runs just where `super.greet()` stands.", both...)
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "The class " + g.class + " inherits Pet's constructor, and `super` means the parent class. " +
				"In the options, / starts a new line.",
			Listing: g.listing(), Ask: "What does this print?",
		},
		Right: right, Wrongs: wrongs, Working: quiz.Working{Text: working},
	}
}
