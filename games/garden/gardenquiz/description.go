package gardenquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/garden"
	"recess/internal/quiz"
)

// The lines that Tree's describe may have.
const (
	callSuper   = "super.describe()"
	printHeight = `output "height", this.height`
)

// description is a program that describes an Item and a Tree, as someone takes it to run.
type description struct {
	bed, tree garden.Item
	treeFirst bool
	// body is the lines of Tree's describe.
	body []string
}

func (d description) listing() []string {
	return append(quiz.Listing(`
class Item
  constructor(N, W)
    this.name = N
    this.size = W
  end constructor
  method describe()
    output this.name, this.size
  end method
end class
class Tree extends Item
  constructor(N, W, H)
    super(N, W)
    this.height = H
  end constructor
  method describe()
    %s
  end method
end class
X = new Item(%q, %d)
Y = new Tree(%q, %d, %d)`, strings.Join(d.body, "\n    "),
		shortName(d.bed), metres(d.bed.Length), shortName(d.tree), metres(d.tree.Length), metres(d.tree.Height),
	), inOrder(d.treeFirst, "X.describe()", "Y.describe()")...)
}

// describeItem is what Item's describe prints.
func describeItem(it garden.Item) string { return fmt.Sprint(shortName(it), " ", metres(it.Length)) }

// describeTree is what Tree's describe prints.
func (d description) describeTree() string {
	var parts []string
	for _, line := range d.body {
		if line == callSuper {
			parts = append(parts, describeItem(d.tree))
		} else {
			parts = append(parts, fmt.Sprint("height ", metres(d.tree.Height)))
		}
	}
	return strings.Join(parts, " ")
}

func (d description) output() string {
	return strings.Join(inOrder(d.treeFirst, describeItem(d.bed), d.describeTree()), " ")
}

func (d description) slips() []slip[description] {
	runs := func(body ...string) func(*description) { return func(d *description) { d.body = body } }
	parentFirst := slip[description]{"The parent's method run unasked",
		"An override replaces Item's method, and this one never calls `super`.", runs(callSuper, printHeight)}
	if slices.Contains(d.body, callSuper) {
		parentFirst.name = "The parent's method run first"
		parentFirst.feedback = "Item's method runs where `super.describe()` is, which is after the height."
	}
	return []slip[description]{
		parentFirst,
		{"The override ignored", "Y is a Tree, so Tree's `describe` runs in place of Item's.", runs(callSuper)},
		{"The call to super missed", "`super.describe()` prints the name and the size too.", runs(printHeight)},
		{"The arguments swapped", "In `new Tree`, the size comes before the height.",
			func(d *description) { d.tree.Length, d.tree.Height = d.tree.Height, d.tree.Length }},
		{"Two objects taken for one", "Each object has its own attributes, so making Y leaves X as it was.",
			func(d *description) { d.bed = d.tree }},
	}
}

func treeDescription(rng *rand.Rand, bed, tree garden.Item) quiz.Draft {
	d := description{bed: bed, tree: tree, treeFirst: rng.IntN(2) == 0}
	d.body = quiz.Pick(rng, []string{printHeight}, []string{callSuper, printHeight}, []string{printHeight, callSuper})
	how := "It never calls Item's, so it prints only"
	if slices.Contains(d.body, callSuper) {
		how = fmt.Sprintf("Its call to `super` gives `%s`, so in all it prints", describeItem(tree))
	}
	working := inOrder(d.treeFirst,
		fmt.Sprintf("X is a plain Item, so Item's `describe` prints `%s`.", describeItem(bed)),
		fmt.Sprintf("Y is a Tree, so Tree's `describe` overrides Item's. %s `%s`.", how, d.describeTree()))
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: superRule + oneLine, Listing: d.listing(), Ask: "What does this print?", OptionsAreCode: true,
		},
		Right:   d.output(),
		Wrongs:  wrongAnswers(rng, d, d.slips(), description.output),
		Working: quiz.Working{Text: strings.Join(working, "\n")},
	}
}
