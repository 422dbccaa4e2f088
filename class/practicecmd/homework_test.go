package practicecmd_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"recess/bot/bottest"
	"recess/class/homework/homeworktest"
	"recess/internal/quiz"
)

func TestASetScoresFirstTriesAndTheBestSetCounts(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 3d count:3")
		end := c.Do(c.Ada, card, true, false, true).Shows("2 of 3 right", "Done: 6.67/10").Offers("Fresh set")
		end = c.Answer(c.Ada, c.Ada.Press(end, "Fresh set"), false, false, true).Shows("1 of 3 right", "Done: 6.67/10")
		fresh := c.Ada.Press(end, "Fresh set").Shows("Question 1 of 3", "6.67/10")
		c.Ada.Press(end, "Fresh set").Shows("changed nothing", "Question 1 of 3")
		c.Answer(c.Ada, fresh, true, true, true).Shows("Done: 10/10").Offers()
	})
}

func TestAnOldMessageGivesNoSecondTry(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 3d count:2")
		first, copied := c.Ada.Press(card, "Start"), c.Ada.Press(card, "Start")
		right := quiz.Letter(c.Question(c.Ada).Answer)
		wrong := c.Answer(c.Ada, first, false)
		c.Ada.Press(copied, right).Shows("changed nothing", "Not quite")
		c.Ada.Press(wrong, "Next")
		c.Ada.Press(wrong, "Next").Shows("changed nothing", "Question 2 of 2")
		second := c.Ada.Press(copied, right).Shows("changed nothing", "Question 2 of 2")
		c.Answer(c.Ada, second, true).Shows("Done: 5/10")
	})
}

func TestOfSeveralAnswersAtOnceOnlyOneCounts(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 3d count:2")
		views := map[string]bottest.View{}
		for _, letter := range []string{"A", "B", "C"} {
			views[letter] = c.Ada.Press(card, "Start")
		}
		var presses sync.WaitGroup
		for letter, view := range views {
			presses.Go(func() { c.Ada.Press(view, letter) })
		}
		presses.Wait()
		type storedSet struct{ Answers []struct{ Form string } }
		if answers := homeworktest.StateOf[storedSet](c, c.Ada).Answers; len(answers) != 1 {
			t.Errorf("got %d answers", len(answers))
		}
	})
}

func TestStudentsGetTheSameFormsWithTheirOwnNumbers(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice growth 3d count:8")
		ask := func(student bottest.Member) (forms, texts []string) {
			view := student.Press(card, "Start")
			for range 7 {
				forms, texts = append(forms, c.Question(student).Form), append(texts, view.Embeds[0].Description)
				view = student.Press(c.Answer(student, view, true), "Next")
			}
			return forms, texts
		}
		adasForms, adas := ask(c.Ada)
		alansForms, alans := ask(c.Alan)
		if !slices.Equal(adasForms, alansForms) || slices.Equal(adas, alans) {
			t.Errorf("Ada has %q, and Alan %q", adas, alans)
		}
		c.Ada.Press(c.Ada.Type("/privacy delete"), "Delete")
		if _, again := ask(c.Ada); slices.Equal(again, adas) {
			t.Error("deleting her data gave Ada the questions whose answers she has seen")
		}
	})
}

func TestEveryTopicFillsTheLongestSet(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		for _, topic := range quiz.Topics() {
			card := c.TA().Type(fmt.Sprintf("/assign practice %s 3d count:25", topic))
			c.Do(c.Ada, card, slices.Repeat([]bool{true, false, true, true, true}, 5)...).Shows("Done: 8/10")
			c.TA().Type("/gradebook show assignment:"+topic.Title()+" practice").Shows("Hardest", "See one")
		}
	})
}

func TestTheExportHoldsNoKeyOrSecret(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 3d count:1")
		question := c.Ada.Press(card, "Start")
		var secret string
		if err := c.DB().QueryRowContext(c.T.Context(), `SELECT secret FROM assignments`).Scan(&secret); err != nil {
			t.Fatal(err)
		}
		check := func(wantKey bool) {
			t.Helper()
			export := string(c.Ada.Type("/privacy export").Files[0].Data)
			if strings.Contains(export, `"options"`) != wantKey || strings.Contains(export, secret) {
				t.Errorf("want the question only once it is answered (%v), and never the secret:\n%s", wantKey, export)
			}
		}
		check(false)
		end := c.Answer(c.Ada, question, false)
		check(true)
		c.Ada.Press(end, "Fresh set")
		check(false)
	})
}

func TestTAsSeeTheHardestQuestionsOfFirstSets(t *testing.T) {
	homeworktest.Run(t, func(c homeworktest.Class) {
		card := c.TA().Type("/assign practice binary 3d count:2 title:Bits")
		c.Do(c.Alan, card, false, false)
		c.Do(c.Grace, card, true, true)
		end := c.Do(c.Ada, card, true, false)
		hardest := c.Question(c.Ada)
		mistake := hardest.Options[(hardest.Answer+1)%len(hardest.Options)].Mistake
		c.Answer(c.Ada, c.Ada.Press(end, "Fresh set"), false, true)

		report := c.TA().Type("/gradebook show Bits").Shows("33% wrong (1 of 3)", "- "+mistake)
		first := regexp.MustCompile("(?i)first set\n\\*\\*" + hardest.Form +
			"\\*\\*: 67% wrong \\(2 of 3\\)[^`]*`(.+)`")
		example := first.FindStringSubmatch(report.Text())
		if example == nil {
			t.Fatalf("got:\n%s", report.Text())
		}
		c.TA().Type(example[1])
		var form int
		err := c.DB().QueryRowContext(c.T.Context(),
			`SELECT count(*) FROM practice_showings WHERE question LIKE $1`, `%"form":"`+hardest.Form+`"%`).Scan(&form)
		if form != 1 {
			t.Errorf("%s does not ask the form %q (%v)", example[1], hardest.Form, err)
		}
		c.TA().Type("/gradebook show Bits section:Lab 2").Shows("Nobody has got one wrong")
	})
}
