package quiz_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"recess/internal/quiz"
)

// doubling asks for 2 × n. For 0, 1 and 2, some of its mistakes give the same answer.
func doubling(topic quiz.Topic, low, high int) quiz.Form {
	return quiz.Form{Topic: topic, Name: "double", Draft: func(rng *rand.Rand) quiz.Draft {
		n := quiz.Between(rng, low, high)
		return quiz.Draft{Right: strconv.Itoa(2 * n), Wrongs: []quiz.Option{
			quiz.Wrong(n*n, "Squared", ""), quiz.Wrong(n+2, "Added", ""), quiz.Wrong(n, "Unchanged", ""),
		}}
	}}
}

func sortedTexts(q quiz.Question) (texts []string) {
	for _, option := range q.Options {
		texts = append(texts, option.Text)
	}
	slices.Sort(texts)
	return texts
}

func TestAMistakeThatGivesTheRightAnswerIsNotOffered(t *testing.T) {
	q := doubling(quiz.Loops, 2, 2).Ask(1)
	if !slices.Equal(sortedTexts(q), []string{"2", "4"}) || q.Options[q.Answer] != (quiz.Option{Text: "4"}) {
		t.Errorf("got %+v", q)
	}
}

func TestNumbersAreDrawnAgainUntilEveryOptionDiffers(t *testing.T) {
	for seed := range int64(20) {
		if got := sortedTexts(doubling(quiz.Loops, 2, 3).Ask(seed)); !slices.Equal(got, []string{"3", "5", "6", "9"}) {
			t.Errorf("seed %d offers %q", seed, got)
		}
	}
}

func TestOneSeedDoesNotPutEveryTopicsAnswerInOnePlace(t *testing.T) {
	bank := quiz.Bank{}
	places := map[int]bool{}
	for _, topic := range quiz.Topics() {
		bank.Add(doubling(topic, 3, 99))
		q, _ := bank.Question(topic, 7)
		if again, _ := bank.Question(topic, 7); !reflect.DeepEqual(q, again) {
			t.Errorf("%s has two questions for one seed", topic)
		}
		places[q.Answer] = true
	}
	if len(places) < 3 {
		t.Errorf("the answers are only at %v", places)
	}
}
