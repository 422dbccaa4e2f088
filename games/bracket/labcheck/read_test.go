package labcheck_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/games/bracket/labcheck"
	"recess/internal/proptest"
)

// pairStyles print a match. The arguments are its two seeds and its number.
func pairStyles() []string {
	return []string{
		"%[1]d\n%[2]d\n", "%[1]d\n%[2]d\n\n", "%[1]d %[2]d\n", "%[1]d\t%[2]d\n", "%[1]d %[2]d ", "%[1]d,%[2]d,",
		"%[1]d vs %[2]d\n", "%[1]dv%[2]d\n", "%[1]d vs. %[2]d\n", "%[1]d-%[2]d ", "%[1]d - %[2]d\n", "%[1]d–%[2]d\n",
		"%[1]d:%[2]d\n", "[%[1]d, %[2]d], ", "(%[1]d, %[2]d)\n",
		"%[1]d.0 %[2]d.0\n", "%[1]d. %[2]d. ", "%03[1]d %03[2]d\n",
		"- #%[1]d plays #%[2]d\n", "Seed %[1]d\nSeed %[2]d\n", "Player %[1]d vs Player %[2]d\n", "P%[1]d v P%[2]d\n",
		"(np.int64(%[1]d), np.int64(%[2]d)), ", "%[1]d Ada\n%[2]d Bob\n", "\x1b[1;32m%[1]d\x1b[0m v %[2]d\n",
		"Match %[3]d: %[1]d vs %[2]d\n", "Match %[3]d: %[1]d vs %[2]d, ", "Game #%[3]d - %[1]d v %[2]d\n",
		"Match %[3]d\n%[1]d\n%[2]d\n", "Match: %[1]d vs %[2]d\n", "Match %[1]d vs %[2]d\n", "M%[3]d %[1]d %[2]d\n",
		"%[3]d. %[1]d v %[2]d\n", "%[3]d) (%[1]d, %[2]d)\n", "%[3]d: %[1]d v %[2]d\n", "Duel %[3]d: %[1]d v %[2]d\n",
		"pairs[%[3]d] = %[1]d, %[2]d\n", "Round 1, match %[3]d: %[1]d v %[2]d\n",
		"Match %[1]d - %[2]d\n", "Pair %[1]d %[2]d\n", "%[1]dth vs %[2]dth\n", "%[3]dth match: %[1]d v %[2]d\n",
		"Player 1: %[1]d, Player 2: %[2]d\n", `{'team1': %[1]d, 'team2': %[2]d}, `,
		`{"match": %[3]d, "a": %[1]d, "b": %[2]d}, `,
	}
}

// headings come before the seeds, and hold the size.
func headings() []string {
	return []string{
		"", "Round 1\n", "```python3\n", "Enter the number of players: SIZE\n", "How many? SIZE\n",
		"Bracket of SIZE:\n", "SIZE\n", "=== SIZE-player bracket ===\n", "$ python3 lab2.py SIZE\n",
		"n = SIZE\n1st round\n", "Lab 3\nSize: SIZE\n\nRound 1:\n",
		"Enter size (2, 4, 8, 16): SIZE\n", "Enter a number between 2 and 64: SIZE\n",
		"Python 3.12.1 (main, Dec 7 2023) on win32\n",
	}
}

func endings() []string {
	return []string{
		"", "\n```", "\nProcess finished with exit code 0", "\nChampion: Seed 1", "\nTook 0.002 seconds", "\nNone\n",
		"\nProcess returned 0 (0x0)   execution time : 0.031 s", "\n[Done] exited with code=0 in 0.123 seconds",
	}
}

func TestAnyOrderIsReadBackHoweverItIsPrinted(t *testing.T) {
	for _, style := range pairStyles() {
		proptest.Check(t, func(t *rapid.T) {
			seeds := rapid.Permutation(order(1<<rapid.IntRange(1, 4).Draw(t, "rounds"))).Draw(t, "seeds")
			heading := rapid.SampledFrom(headings()).Draw(t, "heading")
			output := strings.ReplaceAll(heading, "SIZE", fmt.Sprint(len(seeds)))
			ending := rapid.SampledFrom(endings()).Draw(t, "ending")
			if strings.Contains(style, "Ada") { // among such lines, a remark looks like one more seed
				output, ending = "", ""
			}
			for i := 0; i < len(seeds); i += 2 {
				output += fmt.Sprintf(style, seeds[i], seeds[i+1], i/2+1)
			}
			newline := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "newline")
			output = strings.ReplaceAll(output+ending, "\n", newline)

			reading, err := labcheck.Read(output)
			if err != nil || !slices.Equal(reading.Seeds, seeds) {
				t.Fatalf("read %v, %v from:\n%s", reading.Seeds, err, output)
			}
			if reading.Blanks > 0 || reading.StatedSize > len(seeds) {
				t.Fatalf("read %+v from:\n%s", reading, output)
			}
		})
	}
}

