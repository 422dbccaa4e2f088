package nonogramcmd_test

import (
	"testing"

	"recess/bot/bottest"
)

func TestAFiveByFiveHasHintAndExplainJustUnderItsCells(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	board := student.Type("/nonogram play 5 seed:7").IsPublic()
	toolbar := student.Newest().IsPrivate().Offers("Hint", "Explain")

	student.Press(board, "A1")
	room.Restart()
	student.Press(toolbar, "Hint")
	toolbar.Now().Shows("💡").Offers("Hint", "Explain")
	student.Press(board, "A1").Shows("1 hint")
	if count := len(student.Sees()); count != 2 {
		t.Errorf("playing left %d messages", count)
	}
	student.Study(student.Press(toolbar, "Explain"))

	student.Press(student.Type("/nonogram play 5"), "Replace")
	student.Newest().Offers("Hint", "Explain")
	student.Press(toolbar, "Hint").Shows("replaced")
}

func TestOtherSizesHaveNoToolbar(t *testing.T) {
	for _, size := range []string{"5x4", "10"} {
		student := bottest.New(t, bottest.Options{}).Student(1)
		student.Type("/nonogram play " + size)
		if count := len(student.Sees()); count != 1 {
			t.Errorf("%s made %d messages", size, count)
		}
	}
}
