package practice

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"recess/class/homework"
	"recess/internal/quiz"
	"recess/internal/words"
)

const (
	// MaxCount is the most questions in a set.
	MaxCount = 25
	// remembered is how many of a student's latest questions a new question must differ from.
	remembered = 2 * MaxCount
	// maxDraws limits the search for a new question, since some forms have only a few.
	maxDraws = 20
)

// SetGoal is what /assign practice asks for.
type SetGoal struct {
	Topic quiz.Topic `json:"topic"`
	Count int        `json:"count"`
}

// Title is for an assignment that the TA gave none.
func (g SetGoal) Title() string { return g.Topic.Title() + " practice" }

// Text tells a student what to do, in markdown.
func (g SetGoal) Text() string {
	return fmt.Sprintf("Answer %s on **%s**. Your score is the share that you get right at the first try. "+
		"You may then do a fresh set, and your best counts.",
		words.Count(g.Count, "question", "questions"), g.Topic.Title())
}

// QuestionSet is a student's way through one set of questions.
type QuestionSet struct {
	// Question is stored whole, so that it is marked as it was asked. Choice is nil until it is answered.
	Question quiz.Question `json:"question"`
	Choice   *int          `json:"choice,omitempty"`
	Answers  []Answer      `json:"answers,omitempty"`
	// FirstSet has the answers of the student's first set, once they have gone on to another.
	FirstSet []Answer `json:"first_set,omitempty"`
	// Asked counts the questions of all the student's sets, and Seen has checksums of the latest.
	Asked int      `json:"asked"`
	Seen  []uint32 `json:"seen"`
}

// Answer is how one question went. The Mistake of a right answer is empty.
type Answer struct {
	Form    string `json:"form"`
	Mistake string `json:"mistake,omitempty"`
}

// CountRight counts the right answers in the present set.
func (s QuestionSet) CountRight() (right int) {
	for _, a := range s.Answers {
		if a.Mistake == "" {
			right++
		}
	}
	return right
}

// Number is the place of the present question in its set, from 1.
func (s QuestionSet) Number() int {
	if s.Choice == nil {
		return len(s.Answers) + 1
	}
	return len(s.Answers)
}

// SetPlay is a student's homework as it stands.
type SetPlay = homework.Play[SetGoal, QuestionSet]

// IsComplete reports whether every question of the present set has been answered.
func IsComplete(p SetPlay) bool { return len(p.State.Answers) == p.Goal.Count }

// MayStartAfresh reports whether a student could do better with another set.
func MayStartAfresh(p SetPlay) bool { return IsComplete(p) && p.State.CountRight() < p.Goal.Count }

// HomeworkRules are the rules of /assign practice.
func (s Store) HomeworkRules(work *homework.Store) homework.Rules[SetGoal, QuestionSet] {
	return homework.Rules[SetGoal, QuestionSet]{
		Store: work, Name: "practice", Deal: s.dealSet, Mark: markSet, MayStartAfresh: MayStartAfresh,
	}
}

func (s Store) dealSet(p SetPlay) (QuestionSet, error) {
	if p.State.FirstSet == nil {
		p.State.FirstSet = p.State.Answers
	}
	p.State.Answers = nil
	return s.withNextQuestion(p), nil
}

// NextInSet is the move from an answered question to the next.
func (s Store) NextInSet(p SetPlay) (QuestionSet, error) {
	if p.State.Choice == nil || IsComplete(p) {
		return p.State, homework.ErrStale
	}
	return s.withNextQuestion(p), nil
}

// withNextQuestion asks the topic's forms in turn, so that every student gets the same mix with their own numbers.
func (s Store) withNextQuestion(p SetPlay) QuestionSet {
	set, forms := p.State, s.bank[p.Goal.Topic]
	form := forms[set.Asked%len(forms)]
	rng := rand.New(rand.NewPCG(uint64(p.Seed), uint64(set.Asked)))
	var checksum uint32
	set.Question, checksum = DrawUnseen(form, rng, set.Seen)
	set.Seen = append(set.Seen[max(len(set.Seen)-remembered+1, 0):], checksum)
	set.Asked++
	set.Choice = nil
	return set
}

// DrawUnseen asks a question whose checksum has not been seen, if a few draws find one.
func DrawUnseen(form quiz.Form, rng *rand.Rand, seen []uint32) (q quiz.Question, checksum uint32) {
	for range maxDraws {
		q = form.Ask(rng.Int64())
		checksum = crc32.ChecksumIEEE(fmt.Append(nil, q.Prompt, q.Options[q.Answer].Text))
		if !slices.Contains(seen, checksum) {
			break
		}
	}
	return q, checksum
}

// Answered returns the set with its present question answered. Only the first answer counts, and a later one is stale.
func (s QuestionSet) Answered(choice int) (QuestionSet, error) {
	switch {
	case s.Choice != nil:
		return s, homework.ErrStale
	case choice < 0 || choice >= len(s.Question.Options):
		return s, ErrNoOption
	}
	s.Choice = &choice
	s.Answers = append(s.Answers, Answer{Form: s.Question.Form, Mistake: s.Question.Options[choice].Mistake})
	return s, nil
}

func markSet(p SetPlay) (*homework.Share, error) {
	if !IsComplete(p) {
		return nil, nil
	}
	return &homework.Share{Right: p.State.CountRight(), OutOf: p.Goal.Count}, nil
}
