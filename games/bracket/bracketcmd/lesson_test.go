package bracketcmd_test

import (
	"fmt"
	"strings"
	"testing"

	"recess/games/bracket"
)

func TestShowTheCodeTracesTheRecursionCallByCall(t *testing.T) {
	student := newStudent(t)
	code, question := student.Study(student.Press(student.Type("/bracket 8"), "Explain"))
	code.Shows("func order(", `
↓ order(8)
 ↓ order(4)
  ↓ order(2)
  ↑ order(2) = 1 2
 ↑ order(4) = 1 4 3 2
↑ order(8) = 1 8 5 4 3 6 7 2
`)
	question.Shows("Recursion", "8")
}

func TestEverySizeHasALessonThatFitsAPhone(t *testing.T) {
	student := newStudent(t)
	for size := bracket.MinSize; size <= bracket.MaxSize; size *= 2 {
		code, _ := student.Study(student.Press(student.Type(fmt.Sprint("/bracket ", size)), "Explain"))
		code.Shows(fmt.Sprintf("\n↑ order(%d) = 1 %d", size, size), "↑ order(2) = 1 2\n")
		if calls := strings.Count(code.Text(), "↓ order("); calls != bracket.Rounds(size) {
			t.Errorf("size %d shows %d calls", size, calls)
		}
	}
}
