package app

import (
	"fmt"
	"testing"

	"recess/class"
	"recess/internal/quiz"
	"recess/internal/quiz/quiztest"
)

// fingerprint is the same for two questions that differ only in their options, unless the answers differ too.
func fingerprint(q quiz.Question) string {
	return fmt.Sprint(q.Prompt, q.Options[q.Answer].Text)
}

func TestEachTopicHasEnoughQuestions(t *testing.T) {
	bank := openQuestionBank(t)
	for _, topic := range quiz.Topics() {
		if len(bank[topic]) < 2 {
			t.Fatalf("%s has %d forms", topic, len(bank[topic]))
		}
		wanted := 200
		if topic == quiz.Design {
			wanted = 30
		}
		distinct := map[string]bool{}
		for seed := range int64(quiztest.Seeds) {
			q, _ := bank.Question(topic, seed)
			distinct[fingerprint(q)] = true
		}
		t.Logf("%s: %d forms, %d distinct questions", topic, len(bank[topic]), len(distinct))
		if len(distinct) < wanted {
			t.Errorf("%s has %d distinct questions in %d seeds", topic, len(distinct), quiztest.Seeds)
		}
	}
}

func BenchmarkQuestion(b *testing.B) {
	bank := openQuestionBank(b)
	for _, topic := range quiz.Topics() {
		for _, form := range bank[topic] {
			b.Run(string(topic)+"/"+form.Name, func(b *testing.B) {
				for seed := int64(0); b.Loop(); seed++ {
					form.Ask(seed)
				}
			})
		}
	}
}

func openQuestionBank(t testing.TB) quiz.Bank {
	t.Helper()
	return class.QuestionBank(openOffline(t).features)
}
