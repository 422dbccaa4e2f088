package bottest

import (
	"slices"
	"strings"
	"unicode/utf8"

	"recess/bot/ui"
	"recess/class/lesson"
)

// Study presses Show the code and Try one under an Explain, and returns their replies.
// It ends the test unless all three messages are private and fit a phone, and the question can be answered.
func (m Member) Study(explain View) (code, question View) {
	m.room.t.Helper()
	code = m.Press(explain.IsPrivate().FitsPhone(), "Show the code").IsPrivate().FitsPhone().Shows("```go\n", "func ")
	question = m.Press(explain, "Try one").IsPrivate().FitsPhone()

	result := m.Press(m.Press(code, "Try one"), "A").FitsPhone()
	if !strings.HasPrefix(result.Text(), "Correct") && !strings.HasPrefix(result.Text(), "Not quite") {
		m.room.t.Fatalf("want a verdict, got:\n%s", result.Text())
	}
	return code, question
}

// FitsPhone ends the test if a code block is too wide for a phone. Quoted Go has the limits of package lesson.
func (v View) FitsPhone() View {
	v.room.t.Helper()
	for i, block := range strings.Split(v.Text(), "```") {
		if i%2 == 0 {
			continue // the text between two blocks
		}
		lines := strings.Split(strings.TrimSuffix(block, "\n"), "\n")
		language, lines := lines[0], lines[1:]
		columns := ui.PhoneColumns
		if language == "go" {
			columns = lesson.MaxColumns
		}
		if language == "go" && len(lines) > lesson.MaxLines {
			v.room.t.Fatalf("want at most %d lines, got:\n%s", lesson.MaxLines, block)
		}
		if slices.ContainsFunc(lines, func(line string) bool { return utf8.RuneCountInString(line) > columns }) {
			v.room.t.Fatalf("want at most %d columns, got:\n%s", columns, block)
		}
	}
	return v
}
