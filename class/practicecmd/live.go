package practicecmd

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/live"
	"recess/class/practice"
	"recess/internal/quiz"
)

const actionScore = "score"

// liveQuiz is a set of questions that a whole room answers together.
type liveQuiz struct {
	Topic   quiz.Topic `json:"topic"`
	Seed    int64      `json:"seed"`
	Seconds int        `json:"seconds"`
	// Questions are stored whole, so that each is marked as it was asked.
	Questions []quiz.Question `json:"questions"`
	// Current is the index of the question on show, or the number of questions once all are done.
	Current      int  `json:"current"`
	IsSecondVote bool `json:"is_second_vote"`
	IsRevealed   bool `json:"is_revealed"`
}

// Each question has two vote numbers, of which the second is used only after Vote again.
func firstVote(question int) int  { return 2*question + 1 }
func secondVote(question int) int { return 2*question + 2 }
func questionOf(vote int) int     { return (vote - 1) / 2 }

// liveGame is /live quiz.
func (c command) liveGame() *live.Game {
	return &live.Game{
		Name:        "quiz",
		Description: "Ask the room practice questions, with a chart and a worked answer for each",
		Options: append(setOptions(),
			live.SecondsOption("Reveal each answer after this long (default: wait for you)"),
			ui.SeedOption("Replay the questions of an earlier quiz on that topic")),
		Moves: []live.Move{live.Reveal, live.VoteAgain, live.Next},
		ReadSettings: func(req *bot.Request) string {
			return fmt.Sprintf("%s %d %d %d",
				req.Text(topicOption), req.Int(countOption, defaultCount), live.ReadSeconds(req, 0), ui.ReadSeed(req))
		},
		Start: c.startQuiz,
		Blank: func() live.State { return &liveQuiz{} },
		Receipt: func(vote, choice int) string {
			return fmt.Sprintf("**%s** for question %d", quiz.Letter(choice), questionOf(vote)+1)
		},
		Grade:    gradeQuiz,
		OwnViews: map[string]live.OwnView{actionScore: showScore},
	}
}

// startQuiz takes the topic's forms in a shuffled order. No question's own seed is one that /practice would take.
func (c command) startQuiz(settings string) (live.State, error) {
	var q liveQuiz
	var count int
	if _, err := fmt.Sscan(settings, &q.Topic, &count, &q.Seconds, &q.Seed); err != nil {
		return nil, fmt.Errorf("read a quiz's settings: %w", err)
	}
	forms := c.bank[q.Topic]
	if len(forms) == 0 {
		return nil, practice.NoTopicError{Topic: q.Topic}
	}
	rng := rand.New(rand.NewPCG(uint64(q.Seed), 0))
	order := rng.Perm(len(forms))
	var seen []uint32
	for i := range count {
		question, checksum := practice.DrawUnseen(forms[order[i%len(forms)]], rng, seen)
		q.Questions, seen = append(q.Questions, question), append(seen, checksum)
	}
	return &q, nil
}

func (q *liveQuiz) Phase() live.Phase {
	timer := time.Duration(q.Seconds) * time.Second
	switch {
	case q.Current == len(q.Questions):
		return live.Phase{IsOver: true}
	case q.IsRevealed:
		return live.Phase{Moves: []live.Move{live.Next}}
	case q.IsSecondVote:
		return live.Phase{Vote: secondVote(q.Current), Timer: timer, Moves: []live.Move{live.Reveal}}
	}
	return live.Phase{Vote: firstVote(q.Current), Timer: timer, Moves: []live.Move{live.Reveal, live.VoteAgain}}
}

func (q *liveQuiz) Apply(move live.Move, _ live.Tally) error {
	switch move {
	case live.Reveal:
		q.IsRevealed = true
	case live.VoteAgain:
		q.IsSecondVote = true
	default:
		q.Current, q.IsSecondVote, q.IsRevealed = q.Current+1, false, false
	}
	return nil
}

// countedQuestions lists the indexes of the questions that are marked.
// One that a TA skipped or cut short costs nobody.
func (q *liveQuiz) countedQuestions(scene live.Scene) (indexes []int) {
	for i := range q.Questions {
		if scene.Counts(firstVote(i)) || scene.Counts(secondVote(i)) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// lastChoice returns a member's second vote on a question, or else their first. It reports false if they made neither.
func lastChoice(sheet live.Sheet, question int) (choice int, hasAnswered bool) {
	if choice, hasAnswered = sheet.Choices[secondVote(question)]; !hasAnswered {
		choice, hasAnswered = sheet.Choices[firstVote(question)]
	}
	return choice, hasAnswered
}

// shareOf marks one member's answers.
func (q *liveQuiz) shareOf(sheet live.Sheet, counted []int) homework.Share {
	share := homework.Share{OutOf: len(counted)}
	for _, i := range counted {
		if choice, hasAnswered := lastChoice(sheet, i); hasAnswered && choice == q.Questions[i].Answer {
			share.Right++
		}
	}
	return share
}

// finalTally counts each member's lastChoice, so those who did not vote again stay where they were.
func finalTally(scene live.Scene, question int) live.Tally {
	tally := live.Tally{}
	for _, sheet := range scene.Sheets {
		if choice, hasAnswered := lastChoice(sheet, question); hasAnswered {
			tally[choice]++
		}
	}
	return tally
}

// roomScore counts the members who got a question right, among those who answered it.
func (q *liveQuiz) roomScore(scene live.Scene, question int) live.Bar {
	tally := finalTally(scene, question)
	return live.Bar{Count: tally[q.Questions[question].Answer], Total: tally.Total()}
}

// commonestMistakes lists the wrong options that have the most votes in the end, or in the first vote if nobody
// stayed wrong. There are several after a tie, and none if nobody was ever wrong.
func (q *liveQuiz) commonestMistakes(scene live.Scene) (options []int) {
	for _, tally := range []live.Tally{finalTally(scene, q.Current), scene.Tally(firstVote(q.Current))} {
		delete(tally, q.question().Answer)
		if len(tally) == 0 {
			continue
		}
		most := slices.Max(slices.Collect(maps.Values(tally)))
		maps.DeleteFunc(tally, func(_, count int) bool { return count < most })
		return slices.Sorted(maps.Keys(tally))
	}
	return nil
}

func (q *liveQuiz) question() quiz.Question { return q.Questions[q.Current] }

func gradeQuiz(scene live.Scene) (live.Grades, error) {
	var q liveQuiz
	if err := scene.Decode(&q); err != nil {
		return live.Grades{}, err
	}
	grades, counted := live.Grades{Title: q.Topic.Title() + " live quiz"}, q.countedQuestions(scene)
	for _, sheet := range scene.Sheets {
		result := homework.Result{UserID: sheet.UserID, Username: sheet.Username, Share: q.shareOf(sheet, counted)}
		grades.Results = append(grades.Results, result)
	}
	return grades, nil
}

// showScore answers My score, which only a quiz that has ended offers.
func showScore(_ context.Context, _ *bot.Request, scene live.Scene) (bot.Message, error) {
	if len(scene.Sheets) == 0 {
		return bot.Note("You have no score, because I have no answer of yours in this quiz."), nil
	}
	var q liveQuiz
	if err := scene.Decode(&q); err != nil {
		return bot.Message{}, err
	}
	return q.scoreView(scene), nil
}
