package roster

import (
	"errors"
	"time"
)

// The refusals of the Store. None holds a name or an identifier, since errors may be logged.
var (
	ErrNoList        = errors.New("the server has no class list")
	ErrTooMany       = errors.New("the list would have too many students")
	ErrListChanged   = errors.New("the students who are missing from the file are not those who were shown")
	ErrNoStudent     = errors.New("the student is not on the list")
	ErrNotLinked     = errors.New("the member is not linked")
	ErrAlreadyLinked = errors.New("the member is linked to that student already")
	ErrNoClaim       = errors.New("the claim has been settled")
)

// WaitError refuses a member who has used up their tries at linking.
type WaitError struct{ Until time.Time }

func (WaitError) Error() string { return "the member has tried to link too often" }

// SectionError refuses text that names no section, or several.
type SectionError struct {
	Typed string
	// Sections are those that the text could mean if it IsAmbiguous, and otherwise all that there are.
	Sections    []string
	IsAmbiguous bool
}

func (SectionError) Error() string { return "the text does not name one section" }
