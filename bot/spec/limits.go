// Package spec checks payloads against Discord's documented limits, which
// discordgo does not. One breach makes Discord refuse the whole request.
package spec

import (
	"errors"
	"fmt"
	"time"
	"unicode/utf16"
)

// TokenLife is how long an interaction's token can edit its reply.
const TokenLife = 15 * time.Minute

// Length counts UTF-16 units, the safest reading of what Discord calls characters.
func Length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// faults collects breaches, so that one error names them all.
type faults []error

func (f *faults) require(holds bool, rule string) {
	if !holds {
		*f = append(*f, errors.New(rule))
	}
}

func (f *faults) count(what string, n, least, most int) {
	if n < least || n > most {
		*f = append(*f, fmt.Errorf("%s: %d, but must be %d to %d", what, n, least, most))
	}
}

func (f *faults) text(what, text string, least, most int) int {
	n := Length(text)
	if n < least || n > most {
		f.count("length of "+what, n, least, most)
	}
	return n
}

func (f *faults) unique(what, value string, seen map[string]bool) {
	if seen[value] {
		*f = append(*f, fmt.Errorf("%s %q is used twice", what, value))
	}
	seen[value] = true
}
