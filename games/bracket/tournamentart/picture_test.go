package tournamentart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/draw"
)

// report gives an entrant's next match a result, which is a draw if the score is level.
func report(t *testing.T, cup tournaments.Tournament, seed int, score bracket.Score) {
	t.Helper()
	isDraw := score != "" && score.Check(true) == nil
	match := cup.Bracket.Latest(seed).Number
	must(t, cup.Bracket.Report(bracket.Step{Match: match, Seed: seed, Score: score, Draw: isDraw}))
}

func firstSection(cup tournaments.Tournament) *recorder {
	return record(new(draw.Pool), cup, SectionsOf(cup.Bracket)[0], false)
}

func wantText(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, text := range wanted {
		if !strings.Contains(got, text) {
			t.Errorf("%q is not in %q", text, got)
		}
	}
}

func TestACardHasSeedsAndScoresAndMarksTheWinnerAndAForfeit(t *testing.T) {
	cup := start(t, bracket.Single, 4)
	report(t, cup, 4, "21–15")
	must(t, cup.Bracket.Forfeit(2))
	drawn := firstSection(cup)
	wantText(t, drawn.read(drawn.cards[2]), "1 P1 15 / 4 P4 21 ✓")
	wantText(t, drawn.read(drawn.cards[3]), "3 P3 ✓ / 2 P2 FF")
}

func TestTheLastRoundsOfASingleKnockoutNameTheirSections(t *testing.T) {
	drawn := firstSection(start(t, bracket.Single, 300))
	wantText(t, drawn.read(drawn.cards[15]), "from section 15 / from section 16")
}

func TestADoubleKnockoutSaysWhereEntrantsComeFromAndHidesTheLosersByes(t *testing.T) {
	cup := start(t, bracket.Double, 5)
	drawn := firstSection(cup)
	wantText(t, drawn.readAll(), "Quarter-final Semi-final Final", "Losers' round 1 Losers' round 2 Losers' final",
		"loser of 5 v 4", "loser of 3 v 2", "loser of semi-final", "loser of winners' final",
		"from winners' final only if the unbeaten / from losers' final entrant loses")
	const winnersCards, losersCards, finalCards = 7, 3, 1
	if len(drawn.cards) != winnersCards+losersCards+finalCards {
		t.Errorf("the cards are %v", drawn.cards)
	}
}

func TestAReplayedGrandFinalHasItsOwnCard(t *testing.T) {
	cup := start(t, bracket.Double, 2)
	report(t, cup, 1, "")
	report(t, cup, 2, "")
	if drawn := firstSection(cup); drawn.heading != "Cup" || strings.Contains(drawn.readAll(), "only if") {
		t.Errorf("before the replay, got %q and %q", drawn.heading, drawn.readAll())
	}
	report(t, cup, 2, "2–0")
	drawn := firstSection(cup)
	wantText(t, drawn.read(drawn.cards[cup.Bracket.GrandFinals()[1].Number]), "1 P1 0 / 2 P2 2 ✓")
	wantText(t, drawn.heading, "Champion: #2 |P2| · |Cup")
}

func TestACrossTableIsInTheOrderOfTheStandings(t *testing.T) {
	cup := start(t, bracket.RoundRobin, 4)
	report(t, cup, 4, "3–1")
	report(t, cup, 2, "999999–999999")
	must(t, cup.Bracket.Forfeit(1))
	wantText(t, firstSection(cup).readAll(),
		"Pts TB 2 3 4 1 / 1st 2 P2 1½ ½ ½ 1 / 1st 3 P3 1½ ½ ½ 1 / 3rd 4 P4 1 0 3–1 / 4th 1 P1 WD 0 0 F F 1–3 /")
}

func TestSwissStandingsHaveEachEntrantsMatch(t *testing.T) {
	cup := start(t, bracket.Swiss, 9)
	wantText(t, firstSection(cup).readAll(), "Round 1 of 4", "– 9 P9 1 0 has the bye", "– 1 P1 0 0 plays 5 P5 /")
	report(t, cup, 5, "3–1")
	report(t, cup, 2, "2–2")
	must(t, cup.Bracket.Forfeit(3))
	wantText(t, firstSection(cup).readAll(), "1st 5 P5 1 0 beat 1 P1 3–1 /", "1 P1 0 1 lost to 5 P5 1–3 /",
		"4th 6 P6 ½ ½ drew 2 P2 2–2 /", "7 P7 1 0 beat 3 P3 FF /", "3 P3 WD 0 1 FF to 7 P7 /")
}

