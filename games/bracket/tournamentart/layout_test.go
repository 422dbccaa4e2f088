package tournamentart

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/draw"
)

// recorder is a surface that notes where things are, and measures text as a PNG does.
type recorder struct {
	pool    *draw.Pool
	size    image.Point
	heading string
	labels  []label
	fills   []image.Rectangle
	lines   []image.Rectangle
	cards   map[int]image.Rectangle // by match number
}

func record(pool *draw.Pool, cup tournaments.Tournament, part Part, inFull bool) *recorder {
	r := &recorder{pool: pool, cards: map[int]image.Rectangle{}}
	r.size = part.layout.draw(sheet{surface: r, Tournament: cup, inFull: inFull}, part.Name)
	return r
}

func (r *recorder) fill(area image.Rectangle, _ draw.Colour) { r.fills = append(r.fills, area) }
func (r *recorder) write(l label)                            { r.labels = append(r.labels, l) }
func (r *recorder) title(phrases ...string)                  { r.heading = strings.Join(phrases, "|") }
func (r *recorder) textWidth(text string, size int) int      { return r.pool.TextWidth(text, size) }

func (r *recorder) tick(centre image.Point) {
	r.write(label{text: "✓", box: image.Rectangle{Min: centre, Max: centre}.Inset(-8)})
}

func (r *recorder) link(points ...image.Point) {
	for i, to := range points[1:] {
		r.lines = append(r.lines, image.Rectangle{Min: points[i], Max: to}.Canon().Inset(-1))
	}
}

// beginMatch takes a match's first fill, which is its frame, for its card.
func (r *recorder) beginMatch(number int) (end func()) {
	first := len(r.fills)
	return func() { r.cards[number] = r.fills[first] }
}

// read returns the text in an area, line by line and from left to right.
func (r *recorder) read(area image.Rectangle) string {
	inside := slices.DeleteFunc(slices.Clone(r.labels), func(l label) bool { return !l.box.In(area) })
	position := func(l label) int { return l.anchor().Y*r.size.X + l.box.Min.X }
	slices.SortFunc(inside, func(a, b label) int { return position(a) - position(b) })
	var text strings.Builder
	for i, l := range inside {
		if i > 0 && l.anchor().Y != inside[i-1].anchor().Y {
			text.WriteString(" /")
		}
		text.WriteString(" " + l.text)
	}
	return strings.TrimSpace(text.String())
}

func (r *recorder) readAll() string { return r.read(image.Rectangle{Max: r.size}) }

func (r *recorder) hasName(seed int) bool {
	return slices.ContainsFunc(r.labels, func(l label) bool { return l.seed == seed })
}

// check fails if anything leaves the picture or covers something else, or if any text but a name would be cut.
func (r *recorder) check(inFull bool) error {
	picture := image.Rect(0, titleSpace, r.size.X, r.size.Y)
	if !inFull && (r.size.X != pictureWidth || r.size.Y > 1600) {
		return fmt.Errorf("the size is %v", r.size)
	}
	for _, area := range slices.Concat(r.fills, r.lines) {
		if !area.In(picture) {
			return fmt.Errorf("%v is outside %v", area, picture)
		}
	}
	for i, l := range r.labels {
		isCut := l.text != "✓" && r.textWidth(l.text, l.size) > l.box.Dx()
		if !l.box.In(picture) || isCut && (l.seed == noSeed || inFull || l.box.Dx() < 2*textSize) {
			return fmt.Errorf("%+v does not fit", l)
		}
		if j := slices.IndexFunc(r.labels[:i], func(o label) bool { return o.box.Overlaps(l.box) }); j >= 0 {
			return fmt.Errorf("%+v covers %+v", l, r.labels[j])
		}
	}
	for number, card := range r.cards {
		if slices.ContainsFunc(r.lines, card.Inset(thick+1).Overlaps) {
			return fmt.Errorf("a link crosses match %d", number)
		}
		for other, otherCard := range r.cards {
			if other != number && card.Overlaps(otherCard) {
				return fmt.Errorf("match %d covers match %d", number, other)
			}
		}
	}
	return nil
}

// atEverySize runs a test on tournaments of each format and many sizes, at the start, midway and at the end.
func atEverySize(t *testing.T, test func(*testing.T, tournaments.Tournament)) {
	t.Helper()
	for _, format := range bracket.Formats() {
		for _, entrants := range []int{2, 3, 4, 5, 6, 8, 9, 11, 13, 16, 17, 25, 32, 33, 40, 65, 129, 300, 1024} {
			if entrants > format.MaxEntrants() {
				continue
			}
			t.Run(fmt.Sprint(format, "/", entrants), func(t *testing.T) {
				cup := start(t, format, entrants)
				for _, results := range []int{0, entrants * 3 / 4, entrants * entrants * 2} {
					play(t, cup.Bracket, results)
					test(t, cup)
				}
			})
		}
	}
}

