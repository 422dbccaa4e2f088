package gardenquiz_test

import (
	"testing"

	"recess/games/garden/gardenquiz"
	"recess/internal/quiz/quiztest"
)

func TestDesignQuestionsFollowTheirLabels(t *testing.T) { quiztest.CheckDesign(t, gardenquiz.Design()) }
