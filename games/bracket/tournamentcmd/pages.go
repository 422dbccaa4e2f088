package tournamentcmd

import (
	"slices"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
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

// paginate allows for a heading over every line.
func paginate(lines page, most int) []page {
	return ui.Paginate(lines, most, pageLength, func(l line) int { return spec.Length(l.heading+l.text) + len("\n\n****\n") })
}

// pageWith finds the first page with a key, or returns -1.
func pageWith(pages []page, key int) int {
	return slices.IndexFunc(pages, func(p page) bool {
		return slices.ContainsFunc(p, func(l line) bool { return l.key == key })
	})
}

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

func pageControls(tournamentID string, pages []page, at int) (buttons bot.Row, footer string) {
	return ui.PageButtons(at, len(pages), func(page int) string { return controlID(actionPage, tournamentID, page) })
}
