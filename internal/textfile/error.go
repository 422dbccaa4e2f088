package textfile

import "fmt"

// Error is why a file is refused. Reason is plain text, and whatever it repeats of the file is in curly quotes.
type Error struct {
	Line   int // from 1, or 0 if no one line is at fault
	Reason string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
}

// Refuse makes an *Error.
func Refuse(line int, format string, args ...any) error {
	return &Error{Line: line, Reason: fmt.Sprintf(format, args...)}
}
