package nonogram

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
)

func TestHintsAloneSolveAPuzzleFromAnyMess(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g := NewGame(anyPuzzle(t, 14))
		for range rapid.IntRange(0, 6).Draw(t, "moves") {
			g, _ = g.Play(anyMove(t, g.Puzzle.Size()))
		}
		for hints := 1; !g.Solved(); hints++ {
			wrong := slices.ContainsFunc(slices.Collect(g.Black.Cells()), func(c Cell) bool {
				return g.At(c) == Fill && !g.Puzzle.Goal.Has(c) || g.At(c) == Cross && g.Puzzle.Goal.Has(c)
			})
			g, _ = g.AskHint()
			hint := *g.Hint
			if strings.Contains(hint.Text, "is wrong") != wrong || !wrong && hint.Line == nil || g.Hints != hints {
				t.Fatalf("hint %d is %+v, with a wrong cell: %v", g.Hints, hint, wrong)
			}
			if g, _ = g.Play(hint.Move); g.Hint != nil {
				t.Fatalf("%+v was followed, and is still open", hint)
			}
		}
	})
}

func TestHintsSolveTheLargestPuzzleAndOneThatNeedsGuessing(t *testing.T) {
	for _, p := range []Puzzle{mustGenerate(t, Size{30, 30}, 1), guessingPuzzle(t)} {
		g, guesses := NewGame(p), 0
		for !g.Solved() && g.Hints < p.Size().Area() {
			if g, _ = g.AskHint(); strings.Contains(g.Hint.Text, "is wrong") {
				t.Fatalf("a hint led to this: %s", g.Hint.Text)
			}
			guesses += strings.Count(g.Hint.Text, "trial and error")
			g, _ = g.Play(g.Hint.Move)
		}
		if !g.Solved() || (guesses > 0) != (p.Grade() == Guessing) {
			t.Errorf("%v, %s: solved %v, with %d guesses", p.Size(), p.Grade(), g.Solved(), guesses)
		}
	}
}

func TestAHintStaysUntilItIsFollowedAndIsCountedOnce(t *testing.T) {
	ask := func(g Game, hints int, text string) Game {
		t.Helper()
		if g, _ = g.AskHint(); g.Hints != hints || g.Hint.Text != text {
			t.Fatalf("hint %d is %q", g.Hints, g.Hint.Text)
		}
		return g
	}
	const first = "Row 1: a run of 4 in 4 cells always covers A1 to D1."
	g := ask(ask(gameOf(t, "1111", "0100", "0100"), 1, first), 1, first)
	if g = play(t, g, Fill, "A1"); g.Hint == nil {
		t.Fatal("the hint went before it was followed")
	}
	g = play(t, play(t, g, Fill, "A2"), Cross, "B3")
	g = ask(g, 2, "A2 is wrong: you filled it, but it is white. It is one of 2 wrong cells.")
	if g = play(t, g, Cross, "A2"); g.Hint != nil {
		t.Fatal("the hint outlived the mistake")
	}
	if g, _ = ask(g, 3, "B3 is wrong: you crossed it, but it is black.").Undo(); g.Hint != nil {
		t.Fatal("the hint outlived an undo")
	}
}

func TestAHintGoesWhenAMarkThatItRestsOnDoes(t *testing.T) {
	g := NewGame(mustGenerate(t, Size{10, 10}, 1))
	for g, _ = g.AskHint(); !strings.Contains(g.Hint.Text, "your filled"); g, _ = g.AskHint() {
		g, _ = g.Play(g.Hint.Move)
	}
	line, own := *g.Hint.Line, g.Hint.Move.Fill[0].String()
	for c := range g.Black.Cells() {
		inLine := c == line.Cell(c.X) || c == line.Cell(c.Y)
		if after := play(t, g, Clear, c.String()); (after.Hint == nil) != (inLine && g.At(c) != Clear) {
			t.Errorf("after clearing %v, %q has become %v", c, g.Hint.Text, after.Hint)
		}
	}
	if play(t, play(t, g, Cross, own), Clear, own).Hint == nil {
		t.Error("a slip on one of its own cells ended the hint")
	}
	if g, _ = play(t, g, Fill, "A1:J10").AskHint(); play(t, g, Clear, "A10-J10").Hint != nil {
		t.Errorf("%q outlived its count", g.Hint.Text)
	}
}