func TestSwissStandingsShowALateEntrantAndAMatchThatIsOpenAgain(t *testing.T) {
	cup := start(t, bracket.Swiss, 8)
	for _, seed := range []int{1, 2, 3, 4, 1} {
		report(t, cup, seed, "")
	}
	undone, _ := cup.Bracket.Without(cup.Bracket.Steps()[3])
	cup.Entrants = append(cup.Entrants, tournaments.Entrant{Name: "Late"})
	var err error
	cup.Bracket, err = bracket.Start(undone.Settings(), len(cup.Entrants), undone.Record())
	must(t, err)
	drawn := record(new(draw.Pool), cup, AroundEntrant(cup.Bracket, 9), false)
	must(t, drawn.check(false))
	wantText(t, drawn.readAll(), "Round 2 of 3", "4 P4 0 0 plays 8 P8 round 1 / plays", "9 Late 0 0 plays in round 3")
}

func TestTheEndOfALongNameIsNotDrawn(t *testing.T) {
	for _, format := range bracket.Formats() {
		cup := start(t, format, 8)
		var pictures [3][]byte
		for i, name := range []string{strings.Repeat("W", 20), strings.Repeat("W", 40), "W"} {
			cup.Entrants[0].Name = name
			var err error
			pictures[i], err = PNG(new(draw.Pool), cup, whole(cup.Bracket))
			must(t, err)
		}
		if !bytes.Equal(pictures[0], pictures[1]) || bytes.Equal(pictures[0], pictures[2]) {
			t.Errorf("%s does not draw just the start of a name", format)
		}
	}
}

type svgText struct {
	Seed int    `xml:"data-seed,attr"`
	Text string `xml:",chardata"`
}

type svgCard struct {
	Match int       `xml:"data-match,attr"`
	Texts []svgText `xml:"text"`
}

func TestTheSVGMarksMatchesAndNamesAndKeepsNamesAsText(t *testing.T) {
	const name = `</text><b a="&"> שרה`
	for _, format := range bracket.Formats() {
		cup := start(t, format, 4)
		cup.Name, cup.Entrants[3].Name = name, name
		var svg struct {
			Texts []svgText `xml:"text"`
			Cards []svgCard `xml:"g"`
		}
		must(t, xml.Unmarshal(SVG(cup), &svg))
		wantText(t, svg.Texts[0].Text, "\u2068"+name+"\u2069")
		texts := svg.Texts
		if !format.IsLeague() {
			texts = svg.Cards[slices.IndexFunc(svg.Cards, func(c svgCard) bool { return c.Match == 2 })].Texts
		}
		if !slices.Contains(texts, svgText{Seed: 4, Text: name}) {
			t.Errorf("%s has %v", format, texts)
		}
	}
}

func TestACloseUpKeepsNamesAsText(t *testing.T) {
	const name = `</p><b a="&"> שרה`
	cup := start(t, bracket.Single, 2)
	cup.Entrants[1].Name = name
	var svg struct {
		Names []string `xml:"g>foreignObject>p"`
	}
	must(t, xml.Unmarshal(CloseUp(cup), &svg))
	if !slices.Equal(svg.Names, []string{"P1", name}) {
		t.Errorf("got %q", svg.Names)
	}
}

// BenchmarkPictures draws the largest tournament of each format, midway through. Half the names need a host's font.
func BenchmarkPictures(b *testing.B) {
	pool := new(draw.Pool)
	for _, format := range bracket.Formats() {
		cup := start(b, format, format.MaxEntrants())
		for i := range cup.Entrants {
			cup.Entrants[i].Name = fmt.Sprint([]string{"Müller-Lovelace, Augusta ", "李小龙 "}[i%2], i+1)
		}
		play(b, cup.Bracket, len(cup.Bracket.Matches())*3/4)
		if format == bracket.Swiss {
			play(b, cup.Bracket, 2500)
		}
		latest := cup.Bracket.LatestResults(1)[0]
		measurePNG := func(name string, part func() Part) {
			b.Run(fmt.Sprint(format, "/", name), func(b *testing.B) {
				for b.Loop() {
					_, err := PNG(pool, cup, part())
					must(b, err)
				}
			})
		}
		measurePNG("result", func() Part { return AroundMatch(cup.Bracket, latest) })
		measurePNG("section", func() Part { return SectionsOf(cup.Bracket)[1] })
		b.Run(fmt.Sprint(format, "/svg"), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(SVG(cup))/1024), "KiB")
			}
		})
	}
}
