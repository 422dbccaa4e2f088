package practice

import (
	"context"
	"errors"
	"fmt"

	"recess/internal/quiz"
	"recess/internal/refusal"
	"recess/internal/words"
	"recess/session"
)

// NoTopicError refuses a topic that has no questions.
type NoTopicError struct{ Topic quiz.Topic }

func (NoTopicError) Error() string { return "there is no such topic" }

// Ask saves and returns a topic's question for a seed. For an empty topic, it picks the one that the member needs most,
// and says why. It fails with a NoTopicError.
func (s Store) Ask(
	ctx context.Context, member session.Player, id string, topic quiz.Topic, seed int64,
) (_ Showing, reason string, _ error) {
	showing := Showing{ID: id, Source: AskedTopic, Seed: seed}
	if topic == "" {
		progress, err := s.Progress(ctx, member)
		if err != nil {
			return Showing{}, "", err
		}
		next := progress.Next()
		topic, showing.Source, reason = next.Topic, PickedTopic, next.Reason()
	}
	var found bool
	showing.Question, found = s.bank.Question(topic, seed)
	if !found {
		return Showing{}, "", NoTopicError{Topic: topic}
	}
	return showing, reason, s.Show(ctx, member, showing)
}

// Reason says why Progress.Next has picked a topic.
func (s Score) Reason() string {
	switch {
	case s.Misses > 0:
		return "This topic has tripped you up lately."
	case s.Tried == 0:
		return "You haven't tried this topic yet."
	}
	return "This topic has waited longest."
}

// NextTopic is the topic of another question after this one. It is empty if that too should be picked.
func (s Showing) NextTopic() quiz.Topic {
	if s.Source == PickedTopic {
		return ""
	}
	return s.Question.Topic
}

// Origin says how to get the question again, or that no seed can.
func (s Showing) Origin() string {
	if s.Source == OwnGame {
		return string(s.Question.Topic) + " · from a real game"
	}
	return fmt.Sprintf("%s · seed %d", s.Question.Topic, s.Seed)
}

// Verdict says whether a choice is the right one.
func Verdict(q quiz.Question, choice int) string {
	if choice == q.Answer {
		return "Correct: it is " + quiz.Letter(q.Answer) + "."
	}
	return "Not quite: it is " + quiz.Letter(q.Answer) + ", and you picked " + quiz.Letter(choice) + "."
}

// Refusal is the refusal.Wording of practice.
func Refusal(err error, style refusal.Style) *refusal.Refusal {
	if unknown, ok := errors.AsType[NoTopicError](err); ok {
		typed := style.Typed(words.Quote(string(unknown.Topic)))
		return refusal.Invalid.WithText("There is no topic " + typed + ". Pick one from the list.")
	}
	if errors.Is(err, ErrNoOption) {
		return refusal.Invalid.WithText("The question has no such option.")
	}
	if errors.Is(err, ErrClosed) {
		return refusal.NotFound.WithText(fmt.Sprintf("No answer can count, because the question has closed. "+
			"I keep only your last %d, until the term is reset or you delete your data.", MaxShowings))
	}
	return nil
}
