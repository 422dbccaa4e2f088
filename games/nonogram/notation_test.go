package nonogram

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestColumnsAreLetteredAsInASpreadsheet(t *testing.T) {
	for index, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 27: "AB", 51: "AZ", 52: "BA", 99: "CV"} {
		cells, err := ParseCells(want+"100", Size{MaxSide, MaxSide})
		if err != nil {
			t.Fatal(err)
		}
		if got := (Line{Column, index}).Label(); got != want || cells[0] != (Cell{index, 99}) {
			t.Errorf("column %d is %s, and %s is read as %v", index, got, want, cells)
		}
	}
}

func TestParseSize(t *testing.T) {
	for want, forms := range map[Size][]string{
		{10, 10}: {"10", "10x10", "10 X 10", " 10 ", "１０ｘ１０", "10*10", "010"},
		{5, 20}:  {"5×20", "5 by 20", "5 BY 20", "5by20", "5\u00a0x\u00a020", "5 ✖️ 20", "5х20", "\u200e5x20"},
	} {
		for _, typed := range forms {
			if got, ok := ParseSize(typed); got != want || !ok {
				t.Errorf("%q gives %v, %v", typed, got, ok)
			}
		}
	}
	for _, typed := range []string{"", "ten", "10x", "x10", "5x5x5", "-5", "+5", "5.5", "1 0", "1e1", "5x-5"} {
		if got, ok := ParseSize(typed); ok {
			t.Errorf("%q gives %v", typed, got)
		}
	}
}

func TestParseCells(t *testing.T) {
	for want, forms := range map[string][]string{
		"A1 B2-B3 C3-E3 B4-B5": {
			"A1 b2-B5, C3:E3",
			"e3 - c3;B5 to B2 and a1.",
			"A1\nB2–B5\tC3..E3",
			"`Ａ１，B2—B5 C3…E3`",
			"A1 A1 B2-B5 B3-E3\u200b",
		},
		"B2-C2 B3-C3": {"B2:C3", "C2:B3", "b3-c2"},
		"":            {"", " , "},
	} {
		for _, typed := range forms {
			got, err := ParseCells(typed, Size{5, 5})
			if err != nil {
				t.Fatalf("%q: %v", typed, err)
			}
			if got.String() != want {
				t.Errorf("%q gives %q, want %q", typed, got, want)
			}
		}
	}
	for typed, word := range map[string]string{
		"A1 F1 B2": "F1", "A6": "A6", "A0": "A0", "A1-A9": "A9",
		"1A": "1A", "A": "A", "7": "7", "A1-5": "5", "A1B2": "A1B2", "Ä1": "Ä1", "@1": "@1", "[1": "[1",
		"A1-": "A1-", "-A1": "-", "A1-B1-C1": "-",
		"A99999999999999999999": "A99999999999999999999",
		"AAAAAAAAAAAAAAAAAAAA1": "AAAAAAAAAAAAAAAAAAAA1",
	} {
		got, err := ParseCells(typed, Size{5, 5})
		if typo, ok := errors.AsType[*TypoError](err); !ok || typo.Word != word || got != nil {
			t.Errorf("%q gives %q, %v; want it to name %q", typed, got, err, word)
		}
	}
}

func FuzzParseCells(f *testing.F) {
	for _, typed := range []string{"A1 b2-B5, C3:E3", "aa10 to AB12.", "A1..", "CV100:A1", "é9-\xff"} {
		f.Add(typed, uint8(29), uint8(11))
	}
	f.Fuzz(func(t *testing.T, typed string, width, height uint8) {
		size := Size{1 + int(width)%MaxSide, 1 + int(height)%MaxSide}
		ParseSize(typed) // ParseSize must not panic either
		cells, err := ParseCells(typed, size)
		if err != nil {
			typo, ok := errors.AsType[*TypoError](err)
			if !ok || typo.Word == "" || cells != nil || strings.ContainsAny(typo.Word, " \n") {
				t.Fatalf("got %v, %v", cells, err)
			}
			return
		}
		for _, written := range []string{cells.String(), strings.Join(cells.formatRanges(" to ", 3), " and ")} {
			again, err := ParseCells(written, size)
			if err != nil {
				t.Fatalf("%q: %v", written, err)
			}
			if !slices.Equal(again, cells) {
				t.Fatalf("%q came back as %v", written, again)
			}
		}
	})
}
