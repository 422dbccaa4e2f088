package practicecmd

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/internal/quiz"
	"recess/internal/words"
)

const (
	countOption  = "count"
	defaultCount = 5
	maxCount     = 25

	actionNext  = "next"
	actionFresh = "fresh"

	// remembered is how many of a student's latest questions a new question must differ from.
	remembered = 2 * maxCount
	// maxDraws limits the search for a new question, since some forms have only a few.
	maxDraws = 20
)

// setGoal is what /assign practice asks for.
type setGoal struct {
	Topic quiz.Topic `json:"topic"`
	Count int        `json:"count"`
}

func (g setGoal) Title() string { return g.Topic.Title() + " practice" }

func (g setGoal) Text() string {
	return fmt.Sprintf("Answer %s on **%s**. Your score is the share that you get right at the first try. "+
		"You may then do a fresh set, and your best counts.",
		words.Count(g.Count, "question", "questions"), g.Topic.Title())
}

// questionSet is a student's way through one set of questions.
type questionSet struct {
	// Question is stored whole, so that it is marked as it was asked. Choice is nil until it is answered.
	Question quiz.Question `json:"question"`
	Choice   *int          `json:"choice,omitempty"`
	Answers  []answer      `json:"answers,omitempty"`
	// FirstSet has the answers of the student's first set, once they have gone on to another.
	FirstSet []answer `json:"first_set,omitempty"`
	// Asked counts the questions of all the student's sets, and Seen has checksums of the latest.
	Asked int      `json:"asked"`
	Seen  []uint32 `json:"seen"`
}

// answer is how one question went. The Mistake of a right answer is empty.
type answer struct {
	Form    string `json:"form"`
	Mistake string `json:"mistake,omitempty"`
}

func (s questionSet) countRight() (right int) {
	for _, a := range s.Answers {
		if a.Mistake == "" {
			right++
		}
	}
	return right
}

type setPlay = task.Play[setGoal, questionSet]

func isComplete(p setPlay) bool { return len(p.State.Answers) == p.Goal.Count }

func mayStartAfresh(p setPlay) bool { return isComplete(p) && p.State.countRight() < p.Goal.Count }

// homeworkTask is /assign practice.
func (c command) homeworkTask(store *homework.Store) *task.Task {
	game := task.Game[setGoal, questionSet]{
		Store:       store,
		Name:        name,
		Description: "Set questions on a topic, with each student's own numbers",
		Options:     setOptions(),
		ReadGoal:    c.readGoal,
		Deal:        c.dealSet,
		Mark:        markSet,
		View:        setView,
		Review:      c.review,
	}
	return game.Task(map[string]bot.Route{
		actionAnswer: game.Move(answerInSet),
		actionNext:   game.Move(c.nextInSet),
		actionFresh:  game.Fresh(mayStartAfresh),
	})
}

// setOptions defines the options that pick a set of questions.
func setOptions() []*ui.Option {
	return []*ui.Option{
		ui.Required(ui.ChoiceOption(topicOption, "What the questions are on", quiz.Topics()...)),
		ui.IntOption(countOption, fmt.Sprintf("How many questions (default %d)", defaultCount), 1, maxCount),
	}
}

func (c command) readGoal(req *bot.Request) (setGoal, error) {
	goal := setGoal{Topic: quiz.Topic(req.Text(topicOption)), Count: int(req.Int(countOption, defaultCount))}
	if len(c.bank[goal.Topic]) == 0 {
		return goal, noTopicError(goal.Topic)
	}
	return goal, nil
}

func noTopicError(topic quiz.Topic) error {
	return bot.UserError("There is no topic " + ui.Quote(string(topic)) + ". Pick one from the list.")
}

func (c command) dealSet(p setPlay) (questionSet, error) {
	set := p.State
	if set.FirstSet == nil {
		set.FirstSet = set.Answers
	}
	set.Answers = nil
	return c.withNextQuestion(set, p.Goal.Topic, p.Seed), nil
}

// withNextQuestion asks the topic's forms in turn, so that every student gets the same mix with their own numbers.
func (c command) withNextQuestion(set questionSet, topic quiz.Topic, seed int64) questionSet {
	forms := c.bank[topic]
	form := forms[set.Asked%len(forms)]
	rng := rand.New(rand.NewPCG(uint64(seed), uint64(set.Asked)))
	var checksum uint32
	set.Question, checksum = drawUnseen(form, rng, set.Seen)
	set.Seen = append(set.Seen[max(len(set.Seen)-remembered+1, 0):], checksum)
	set.Asked++
	set.Choice = nil
	return set
}

// drawUnseen asks a question whose checksum has not been seen, if a few draws find one.
func drawUnseen(form quiz.Form, rng *rand.Rand, seen []uint32) (q quiz.Question, checksum uint32) {
	for range maxDraws {
		q = form.Ask(rng.Int64())
		checksum = crc32.ChecksumIEEE(fmt.Append(nil, q.Prompt, q.Options[q.Answer].Text))
		if !slices.Contains(seen, checksum) {
			break
		}
	}
	return q, checksum
}

// answerInSet takes the first press on A to D. The button's id has the number of its question, and its option.
func answerInSet(req *bot.Request, p setPlay) (questionSet, error) {
	set := p.State
	for choice, option := range set.Question.Options {
		if set.Choice == nil && turns.Detail(req) == answerDetail(set, choice) {
			set.Choice = &choice
			set.Answers = append(set.Answers, answer{Form: set.Question.Form, Mistake: option.Mistake})
			return set, nil
		}
	}
	return set, turns.ErrStale
}

func answerDetail(set questionSet, option int) string {
	return strconv.Itoa(set.Asked) + quiz.Letter(option)
}

func (c command) nextInSet(_ *bot.Request, p setPlay) (questionSet, error) {
	if p.State.Choice == nil || isComplete(p) {
		return p.State, turns.ErrStale
	}
	return c.withNextQuestion(p.State, p.Goal.Topic, p.Seed), nil
}

func markSet(p setPlay) (*homework.Share, error) {
	if !isComplete(p) {
		return nil, nil
	}
	return &homework.Share{Right: p.State.countRight(), OutOf: p.Goal.Count}, nil
}

func setView(_ context.Context, _ *bot.Request, p setPlay) (bot.Message, error) {
	set := p.State
	answerID := func(option int) string { return p.FreeID(actionAnswer, answerDetail(set, option)) }
	number := len(set.Answers)
	if set.Choice == nil {
		number++
	}
	card := questionCard(set.Question, fmt.Sprintf("Question %d of %d", number, p.Goal.Count))
	if set.Choice == nil {
		return ui.Embed(card, answerButtons(set.Question, answerID)), nil
	}

	verdict, worked := workedAnswer(set.Question, *set.Choice)
	message := bot.Message{
		Content: verdict,
		Embeds:  []*discordgo.MessageEmbed{card, worked},
		Rows:    []bot.Row{markedButtons(set.Question, *set.Choice, answerID)},
	}
	if !isComplete(p) {
		message.Rows = append(message.Rows, bot.Row{ui.Primary("Next", p.TurnID(actionNext))})
		return message, nil
	}
	worked.Description += fmt.Sprintf("\n\n**You got %d of %d right in this set.**", set.countRight(), p.Goal.Count)
	if mayStartAfresh(p) {
		message.Rows = append(message.Rows, bot.Row{ui.Primary("Fresh set", p.TurnID(actionFresh))})
	}
	return message, nil
}