func TestOutputsThatCouldBeReadInTwoWays(t *testing.T) {
	for output, want := range map[string]string{
		"1 8\n2 7\n3 6\n4 5":             "[1 8 2 7 3 6 4 5]",
		"1 7\n2 6\n3 5\n4 4":             "[1 7 2 6 3 5 4 4]",
		"1 1 8\n2 5 4\n3 3 6\n4 7 2":     "[1 8 5 4 3 6 7 2]",
		"0: 1\n1: 4\n2: 3\n3: 2":         "[1 4 3 2]",
		"a[0] = 1\na[1] = 2":             "[1 2]",
		"1 1 4 3 2":                      "[1 1 4 3 2]",
		"4 1 4 3 2":                      "[4 1 4 3 2]",
		"{1: 4, 3: 2}":                   "[1 4 3 2]",
		"[1] 1 4 3 2":                    "[1 4 3 2]",
		"1,128,65,64":                    "[1 128 65 64]",
		"[1, -2, 3, 0]":                  "[1 -2 3 0]",
		"１　４　３　２":                        "[1 4 3 2]",
		"1.000e+00\n2.000e+00":           "[1 2]",
		"Players? 1\n4\n3\n2":            "[1 4 3 2]",
		"Lab 1\n4\n3\n2":                 "[4 3 2]",
		"Players? 2\n1 Ada\n2 Bob":       "[1 2]",
		"(1, 4)\n(3, null)":              "[1 4 3]",
		"1E+00,2E+00":                    "[1 2]",
		"2026-10-05 09:30:00\n1 2":       "[1 2]",
		"1 vs 4\n3 vs None":              "[1 4 3]",
		"[1, 2]\n[1, 4, 3, 2]":           "[1 4 3 2]",
		"1-8 5-4 3-6 7-2\n1-4 3-2\n1-2":  "[1 8 5 4 3 6 7 2]",
		"Size: 4, bracket: [1, 4, 3, 2]": "[1 4 3 2]",
		"bracket(4) -> [1, 4, 3, 2]":     "[1 4 3 2]",
		"4 [1, 4, 3, 2]":                 "[1 4 3 2]",
		"1 4 3 2\n1 2\n1":                "[1 4 3 2]",
		"1 4 2 3\n1 2":                   "[1 4 2 3]",
		"1 8 5 4 3 2":                    "[1 8 5 4 3 2]",
	} {
		reading, err := labcheck.Read(output)
		if got := fmt.Sprint(reading.Seeds); err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", output, got, err, want)
		}
	}
}

func TestAnOutputWithoutWholeSeedsSaysWhy(t *testing.T) {
	huge := strings.Repeat("9", 400)
	for output, want := range map[string]error{
		"":                     labcheck.ErrNoNumbers,
		"one vs two":           labcheck.ErrNoNumbers,
		"Round 1 of 8 players": labcheck.ErrOnlyLabels,
		"1 4 2.5 2":            labcheck.NotWholeError{Place: 3, Text: "2.5"},
		"1 " + huge:            labcheck.NotWholeError{Place: 2, Text: huge, IsHuge: true},
	} {
		if _, err := labcheck.Read(output); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", output, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, output := range []string{"Match 1: 1 vs 4\n2. 3-2", "1 1 4\n2 3 2", "n? 1\n-2\n3.5", "2\n1 2 1 4 3 2"} {
		f.Add(output)
	}
	f.Fuzz(func(t *testing.T, output string) {
		reading, err := labcheck.Read(output)
		if err != nil {
			return
		}
		if len(reading.Seeds) == 0 || reading.Skipped < 0 {
			t.Fatalf("read %+v", reading)
		}
		d := labcheck.Diagnose(reading.Seeds)
		if (d.Cause == labcheck.Correct) != slices.Equal(reading.Seeds, order(len(reading.Seeds))) {
			t.Fatalf("diagnosed %+v", d)
		}
	})
}
