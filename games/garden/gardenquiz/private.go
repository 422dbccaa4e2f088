package gardenquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/games/garden"
	"recess/internal/quiz"
)

// place is where a piece of code is written.
type place string

const (
	inItem  place = "inside Item"
	inTree  place = "inside Tree"
	outside place = "outside both classes"
)

// access is a line of code that leads to the use of an attribute.
type access struct {
	line      string
	attribute string
	from      place
	// mistake names the mistake of someone who misjudges the line.
	mistake string
}

func (a access) isAllowed(private string) bool { return a.attribute != private || a.from == inItem }

func (a access) reasoning(private string) string {
	use := fmt.Sprintf("`%s` uses `%s` from code %s.", a.line, a.attribute, a.from)
	switch {
	case a.attribute != private:
		return use + " That is allowed, because it is public."
	case a.isAllowed(private):
		return use + " That is allowed, because Item declares it."
	}
	return use + " That is refused, because it is private to Item."
}

// accesses lists the lines that a question may offer. Tree's prune sets the attribute pruned.
func accesses(private, public, pruned string, value int) []access {
	const publicAsPrivate = "A public attribute taken for private"
	prune := access{"T.prune()", pruned, inTree, publicAsPrivate}
	if pruned == private {
		prune.mistake = "A subclass taken to share what is private"
	}
	return []access{
		prune,
		{"T.report()", private, inItem, "Private taken to bar the class's own methods"},
		{"output T." + public, public, outside, publicAsPrivate},
		{fmt.Sprintf("T.%s = %d", public, value), public, outside, publicAsPrivate},
		{"output T." + private, private, outside, "Private taken to allow reading"},
		{fmt.Sprintf("T.%s = %d", private, value), private, outside, "Private taken to allow setting"},
		{fmt.Sprintf("T.%s = T.%s", public, private), private, outside, "The value on the right overlooked"},
		{fmt.Sprintf("T.%[1]s = T.%[1]s + 1", public), public, outside, publicAsPrivate},
	}
}

// privateSize asks which line a private attribute allows, or which line it refuses.
func privateSize(rng *rand.Rand, _, tree garden.Item) quiz.Draft {
	attributes := quiz.Sample(rng, []string{"width", "height"}, 2)
	private, public := attributes[0], attributes[1]
	pruned := quiz.Pick(rng, private, private, public)
	asksForAllowed := rng.IntN(2) == 0
	ask := "Which line is refused, if it is added at the end?"
	if asksForAllowed {
		ask = "Which line runs with no error, if it is added at the end?"
	}

	var fitting []access
	var wrongs []quiz.Option
	for _, a := range accesses(private, public, pruned, quiz.Between(rng, 1, 9)) {
		if a.isAllowed(private) == asksForAllowed {
			fitting = append(fitting, a)
		} else {
			wrongs = append(wrongs, quiz.Wrong(a.line, a.mistake, "%s", a.reasoning(private)))
		}
	}
	right := quiz.Pick(rng, fitting...)
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: "Only code inside the class that declares a private attribute may use it, and a subclass counts " +
				"as another class. Tree inherits Item's constructor and methods.",
			Listing: quiz.Listing(`
class Item
  private %[1]s
  public %[2]s
  constructor(W, H)
    this.width = W
    this.height = H
  end constructor
  method report()
    output this.%[1]s
  end method
end class
class Tree extends Item
  method prune()
    this.%[3]s = 1
  end method
end class
T = new Tree(%[4]d, %[5]d)`, private, public, pruned,
				metres(tree.Width), metres(tree.Height)),
			Ask: ask, OptionsAreCode: true,
		},
		Right:   right.line,
		Wrongs:  wrongs,
		Working: quiz.Working{Text: right.reasoning(private)},
	}
}
