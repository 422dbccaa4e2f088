package tournamentcmd

import (
	"fmt"
	"slices"
	"strings"

	"recess/bot"
	"recess/internal/limits"
)

// pageLength leaves room in an embed's description for what stands around the list.
const pageLength = 3200

// line is one item of a list. Its key is a seed, or a section.
type line struct {
	heading, text string
	key           int
}

// page has at least one line.
type page []line

// paginate starts a new page after most lines, or sooner if their names are long.
func paginate(lines []line, most int) (pages []page) {
	length := 0
	for _, l := range lines {
		size := limits.Length(l.heading+l.text) + len("\n\n****\n")
		if length += size; len(pages) == 0 || len(pages[len(pages)-1]) == most || length > pageLength {
			pages, length = append(pages, nil), size
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], l)
	}
	return pages
}

// pageWith finds the first page with a key, or returns -1.
func pageWith(pages []page, key int) int {
	return slices.IndexFunc(pages, func(p page) bool {
		return slices.ContainsFunc(p, func(l line) bool { return l.key == key })
	})
}

// nearest returns the page that a button asks for, or the nearest there is by now.
func nearest(pages []page, wanted int) int { return max(min(wanted, len(pages)-1), 0) }

func (p page) String() string {
	var lines []string
	for i, l := range p {
		if l.heading != "" && (i == 0 || l.heading != p[i-1].heading) {
			lines = append(lines, "", "**"+l.heading+"**")
		}
		lines = append(lines, l.text)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// pageControls returns the buttons that turn a page, and its words for a footer. One page has neither.
func pageControls(tournamentID string, pages []page, at int) (buttons bot.Row, footer string) {
	if len(pages) < 2 {
		return nil, ""
	}
	previous, next := plainButton("Previous", actionPage, tournamentID, at-1), plainButton("Next", actionPage, tournamentID, at+1)
	previous.Disabled, next.Disabled = at == 0, at == len(pages)-1
	return bot.Row{previous, next}, fmt.Sprintf("Page %d of %d", at+1, len(pages))
}
