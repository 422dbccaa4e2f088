package tournamentart

import (
	"fmt"
	"image"
	"slices"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/draw"
	"recess/internal/words"
)

const (
	// The rows in a section. A cross table of over 16 wraps its columns, and so has each row twice.
	swissRows, crossTableRows = 32, 16
	// fewRows is how many rows a small picture has, unless it can be a whole table of crossTableRows.
	fewRows = 7

	rowHeight      = 36
	pointsWidth    = 52
	tieBreakWidth  = 62
	withdrawnWidth = 40

	// noSeed is the focus of a picture that is about nobody in particular.
	noSeed = 0
)

// standings is some rows of a league's table. It draws the columns that both leagues begin with.
type standings struct {
	all, rows []bracket.Standing
	// focus is the seed whose row is pointed out.
	focus int
	// hasPlaces is false until the first result, since all that tells entrants apart before it is a bye.
	hasPlaces bool
}

// leagueSections cuts the standings into ranges of about the same length.
func leagueSections(b *bracket.Tournament) (sections Sections) {
	all, most := b.Standings(), swissRows
	if b.Settings().Format == bracket.RoundRobin {
		most = crossTableRows
	}
	count := (len(all) + most - 1) / most
	for i := range count {
		sections = append(sections, leaguePart(b, all, i*len(all)/count, (i+1)*len(all)/count, noSeed))
	}
	return sections
}

// leagueAround returns the rows around an entrant's, or the first rows for noSeed.
func leagueAround(b *bracket.Tournament, seed int) Part {
	all := b.Standings()
	if len(all) <= crossTableRows {
		return leaguePart(b, all, 0, len(all), seed)
	}
	row := slices.IndexFunc(all, func(s bracket.Standing) bool { return s.Seed == seed })
	first := min(max(row-fewRows/2, 0), len(all)-fewRows)
	return leaguePart(b, all, first, first+fewRows, seed)
}

func leaguePart(b *bracket.Tournament, all []bracket.Standing, first, end, focus int) Part {
	shown := standings{all: all, rows: all[first:end], focus: focus, hasPlaces: len(b.LatestResults(1)) > 0}
	part := Part{layout: swissTable{shown}}
	if b.Settings().Format == bracket.RoundRobin {
		part.layout = crossTable{shown}
	}
	if len(shown.rows) < len(all) {
		part.Name = fmt.Sprintf("Standings %s–%s of %s",
			words.Commas(first+1), words.Commas(end), words.Commas(len(all)))
	}
	return part
}

func (l standings) has(m bracket.Match) bool {
	return slices.ContainsFunc(l.rows, func(row bracket.Standing) bool { return m.Has(row.Seed) })
}

func (l standings) drawTitle(s sheet, partName string) {
	var champions []int
	if s.Bracket.Finished() && l.rows[0].Seed == l.all[0].Seed && !l.all[0].IsShared {
		champions = []int{l.all[0].Seed}
	}
	s.drawTitle(partName, champions)
}

// placeWidth is the room for a place, which is written as in "12th" so that it is not taken for a seed.
func placeWidth(s sheet) int { return s.countWidth() + 24 }

// fullWidth is the room in which drawRow cuts no name.
func (standings) fullWidth(s sheet) int {
	return placeWidth(s) + padding + s.fullEntrantWidth() + withdrawnWidth + pointsWidth + tieBreakWidth
}

func (standings) drawHeadings(s sheet, area image.Rectangle) {
	s.note("TB", cutRight(&area, tieBreakWidth), alignCentre)
	s.note("Pts", cutRight(&area, pointsWidth), alignCentre)
	s.note("Place, seed, name", area, alignLeft)
}

// drawRow draws an entrant's place, name, points and tie-break, with a frame if they are the focus.
func (l standings) drawRow(s sheet, row bracket.Standing, area image.Rectangle) {
	if row.Seed == l.focus {
		s.drawBox(area.Inset(thin), thin, draw.Ink, draw.Shade)
	}
	s.note(row.TieBreak.String(), cutRight(&area, tieBreakWidth), alignCentre)
	points := cutRight(&area, pointsWidth)
	s.write(label{text: row.Points.String(), box: points, size: textSize, colour: draw.Ink, align: alignCentre})
	cutLeft(&area, padding)
	place := "–"
	if l.hasPlaces {
		place = words.Ordinal(row.Place)
	}
	s.note(place, cutLeft(&area, placeWidth(s)), alignLeft)
	ink := draw.Ink
	if s.Bracket.Withdrew(row.Seed) {
		s.drawMark(withdrawnMark, cutRight(&area, withdrawnWidth))
		ink = draw.Muted
	}
	s.drawEntrant(row.Seed, area, ink)
}

// drawRule draws the line over a row.
func (s sheet) drawRule(top, width int) { s.fill(boxAt(margin, top, width-2*margin, 1), draw.Rule) }

// leagueKeys is the line of the legend that explains a league's marks.
func leagueKeys(forfeit string) []key {
	return []key{{openMark, "ready to play"}, {forfeit, "forfeited"}, {withdrawnMark, "withdrew"}}
}

func (s sheet) tieBreakKeys() []key {
	return []key{{meaning: "TB is the tie-break: " + tournaments.TieBreakMeaning(s.Settings.Format)}}
}
