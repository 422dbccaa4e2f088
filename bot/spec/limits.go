// Package spec checks messages, controls and commands against Discord's documented limits, which discordgo does
// not do. One violation makes Discord refuse the whole request. The real Session and the sandbox both check here.
//
// The package also walks a command's definition: see [Forms].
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

// violations collects the limits that are broken, so that one error names them all.
type violations []error

// require records a violation unless holds is true.
func (v *violations) require(holds bool, rule string) {
	if !holds {
		*v = append(*v, errors.New(rule))
	}
}

// count checks that n is from least to most.
func (v *violations) count(what string, n, least, most int) {
	if n < least || n > most {
		*v = append(*v, fmt.Errorf("%s: %d, but must be %d to %d", what, n, least, most))
	}
}

// text checks that the length of text is from least to most, and returns that length.
func (v *violations) text(what, text string, least, most int) int {
	n := Length(text)
	if n < least || n > most {
		v.count("length of "+what, n, least, most)
	}
	return n
}

// unique checks that value is not in seen, and adds it.
func (v *violations) unique(what, value string, seen map[string]bool) {
	if seen[value] {
		*v = append(*v, fmt.Errorf("%s %q is used twice", what, value))
	}
	seen[value] = true
}
