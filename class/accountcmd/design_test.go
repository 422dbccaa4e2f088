package accountcmd

import (
	"testing"

	"recess/internal/quiz/quiztest"
)

func TestDesignQuestionsFollowTheirLabels(t *testing.T) { quiztest.CheckDesign(t, loginDesign()) }
