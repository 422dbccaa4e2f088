package bracketcmd_test

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"recess/bot/bottest"
	"recess/games/bracket"
)

func newStudent(t *testing.T) bottest.Member {
	t.Helper()
	return bottest.New(t, bottest.Options{}).Student(1)
}

func TestSmallBracketsAreListedInTheFixedOrder(t *testing.T) {
	student := newStudent(t)
	for size, want := range map[int]string{
		2:  "1\n2",
		4:  "1\n4\n\n3\n2",
		8:  "1\n8\n\n5\n4\n\n3\n6\n\n7\n2",
		16: "1\n16\n\n9\n8\n\n5\n12\n\n13\n4\n\n3\n14\n\n11\n6\n\n7\n10\n\n15\n2",
	} {
		view := student.Type(fmt.Sprint("/bracket ", size)).IsPublic().Offers("Another", "Explain", "Check mine")
		if got := view.Code(); got != want {
			t.Errorf("size %d:\n%s", size, got)
		}
	}
}

func TestEachSizeComesAsCodeFileOrPicture(t *testing.T) {
	student := newStudent(t)
	for size := 2; size <= 65536; size *= 2 {
		seeds, _ := bracket.Order(size)
		var pairs []string
		for pair := range slices.Chunk(seeds, 2) {
			pairs = append(pairs, fmt.Sprintf("%d\n%d", pair[0], pair[1]))
		}
		want := strings.Join(pairs, "\n\n")

		view := student.Type(fmt.Sprint("/bracket ", size))
		switch {
		case size >= 512:
			if view.Code() != "" || len(view.Files) != 1 {
				t.Fatalf("size %d: want one file and no code block", size)
			}
			if file := view.Files[0]; !strings.HasSuffix(file.Name, ".txt") || string(file.Data) != want+"\n" {
				t.Errorf("size %d: want the list as a text file", size)
			}
		case view.Code() != want:
			t.Errorf("size %d: wrong code block", size)
		case size > 64:
			if len(view.Files) != 0 {
				t.Errorf("size %d: want no file", size)
			}
		default:
			picture, err := png.Decode(bytes.NewReader(view.Files[0].Data))
			if err != nil {
				t.Fatal(err)
			}
			if picture.Bounds().Dy() < 16*size || view.Embeds[0].Image == nil || view.Files[0].Description == "" {
				t.Errorf("size %d: want a described picture in the embed, with a row for each pair", size)
			}
		}
		for line := range strings.SplitSeq(student.Press(view, "Explain").Code(), "\n") {
			if utf8.RuneCountInString(line) > 32 {
				t.Errorf("size %d: Explain is over 32 columns: %q", size, line)
			}
		}
	}
}

func TestABadSizeGetsAPrivateReasonWithTheNearestSizes(t *testing.T) {
	student := newStudent(t)
	for size, want := range map[string][]string{
		"0":                {"too small", "**2** and **4**"},
		"1":                {"too small", "**2** and **4**"},
		"-8":               {"too small", "**2** and **4**"},
		"28":               {"not a power of two", "**16** and **32**"},
		"65535":            {"not a power of two", "**32,768** and **65,536**"},
		"131072":           {"too large", "**32,768** and **65,536**"},
		"9007199254740991": {"too large", "**65,536**"},
	} {
		refusal := student.Type("/bracket " + size).IsPrivate().Shows(want...).Offers("Try again")
		if got := student.Press(refusal, "Try again").Modal.Fields[0].Value; got != size {
			t.Errorf("the field holds %q, want %q", got, size)
		}
	}
}

func TestTheModalReadsSizesAsPeopleTypeThem(t *testing.T) {
	student := newStudent(t)
	modal := student.Press(student.Type("/bracket 28"), "Try again")
	for want, entries := range map[string][]string{
		"64": {
			" 64 ", "2^6", "2 ^ 6", "2**6", "4^3", "+64", "064", "64.0", "64.00", "６４", "64\u200b",
		},
		"1,024": {
			"1,024", "1.024", "１．０２４", "1'024", "1’024", "1,024.00", "1 024", "1\u202f024", "1_024", "2^10",
		},
		"65,536": {"65,536", "65.536", "2^16"},
	} {
		for _, entry := range entries {
			student.Submit(modal, entry).IsPublic().Shows("Bracket of " + want + "\n")
		}
	}
}

