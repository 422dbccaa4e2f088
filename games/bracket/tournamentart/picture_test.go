package tournamentart

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/games/bracket/tournaments"

	"recess/games/bracket"
	"recess/internal/draw"
)

func startedTournament(t *testing.T, entrants int) tournaments.Tournament {
	t.Helper()
	tournament := tournaments.Tournament{Heading: tournaments.Heading{Name: "Cup"}, Entrants: make([]tournaments.Entrant, entrants)}
	for i := range tournament.Entrants {
		tournament.Entrants[i].Name = fmt.Sprint("P", i+1)
	}
	var err error
	tournament.Settings = bracket.Settings{Format: bracket.Single, ThirdPlace: true}
	if tournament.Bracket, err = bracket.Start(tournament.Settings, entrants, bracket.Record{}); err != nil {
		t.Fatal(err)
	}
	return tournament
}

func sizes() []int { return []int{2, 3, 4, 5, 11, 17, 32, 33, 65, 129, 300, 1024} }

func (p Part) holds(m bracket.Match) bool {
	for depth := range p.Rounds {
		if max(m.Number, bracket.Final)>>depth == p.Root {
			return true
		}
	}
	return false
}

func TestEveryMatchIsInItsSectionAndInThePartAroundIt(t *testing.T) {
	for _, entrants := range sizes() {
		tournament := startedTournament(t, entrants)
		for _, m := range tournament.Bracket.Matches() {
			section, around := Section(tournament, SectionOf(tournament, m)), PartAround(tournament, m)
			if !section.holds(m) || !around.holds(m) || !around.holds(tournament.Bracket.Match(m.Number/2)) {
				t.Fatalf("of %d, %+v is shown in %+v and %+v", entrants, m, section, around)
			}
			for _, part := range []Part{section, around} {
				if part.Rounds > legibleRounds || part.Root<<(part.Rounds-1) >= tournament.Bracket.Size() {
					t.Fatalf("of %d, %+v is too deep", entrants, part)
				}
			}
		}
	}
}

func TestNoCardsOverlapOrLeaveThePicture(t *testing.T) {
	for _, entrants := range sizes() {
		tournament := startedTournament(t, entrants)
		parts := []Part{
			Section(tournament, Finals),
			Section(tournament, min(Sections(tournament), 1)),
			PartAround(tournament, tournament.Bracket.Latest(entrants)),
		}
		for _, part := range parts {
			tree := pictureTree(tournament, part)
			var cards []image.Rectangle
			for column := range part.Rounds {
				for index := range 1 << (part.Rounds - 1 - column) {
					cards = append(cards, tree.card(column, index))
				}
			}
			if tree.hasThirdPlace() {
				cards = append(cards, tree.thirdPlaceCard())
			}
			for i, card := range cards {
				framed := card.Inset(-thick)
				drawable := image.Rect(0, titleSpace, pictureWidth, tree.height()-legendSpace)
				if !framed.In(drawable) || slices.ContainsFunc(cards[:i], framed.Overlaps) {
					t.Fatalf("of %d, in %+v: %v among %v", entrants, part, card, cards[:i])
				}
			}
		}
	}
}

// recorder is a surface that notes what is written, and on which line the ticks are.
type recorder struct {
	lines map[int][]string
}

func (recorder) fill(image.Rectangle, draw.Colour) {}

func (r recorder) text(text string, start image.Point, _, _ int, _ draw.Colour) {
	r.lines[start.Y] = append(r.lines[start.Y], text)
}

func (recorder) match(int) func() { return func() {} }

func (r recorder) name(_ int, name string, start image.Point, _, _ int, colour draw.Colour) {
	r.text(name, start, 0, 0, colour)
}

func (r recorder) tick(centre image.Point, colour draw.Colour) { r.text("✓", centre, 0, 0, colour) }

func TestACardHasTheSeedsAndMarksTheWinnerAndAForfeit(t *testing.T) {
	tournament := startedTournament(t, 4)
	if tournament.Bracket.Report(bracket.Step{Match: tournament.MatchOf(4), Seed: 4}) != nil || tournament.Bracket.Forfeit(2) != nil {
		t.Fatal("could not play")
	}
	tree, drawn := pictureTree(tournament, Whole(tournament)), recorder{map[int][]string{}}
	tree.surface = drawn
	tree.draw()
	var got []string
	for _, card := range []image.Rectangle{tree.card(0, 0), tree.card(0, 1)} {
		got = slices.Concat(got, drawn.lines[card.Min.Y+slotHeight/2], drawn.lines[card.Max.Y-slotHeight/2])
	}
	if want := "[1 P1 ✓ 4 P4 ✓ 3 P3 FF 2 P2]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestSeedsTellApartNamesThatTheFontLacks(t *testing.T) {
	tournament, pool := startedTournament(t, 1024), new(draw.Pool)
	for i := range tournament.Entrants {
		tournament.Entrants[i].Name = "李雷"
	}
	var pictures [2][]byte
	for i := range pictures {
		data, err := PNG(pool, tournament, Part{Root: 128 + i, Rounds: 3})
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		pictures[i] = picture.(*image.Paletted).Pix
	}
	if bytes.Equal(pictures[0], pictures[1]) {
		t.Error("two parts of one section look the same")
	}
	tree := pictureTree(tournament, Section(tournament, 1))
	for seed := range tournament.Entrants {
		if text := strconv.Itoa(seed + 1); pool.Truncate(text, textSize, tree.seedWidth) != text {
			t.Fatalf("seed %s is cut", text)
		}
	}
}

func TestALongNameStaysInsideItsCard(t *testing.T) {
	tournament, pool := startedTournament(t, 8), new(draw.Pool)
	var pictures [2][]byte
	for i := range pictures {
		tournament.Entrants[0].Name = strings.Repeat("W", 20+20*i)
		var err error
		if pictures[i], err = PNG(pool, tournament, Whole(tournament)); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(pictures[0], pictures[1]) {
		t.Error("the end of a long name is drawn")
	}
}