func TestEachReason(t *testing.T) {
	for _, c := range []struct {
		clue        Clue
		marks, want string
	}{
		{Clue{7}, "..........", "a run of 7 in 10 cells always covers D3 to G3"},
		{Clue{3, 1}, ".....", "the runs 3 and 1, with one white cell between each and the next, " +
			"need all 5 cells, so they cover A3 to C3 and E3"},
		{Clue{2, 1}, ".....", "the run of 2 must leave room for the rest of the clue, " +
			"so it lies within A3 to C3. A run of 2 in those 3 cells always covers B3"},
		{Clue{2}, "..00.", "the run of 2 must avoid your crosses, so it can only be A3 and B3"},
		{Clue{3, 3}, "1........1", "the 1st run of 3 must include your filled A3, so it can only be A3 to C3"},
		{Clue{2}, "..01.", "the run of 2 must include your filled D3 and avoid your crosses, " +
			"so it can only be D3 and E3"},
		{Clue{2, 3}, "..01......", "the runs 2 and 3 can fit round your marks in several ways, " +
			"and every one of them covers E3"},
		{Clue{}, "...", "its clue is 0, which leaves A3 to C3 white"},
		{Clue{1, 1}, "1.1..", "its clue, 1 1, is all filled in, which leaves B3, D3 and E3 white"},
		{Clue{1, 1}, "....1", "no run that can cover E3 is longer than 1, " +
			"so that one is complete, which leaves D3 white"},
		{Clue{4}, ".111.000..", "its shortest run is 4, and your crosses leave no room for that at I3 and J3"},
		{Clue{3}, ".11..", "the run of 3 must include your filled B3 and C3, " +
			"so it lies within A3 to D3, which leaves E3 white"},
	} {
		if got, _ := findStep(Line{Row, 2}, c.clue, len(c.marks), knownOf(c.marks)); got.reason != c.want {
			t.Errorf("%v in %s:\n got %s\nwant %s", c.clue, c.marks, got.reason, c.want)
		}
	}
}

// This test reads each reason as a player would, and checks its claims against every arrangement of the line.
func TestEveryClaimOfAReasonIsTrue(t *testing.T) {
	const length = 7
	const cells = `((?:[A-G]1(?: to | and |, )?)*[A-G]1)`
	const verbs = `(covers?|leaves|none of them covers|for that at|lies within|only be|your filled|start before)`
	claim := regexp.MustCompile(verbs + " " + cells)
	subject := regexp.MustCompile(`^the (?:(\d)\w\w )?run of (\d)`)

	clues := map[string]Clue{}
	for _, line := range everyLine("01", length) {
		clues[runsIn(line).String()] = runsIn(line)
	}
	for _, marks := range everyLine("01.", length) {
		for _, clue := range clues {
			all := arrangements(clue, marks)
			if len(all) == 0 {
				continue
			}
			sure := knownOf(commonCells(all))
			s, found := findStep(Line{Row, 0}, clue, length, knownOf(marks))
			holds := found == (commonCells(all) != marks) &&
				s.deduced.black.without(sure.black).isEmpty() &&
				s.deduced.white.without(sure.white).isEmpty() &&
				s.deduced.settled().and(knownOf(marks).settled()).isEmpty()

			var named bitSet
			for _, said := range claim.FindAllStringSubmatch(s.reason, -1) {
				listed, _ := ParseCells(said[2], Size{length, 1})
				var these bitSet
				for _, c := range listed {
					these = these.or(bit(c.X))
				}
				named = named.or(these)
				switch said[1] {
				case "cover", "covers":
					holds = holds && these.without(sure.black).isEmpty()
				case "leaves", "none of them covers", "for that at":
					holds = holds && these.without(sure.white).isEmpty()
				default:
					index := indexOfRun(clue, subject.FindStringSubmatch(s.reason))
					for _, line := range all {
						holds = holds && isTrueOfRun(line, index, said[1], these)
					}
				}
			}
			if !holds || !s.deduced.settled().without(named).isEmpty() {
				t.Fatalf("%v in %s fits as %q, but the step is %+v", clue, marks, all, s)
			}
		}
	}
}

// indexOfRun finds "the 2nd run of 3", given those two numbers.
func indexOfRun(clue Clue, match []string) int {
	place, _ := strconv.Atoi(match[1])
	return slices.IndexFunc(clue, func(run int) bool {
		if strconv.Itoa(run) == match[2] {
			place--
			return place <= 0
		}
		return false
	})
}

// isTrueOfRun checks a claim about where the run at an index lies in one arrangement.
func isTrueOfRun(line string, index int, claim string, cells bitSet) bool {
	var runs []bitSet
	for start, end := range knownOf(line).black.runs() {
		runs = append(runs, span(start, end))
	}
	switch claim {
	case "lies within":
		return runs[index].without(cells).isEmpty()
	case "your filled":
		return cells.without(runs[index]).isEmpty()
	case "start before":
		return runs[index+1].first() >= cells.first()
	}
	return runs[index] == cells
}
