package gardenquiz

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"recess/games/garden"
	"recess/internal/quiz"
)

// construction is a program that makes an Item and a Tree, as someone takes it to run.
type construction struct {
	bed, tree garden.Item
	treeFirst bool
	// itemPrints and treePrints name the attribute that each constructor prints.
	itemPrints, treePrints string

	skipsSuper, superRunsLast, passesOwnArguments, heightSetEarly, heightStaysZero bool
}

func (c construction) listing() []string {
	return append(quiz.Listing(`
class Item
  constructor(L, W)
    this.area = L * W
    this.height = 0
    output "Item", this.%s
  end constructor
end class
class Tree extends Item
  constructor(SIZE, H)
    super(SIZE, SIZE)
    this.height = H
    output "Tree", this.%s
  end constructor
end class`, c.itemPrints, c.treePrints), inOrder(c.treeFirst, c.newItem(), c.newTree())...)
}

func (c construction) newItem() string {
	name := strings.ToUpper(shortName(c.bed))
	return fmt.Sprintf("%s = new Item(%d, %d)", name, metres(c.bed.Length), metres(c.bed.Width))
}

func (c construction) newTree() string {
	name := strings.ToUpper(shortName(c.tree))
	return fmt.Sprintf("%s = new Tree(%d, %d)", name, metres(c.tree.Length), metres(c.tree.Height))
}

// printed is what one constructor prints for an object.
func printed(class, attribute string, it garden.Item) string {
	if attribute == "area" {
		return fmt.Sprint(class, " ", metres(it.Length)*metres(it.Width))
	}
	return fmt.Sprint(class, " ", metres(it.Height))
}

// treeOutput is what each constructor prints while the Tree is made.
func (c construction) treeOutput() (fromItem, fromTree string) {
	finished := c.tree
	if c.passesOwnArguments {
		finished.Width = c.tree.Height
	}
	if c.heightStaysZero {
		finished.Height = 0
	}
	afterSuper := finished
	if !c.heightSetEarly {
		afterSuper.Height = 0
	}
	return printed("Item", c.itemPrints, afterSuper), printed("Tree", c.treePrints, finished)
}

func (c construction) output() string {
	fromItem, fromTree := c.treeOutput()
	tree := strings.Join(inOrder(c.superRunsLast, fromItem, fromTree), " ")
	if c.skipsSuper {
		tree = fromTree
	}
	return strings.Join(inOrder(c.treeFirst, printed("Item", c.itemPrints, c.bed), tree), " ")
}

func treeConstructor(rng *rand.Rand, bed, tree garden.Item) quiz.Draft {
	prints := quiz.Pick(rng, [2]string{"area", "height"}, [2]string{"height", "area"}, [2]string{"height", "height"})
	c := construction{bed: bed, tree: tree, treeFirst: rng.IntN(2) == 0, itemPrints: prints[0], treePrints: prints[1]}
	size, height := metres(tree.Length), metres(tree.Height)
	slips := []slip[construction]{
		{"The parent's output missed", "`super` runs Item's constructor, with its output.",
			func(c *construction) { c.skipsSuper = true }},
		{"The parent's constructor run last", "`super` comes first, so Item's constructor prints before Tree's.",
			func(c *construction) { c.superRunsLast = true }},
		{"The wrong arguments passed up", fmt.Sprintf("`super` gets SIZE twice, so the area is %d × %d.", size, size),
			func(c *construction) { c.passesOwnArguments = true }},
		{"An attribute set too soon", "The height is still 0 while Item's constructor runs.",
			func(c *construction) { c.heightSetEarly = true }},
		{"The parent's value kept", fmt.Sprintf("Tree's constructor changes the height from 0 to %d.", height),
			func(c *construction) { c.heightStaysZero = true }},
	}
	fromItem, fromTree := c.treeOutput()
	working := inOrder(c.treeFirst,
		fmt.Sprintf("`%s` runs only Item's constructor, which prints `%s`.",
			c.newItem(), printed("Item", c.itemPrints, bed)),
		fmt.Sprintf("`%s` first runs Item's constructor with %d and %d, which prints `%s`. "+
			"Tree's then sets the height to %d, and prints `%s`.", c.newTree(), size, size, fromItem, height, fromTree))
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: superRule + oneLine, Listing: c.listing(), Ask: "What does this print?", OptionsAreCode: true,
		},
		Right:   c.output(),
		Wrongs:  wrongAnswers(rng, c, slips, construction.output),
		Working: quiz.Working{Text: strings.Join(working, "\n")},
	}
}
