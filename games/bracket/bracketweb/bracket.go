package bracketweb

import (
	"cmp"
	"math"
	"strings"

	"recess/games/bracket"
	"recess/games/bracket/sizes"
	"recess/internal/words"
	"recess/web"
)

// starterEntry is the size that the page shows before anything is typed.
const starterEntry = "8"

type pageView struct {
	Entry string
	// Tree is nil if the entry was refused.
	Tree *tree
}

func bracketPage(v *web.Visit) error {
	page := pageView{Entry: sizes.Clean(cmp.Or(v.Query("size"), starterEntry))}
	t, err := readTree(v, page.Entry)
	if err != nil {
		return v.RenderRefused(err, "bracket", page)
	}
	page.Tree = &t
	return v.Render("bracket", page)
}

// sendTree answers the page's script with the tree alone.
func sendTree(v *web.Visit) error {
	t, err := readTree(v, v.Query("size"))
	if err != nil {
		return err
	}
	html, err := v.Fragment("tree", t)
	if err != nil {
		return err
	}
	return v.SendFile("text/html; charset=utf-8", []byte(html))
}

// sendList answers with the whole first round, as the file that /bracket attaches.
func sendList(v *web.Visit) error {
	seeds, err := readOrder(v.Query("size"))
	if err != nil {
		return err
	}
	return v.SendFile("text/plain; charset=utf-8", []byte(strings.Join(bracket.Lines(seeds), "\n")+"\n"))
}

func readOrder(entry string) ([]int, error) {
	size, err := sizes.Parse(sizes.Clean(entry))
	if err != nil {
		return nil, err
	}
	return bracket.Order(size)
}

func readTree(v *web.Visit, entry string) (tree, error) {
	seeds, err := readOrder(entry)
	if err != nil {
		return tree{}, err
	}
	followed, err := readSeed(sizes.Clean(v.Query("seed")), len(seeds))
	if err != nil {
		return tree{}, err
	}
	return tree{Path: Path(v.GuildID), Size: len(seeds), Followed: followed, Steps: stepsTo(seeds, followed)}, nil
}

// readSeed reads the seed to follow through a bracket. It returns 0 if there is none.
func readSeed(entry string, size int) (int, error) {
	if entry == "" {
		return 0, nil
	}
	n, isNumber := sizes.ParseNumber(entry)
	if !isNumber || n != math.Trunc(n) || n < 1 || n > float64(size) {
		return 0, web.BadRequest(words.Quote(entry) + " is not a seed of this bracket. " +
			"Type a whole number from 1 to " + words.Commas(size) + ".")
	}
	return int(n), nil
}
