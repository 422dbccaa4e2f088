package tournamentart

import (
	"fmt"
	"html"
	"slices"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// At a legible size, a projector's panel is closeUpExtraWidth wider than a PNG, and as tall as a tree of screenRounds.
const closeUpExtraWidth, screenRounds = 198, 4

// CloseUp draws the section of a knockout that has its latest result, as an SVG for a web page.
// It is as compact as a PNG. In the whole tree, the cards of the late rounds are screens apart.
func CloseUp(t tournaments.Tournament) []byte {
	body, part := new(closeUpSurface), latestSection(t.Bracket)
	size := part.layout.draw(sheet{surface: body, Tournament: t, extraWidth: closeUpExtraWidth}, part.Name)
	return body.document(size)
}

// latestSection prefers the last rounds to any other section. Before any result, it is where the top seed starts.
func latestSection(b *bracket.Tournament) Part {
	m := b.MatchesOf(1)[0]
	if latest := b.LatestResults(1); len(latest) > 0 {
		m = latest[0]
	}
	sections := SectionsOf(b)
	switch format, rounds := b.Settings().Format, treeRounds(b); {
	case format == bracket.Double && rounds > fewRounds:
		sections = slices.Insert(sections, 0, doubleLastRounds(b.LosersRounds()))
	case format == bracket.Single && rounds > screenRounds:
		sections = slices.Insert(sections, 0, singleLastRounds(screenRounds))
	}
	return sections[slices.IndexFunc(sections, func(p Part) bool { return p.Has(m) })]
}

// closeUpSurface writes names as HTML paragraphs, so that the page's style sheet can cut those that are too long.
type closeUpSurface struct{ svgSurface }

func (v *closeUpSurface) write(l label) {
	if l.seed == noSeed {
		v.svgSurface.write(l)
		return
	}
	fmt.Fprintf(v, `<foreignObject data-seed="%d" x="%d" y="%d" width="%d" height="%d" color="%s">`,
		l.seed, l.box.Min.X, l.box.Min.Y, l.box.Dx(), l.box.Dy(), l.colour.Hex())
	fmt.Fprintf(v, `<p xmlns="http://www.w3.org/1999/xhtml" dir="auto">%s</p></foreignObject>`,
		html.EscapeString(l.text))
}
