package gardenweb_test

import (
	"fmt"
	"strconv"
	"testing"

	"recess/bot/bottest"
	"recess/games/garden"
)

// BenchmarkDrop times a tree's move, from the request to the saved garden's hours and verdicts.
// No two moves make the same layout, so no cache helps.
func BenchmarkDrop(b *testing.B) {
	kinds := []string{"Apple", "Flowerbed", "Shed", "Tree Fern", "Pond", "Hedge", "Japanese Maple", "Path"}
	for _, site := range []struct {
		name           string
		items, columns int
	}{{"usual", 20, 5}, {"largest", garden.MaxItems, 15}} {
		b.Run(site.name, func(b *testing.B) {
			const spacing = 4
			c, side := bottest.NewWebClass(b, bottest.Options{}), site.columns*spacing
			e := openEditor(b, c.Web, c.LinkIn(c.Ada.Type(fmt.Sprintf("/garden new Park %d %[1]d", side))), 1)
			for i := range site.items {
				x, y := i%site.columns*spacing, i/site.columns*spacing
				e.edit("add", "kind", kinds[i%len(kinds)], "x", strconv.Itoa(x), "y", strconv.Itoa(y))
			}
			for n := 0; b.Loop(); n++ {
				x, y := garden.Length(n%200), garden.Length(side*10-n/200%35) // in the empty strip to the south
				e.edit("move", "item", "1", "x", x.String(), "y", y.String())
			}
		})
	}
}
