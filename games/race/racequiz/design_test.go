package racequiz_test

import (
	"testing"

	"recess/games/race/racequiz"
	"recess/internal/quiz/quiztest"
)

func TestDesignQuestionsFollowTheirLabels(t *testing.T) { quiztest.CheckDesign(t, racequiz.Design()) }
