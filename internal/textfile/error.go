package textfile

import "fmt"

// Error tells a user why a file is refused.
type Error struct {
	Line   int    // counted from 1, or 0 if no single line is at fault
	Reason string // plain text, with any words from the file in curly quotes
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
}

// Refuse makes an *Error, and formats its reason as fmt.Sprintf does.
func Refuse(line int, format string, args ...any) error {
	return &Error{Line: line, Reason: fmt.Sprintf(format, args...)}
}
