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

// File holds the contents of a .non file. Its clues may have no solution, or several.
type File struct {
	Credits Credits
	Clues   nonogram.Clues
	Goal    *nonogram.Grid // nil if the file has no goal

	clueLineNumbers map[nonogram.Line]int // where in the file each clue was read
}

// LocateError turns a fault in the file's puzzle into a *textfile.Error.
// If the fault is in one clue, the error has that clue's line number.
func (f File) LocateError(fault error) error {
	refusal := &textfile.Error{Reason: fault.Error()}
	if lineErr, ok := errors.AsType[*nonogram.LineError](fault); ok {
		refusal.Line = f.clueLineNumbers[lineErr.Line]
	}
	return refusal
}

// Bytes writes the file in UTF-8.
func (f File) Bytes() []byte {
	var out bytes.Buffer
	escape := strings.NewReplacer("&", "&amp;", `"`, "&quot;")
	for _, credit := range f.Credits.fields() {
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

// isSPDXCode reports whether a licence looks like CC-BY-4.0. The format writes such a code without quotes.
func isSPDXCode(text string) bool {
	const allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.+-"
	return strings.ContainsAny(text, "-0123456789") && strings.Trim(text, allowed) == ""
}
