package guesscmd_test

import (
	"fmt"
	"testing"
)

func TestShowTheCodeTracesThePlayersOwnAnswers(t *testing.T) {
	student := newStudent(t)
	end := finish(student, student.Type("/guess seed:2026"), 22)
	explain := student.Press(end, "Explain").Offers("Try one", "Show the code")
	student.Press(end, "Quit") // the buttons outlast the game

	code, question := student.Study(explain)
	code.Shows("func Number(", `
You  Set    digit  number
Yes  plain      1   0*2+1 = 1
Yes  compl.     0   1*2+0 = 2
No   compl.     1   2*2+1 = 5
Yes  plain      1   5*2+1 = 11
No   plain      0  11*2+0 = 22
`)
	question.Shows("Binary numbers")
}

func TestALiarsLessonIsAboutTheChecks(t *testing.T) {
	student := newStudent(t)
	end := finish(student, student.Type("/guess mode:liar seed:2026"), 22, 6)
	code, question := student.Study(student.Press(end, "Explain"))
	code.Shows("func Syndrome(", "`0 1 1 0 0 0 1 0 0`", "    2  1 1 0 1      3, odd", "return 6")
	question.Shows("Which answer was the lie?")
}

func TestTheLongestGamesLessonsFit(t *testing.T) {
	student := newStudent(t)
	for _, mode := range []string{"classic", "liar"} {
		first := student.Type(fmt.Sprintf("/guess 7 %s seed:%d", mode, int64(1)<<53-1))
		student.Study(student.Press(finish(student, first, 127), "Explain"))
	}
}

func TestTheStartButtonReturnsToAHalfPlayedGame(t *testing.T) {
	student := newStudent(t)
	help := student.Type("/help")
	student.Press(student.Type("/guess bits:7 private:true"), "Yes")
	resumed := student.Press(help, "Guess").IsPrivate().Shows("in the middle", "Question 2 of 7")
	finish(student, resumed, 0)
	student.Press(help, "Guess").IsPublic().Shows("Question 1 of 5")
}