func TestNothingOverlapsOrLeavesThePicture(t *testing.T) {
	pool := new(draw.Pool)
	atEverySize(t, func(t *testing.T, cup tournaments.Tournament) {
		cup.Entrants[0].Name = "Müller-Lovelace, Augusta Wilhelmina"
		b := cup.Bracket
		parts := append(SectionsOf(b), AroundEntrant(b, 1), AroundEntrant(b, b.Entrants()))
		for _, part := range parts {
			if err := record(pool, cup, part, false).check(false); err != nil {
				t.Fatalf("in %q: %v", part.Name, err)
			}
		}
		if len(cup.Entrants) <= 65 {
			must(t, record(pool, cup, whole(cup.Bracket), true).check(true))
		}
	})
}

func TestEveryMatchOfAKnockoutIsInItsSectionAndInThePartAroundIt(t *testing.T) {
	pool := new(draw.Pool)
	atEverySize(t, func(t *testing.T, cup tournaments.Tournament) {
		if cup.Settings.Format.IsLeague() {
			return
		}
		b, sections := cup.Bracket, SectionsOf(cup.Bracket)
		var drawn []*recorder
		for _, section := range sections {
			drawn = append(drawn, record(pool, cup, section, false))
		}
		everything := record(pool, cup, whole(b), true)
		for _, m := range b.Matches() {
			if drawn[sections.Of(m)].cards[m.Number].Empty() || everything.cards[m.Number].Empty() {
				t.Fatalf("%+v is not in section %d, or not in the whole", m, sections.Of(m))
			}
			if b.Finished() && record(pool, cup, AroundMatch(b, m), false).cards[m.Number].Empty() {
				t.Fatalf("%+v is not in the part around it", m)
			}
			for side := range m.Seeds {
				source, found := b.SourceOf(m, side)
				if found && !source.IsLoser && !AroundMatch(b, b.Match(source.Match)).Has(m) {
					t.Fatalf("the part around match %d lacks %+v, where its winner goes", source.Match, m)
				}
			}
		}
	})
}

func TestACloseUpHasTheLatestResultAndNothingOverlaps(t *testing.T) {
	atEverySize(t, func(t *testing.T, cup tournaments.Tournament) {
		if cup.Settings.Format.IsLeague() {
			return
		}
		drawn := &recorder{pool: new(draw.Pool), cards: map[int]image.Rectangle{}}
		wider := sheet{surface: drawn, Tournament: cup, extraWidth: closeUpExtraWidth}
		drawn.size = latestSection(cup.Bracket).layout.draw(wider, "")
		must(t, drawn.check(true))
		for _, m := range cup.Bracket.LatestResults(1) {
			if drawn.cards[m.Number].Empty() {
				t.Fatalf("the close-up lacks %+v", m)
			}
		}
	})
}

func TestEveryEntrantOfALeagueIsInOneSectionAndInThePartAroundThem(t *testing.T) {
	atEverySize(t, func(t *testing.T, cup tournaments.Tournament) {
		if !cup.Settings.Format.IsLeague() {
			return
		}
		var rows []bracket.Standing
		for _, section := range SectionsOf(cup.Bracket) {
			switch table := section.layout.(type) {
			case swissTable:
				rows = append(rows, table.rows...)
			case crossTable:
				rows = append(rows, table.rows...)
			}
		}
		if !slices.Equal(rows, cup.Bracket.Standings()) {
			t.Fatalf("the sections have %v", rows)
		}
		for _, row := range []bracket.Standing{rows[0], rows[len(rows)/2], rows[len(rows)-1]} {
			if !record(new(draw.Pool), cup, AroundEntrant(cup.Bracket, row.Seed), false).hasName(row.Seed) {
				t.Fatalf("seed %d is not in the part around them", row.Seed)
			}
		}
	})
}

// Menus on old messages know a single knockout's sections by number.
func TestASingleKnockoutKeepsItsSections(t *testing.T) {
	sections := SectionsOf(start(t, bracket.Single, 100).Bracket)
	want := []single{{subtree{1, 3}}, {subtree{4, 5}}, {subtree{5, 5}}, {subtree{6, 5}}, {subtree{7, 5}}}
	if !slices.EqualFunc(sections, want, func(p Part, l single) bool { return p.layout == l }) {
		t.Errorf("got %v", sections)
	}
}