func TestARefusedEntryComesBackInTheModal(t *testing.T) {
	student := newStudent(t)
	modal := student.Press(student.Type("/bracket 28"), "Try again")
	for entry, want := range map[string]string{
		"eight":                 "can't read “eight” as a number. Type a power of two from 2 to 65,536",
		"6.5":                   "not a whole number. The nearest valid sizes are **4** and **8**",
		"0.512":                 "not a whole number",
		"1.048.576":             "too large",
		"6,4":                   "can't read",
		"1e3":                   "can't read",
		"inf":                   "can't read",
		"2^":                    "can't read",
		"2⁶":                    "can't read",
		"-2^6":                  "too small",
		"2^-1":                  "not a whole number",
		"9^99999":               "too large",
		strings.Repeat("9", 40): "too large",
		strings.Repeat("🙂", 20): "can't read",
		"a:b:c":                 "can't read",
		"@everyone ```[x](y)":   "“\\@everyone \\`\\`\\`\\[x\\](y)”",

		"2.000": "mean 2 or 2,000? Its point could mark decimals or thousands. Type **2** for the first. " +
			"The nearest valid sizes to the second are **1,024** and **2,048**",
		"1.000": "not a power of two, so some round would leave a player without an opponent. " +
			"The nearest valid sizes are **512** and **1,024**",
	} {
		refusal := student.Submit(modal, entry).IsPrivate().Shows(want).Offers("Try again")
		if got := student.Press(refusal, "Try again").Modal.Fields[0].Value; got != entry {
			t.Errorf("the field holds %q, want %q", got, entry)
		}
	}
	student.Submit(modal, "  ").IsPrivate().Shows("size is missing").Offers("Try again")
}

func TestAnyoneMayAskForAnotherEvenAfterARestart(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	first, classmate := room.Student(1).Type("/bracket 8"), room.Student(2)
	room.Restart()
	modal := classmate.Press(first, "Another")
	if got := modal.Modal.Fields[0].Value; got != "8" {
		t.Errorf("the field holds %q", got)
	}
	classmate.Submit(modal, "4").IsPublic().Shows("Bracket of 4")
	first.Now().Shows("Bracket of 8")
}

func TestAPrivateBracketStaysPrivateThroughTheModal(t *testing.T) {
	student := newStudent(t)
	view := student.Submit(student.Press(student.Type("/bracket 3 private:true"), "Try again"), "x")
	view = student.Submit(student.Press(view, "Try again"), "4").IsPrivate().Shows("Bracket of 4")
	student.Submit(student.Press(view, "Another"), "8").IsPrivate().Shows("Bracket of 8")
}

func TestAutocompleteOffersPowersOfTwo(t *testing.T) {
	student := newStudent(t)
	const all = "2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536"
	for typed, want := range map[string]string{
		"":        all,
		"abc":     all,
		"6":       "64 65536",
		"1,0":     "1024",
		"28":      "16 32",
		"2^5":     "32",
		"-8":      "2 4",
		"999999":  "32768 65536",
		"1.024":   "1024",
		"1,024":   "1024",
		`"1 024"`: "1024",
		"1.0":     "1024",
		"16.3":    "16384",
		"1.000":   "512 1024",
		"2.000":   "2 1024 2048",
		"6.5":     "4 8",
	} {
		if got := strings.Join(student.Suggestions("/bracket size:"+typed), " "); got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}

func TestExplainShowsTheDoublingSteps(t *testing.T) {
	student := newStudent(t)
	student.Press(student.Type("/bracket 8"), "Explain").IsPrivate().
		Shows("2: 1-2\n4: 1-4 3-2\n8: 1-8 5-4 3-6 7-2\n").
		Shows("first make the bracket of 4", "seed 1 gets 9 − 1 = **8**, and seed 4 gets 9 − 4 = **5**")
	student.Press(student.Type("/bracket 2"), "Explain").Shows("base case")
}
