package practiceweb_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
	"recess/class/practiceweb"
	"recess/internal/quiz"
	"recess/internal/store"
)

// ask returns the path of a new question, and the question as it is stored.
func ask(c bottest.WebClass, topic quiz.Topic, seed int) (path string, q quiz.Question) {
	c.T.Helper()
	asked := c.Web.Post(practiceweb.Path(bottest.Server), "topic", string(topic), "seed", fmt.Sprint(seed))
	path = asked.Is(http.StatusSeeOther).Header().Get("Location")
	id := path[strings.LastIndex(path, "/")+1:]
	err := c.DB().QueryRowContext(c.T.Context(), `SELECT question FROM practice_showings WHERE id = $1`, id).
		Scan(store.AsJSON(&q))
	if err != nil {
		c.T.Fatal(err)
	}
	return path, q
}

func wrongChoice(q quiz.Question) int { return (q.Answer + 1) % len(q.Options) }

func TestOnlyTheFirstAnswerCountsAndBothDoorsShareTheProgress(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		path, q := ask(c, quiz.Loops, 7)
		c.Ada.Type("/practice loops seed:7").Shows(q.Prompt.Ask)
		c.Web.Get(path).Shows("loops · seed 7").Lacks("right", "wrong", "worked", q.Options[wrongChoice(q)].Mistake)

		c.Web.Post(path, "choice", "4").Is(http.StatusBadRequest, "no such option")
		c.Web.Follow(c.Web.Post(path, "choice", fmt.Sprint(wrongChoice(q)))).Shows("Not quite", "Another")
		c.Web.Follow(c.Web.Post(path, "choice", fmt.Sprint(q.Answer))).Shows("Not quite")

		progress := c.Ada.Press(c.Ada.Type("/practice"), "My progress").Shows("0/1")
		c.Web.Get(c.LinkIn(progress)).Shows("0 of 1 right", "Next up: Loops and conditions", "tripped you up")
	})
}

func TestBadRequestsAndOtherPeoplesQuestionsAreRefused(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		topics := practiceweb.Path(bottest.Server)
		c.Web.Post(topics, "seed", "seven").Is(http.StatusBadRequest, "A seed is a whole number", "pick a topic")
		c.Web.Post(topics, "topic", "cooking").Is(http.StatusBadRequest, "no topic “cooking”")

		path, _ := ask(c, quiz.Trees, 1)
		bob := c.Student(2).SignUp("bob", bottest.Password)
		bob.Get(path).Is(http.StatusNotFound, "has closed")
		bob.Post(path, "choice", "0").Is(http.StatusNotFound, "has closed")
	})
}

// Questions are written in Discord's markdown, where a * or a < may well be arithmetic.
func TestAPageHasEveryCharacterOfItsQuestion(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		squeezed := strings.NewReplacer("`", "", " ", "", "\n", "").Replace
		for _, topic := range quiz.Topics() {
			for seed := range 12 {
				path, q := ask(c, topic, seed)
				page := squeezed(c.Web.Follow(c.Web.Post(path, "choice", fmt.Sprint(wrongChoice(q)))).Text())
				texts := []string{q.Prompt.Given, q.Prompt.Ask, q.Working.Text, q.Options[wrongChoice(q)].Feedback}
				texts = append(append(texts, q.Prompt.Listing...), q.Working.Listing...)
				for _, option := range q.Options {
					texts = append(texts, option.Text)
				}
				for _, text := range texts {
					if !strings.Contains(page, squeezed(text)) {
						t.Errorf("%s, seed %d: the page lacks %q", topic, seed, text)
					}
				}
			}
		}
	})
}

func TestASetIsAnsweredAtBothDoors(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice recursion 1h count:2")
		site := c.StartOnWebsite(c.Ada, card)
		answerRightly := func() bottest.Page {
			return site.Press("answer", "choice", fmt.Sprint(c.Question(c.Ada).Answer))
		}

		site.Press("next").Shows("Question 1 of 2").Lacks("worked")
		site.Press("fresh").Shows("Question 1 of 2")
		firstQuestion := site.Shown("choice", "0")
		c.Ada.Press(c.Do(c.Ada, card, false), "Next")
		site.Follow(site.Post(site.Path+"/answer", firstQuestion...)).
			Shows("Question 2 of 2", "answered that question already").Lacks("worked")
		answerRightly().Shows("You got 1 of 2", "Done: 5/10", "Fresh set").Lacks("already")

		time.Sleep(2 * time.Hour)
		site.Press("fresh").Shows("Question 1 of 2", "The deadline has passed")
		answerRightly()
		site.Press("next")
		answerRightly().Shows("Done: 5/10", "Late. Your result of 10/10").Lacks("Fresh set")
	})
}
