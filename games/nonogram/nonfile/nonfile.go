// Package nonfile reads and writes nonograms in the .non format, which docs/nonograms.md describes.
package nonfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"recess/games/nonogram"
	"recess/internal/textfile"
)

// MaxBytes is the size of the largest file that Parse reads.
const MaxBytes = 256 << 10

// File is what a .non file says, which may not be a sound puzzle.
type File struct {
	Credits Credits
	Clues   nonogram.Clues
	Goal    *nonogram.Grid // nil if it has none

	lineOf map[nonogram.Line]int // where each clue was read
}

// Blame turns a fault in the file's puzzle into a *textfile.Error, with the line of the clue if it names one.
func (f File) Blame(fault error) error {
	refusal := &textfile.Error{Reason: fault.Error()}
	if inLine, ok := errors.AsType[*nonogram.LineError](fault); ok {
		refusal.Line = f.lineOf[inLine.Line]
	}
	return refusal
}

// Bytes writes the file in UTF-8.
func (f File) Bytes() []byte {
	var out bytes.Buffer
	escape := strings.NewReplacer("&", "&amp;", `"`, "&quot;")
	for _, credit := range f.Credits.byKey() {
		switch text := *credit.text; {
		case text == "":
		case credit.key == "license" && isSPDXCode(text):
			fmt.Fprintf(&out, "%s %s\n", credit.key, text)
		default:
			fmt.Fprintf(&out, "%s \"%s\"\n", credit.key, escape.Replace(text))
		}
	}
	fmt.Fprintf(&out, "width %d\nheight %d\n", f.Clues.Size().Width, f.Clues.Size().Height)
	for axis, clues := range f.Clues {
		fmt.Fprintf(&out, "\n%s\n", keysOf(nonogram.Axis(axis)).clues)
		for _, clue := range clues {
			fmt.Fprintln(&out, strings.Join(clue.Numbers(), ","))
		}
	}
	if f.Goal != nil {
		fmt.Fprintf(&out, "\ngoal \"%s\"\n", strings.Join(f.Goal.Rows(), ""))
	}
	return out.Bytes()
}

func isSPDXCode(text string) bool {
	return strings.ContainsAny(text, "-0123456789") && !strings.ContainsFunc(text, func(r rune) bool {
		return !strings.ContainsRune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.+-", r)
	})
}
