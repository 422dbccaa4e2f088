package quiz

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
)

// maxDrafts is how often a form may draw its numbers again, when they make several mistakes give one answer.
const maxDrafts = 10

// Form is one kind of question, such as "which number gives these answers".
type Form struct {
	Topic Topic
	// Name tells the form from the others of its topic.
	Name string
	// Draft makes a question. It must take all its chance from rng.
	Draft func(rng *rand.Rand) Draft
}

// Draft is a question before its options are chosen and shuffled.
type Draft struct {
	Prompt
	Right string
	// Wrongs are the answers that mistakes lead to. Any that repeats an earlier answer, or Right, is dropped.
	// If more than three are left, three are drawn.
	Wrongs  []Option
	Working Working
}

// Wrong makes the option that a mistake leads to. The feedback is formatted as by fmt.Sprintf.
func Wrong[Value string | int](answer Value, mistake, feedback string, args ...any) Option {
	return Option{Text: fmt.Sprint(answer), Mistake: mistake, Feedback: fmt.Sprintf(feedback, args...)}
}

// Ask makes the form's question for a seed. The same seed always gives the same question.
func (f Form) Ask(seed int64) Question {
	rng := newRand(seed, string(f.Topic)+" "+f.Name)
	draft := f.draftWithEnoughOptions(rng)

	options := Sample(rng, draft.Wrongs, MaxOptions-1)
	answer := rng.IntN(len(options) + 1)
	options = slices.Insert(options, answer, Option{Text: draft.Right})
	return Question{
		Topic: f.Topic, Form: f.Name, Prompt: draft.Prompt, Options: options, Answer: answer, Working: draft.Working,
	}
}

// draftWithEnoughOptions returns a draft whose answers all differ. It prefers one that fills every option.
func (f Form) draftWithEnoughOptions(rng *rand.Rand) Draft {
	var best Draft
	for attempt := range maxDrafts {
		draft := f.Draft(rng)
		wanted := min(len(draft.Wrongs), MaxOptions-1)
		draft.Wrongs = distinctWrongs(draft)
		if len(draft.Wrongs) >= wanted {
			return draft
		}
		if attempt == 0 || len(draft.Wrongs) > len(best.Wrongs) {
			best = draft
		}
	}
	return best
}

func distinctWrongs(draft Draft) (wrongs []Option) {
	taken := map[string]bool{draft.Right: true}
	for _, wrong := range draft.Wrongs {
		if !taken[wrong.Text] {
			wrongs = append(wrongs, wrong)
		}
		taken[wrong.Text] = true
	}
	return wrongs
}

// AskOneOf makes a question from one of some forms. The seed picks the form too.
func AskOneOf(forms []Form, seed int64) Question { return pickForm(forms, seed).Ask(seed) }

func pickForm(forms []Form, seed int64) Form { return Pick(newRand(seed, "form"), forms...) }

// newRand gives each purpose its own numbers, so that one seed does not put every topic's answer in one place.
func newRand(seed int64, purpose string) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(seed), uint64(crc32.ChecksumIEEE([]byte(purpose)))))
}
