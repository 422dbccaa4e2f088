package tournamentcmd

import (
	"slices"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
)

// maxPageLength leaves room in an embed's description for the text around the list.
const maxPageLength = 3200

// line is one item in a list of entrants or matches.
type line struct {
	// heading stands over a run of lines that share it. It may be empty.
	heading string
	text    string
	// key is an entrant's seed, or a match's section.
	key int
}

// page is as many lines as one message shows. It is never empty.
type page []line

// paginate splits lines into pages. It allows for the worst case, a heading over every line.
func paginate(lines page, maxLines int) []page {
	lengthOf := func(l line) int { return spec.Length(l.heading+l.text) + len("\n\n****\n") }
	return ui.Paginate(lines, maxLines, maxPageLength, lengthOf)
}

// findPage returns the number of the first page that has a line with a key, or -1.
func findPage(pages []page, key int) int {
	return slices.IndexFunc(pages, func(p page) bool {
		return slices.ContainsFunc(p, func(l line) bool { return l.key == key })
	})
}

// String formats the page, with a heading wherever the heading changes.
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

// pageControls returns the Previous and Next buttons of a page, and a footer such as "Page 2 of 5".
func pageControls(tournamentID string, pages []page, pageNumber int) (buttons bot.Row, footer string) {
	idOf := func(target int) string { return controlID(actionPage, tournamentID, target) }
	return ui.PageButtons(pageNumber, len(pages), idOf)
}
