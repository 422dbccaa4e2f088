package e2e

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"recess/bot/discord/discordtest"
	"recess/bot/sandbox"
	"recess/class/homework/homeworktest"
)

// answerLive presses a letter on a live quiz, and fails unless the student is told that it was recorded.
func (s *student) answerLive(ctx context.Context, quiz sandbox.Message, letter string) error {
	s.view = quiz
	if err := s.press(ctx, letter); err != nil {
		return err
	}
	if receipt := s.last.Shown[0]; !strings.HasPrefix(receipt.Content, "Recorded: **"+letter) || !receipt.Private {
		return fmt.Errorf("want a private receipt, got:\n%s", receipt.Text())
	}
	return nil
}

// textNow is a message's text at this moment.
func (c *class) textNow(m sandbox.Message) string {
	m, _ = c.Message(m.ChannelID, m.ID)
	return m.Text()
}

// reveal presses Reveal, and returns the chart's count for each letter.
func (c *class) reveal(ta *student, quiz sandbox.Message) map[string]int {
	c.t.Helper()
	// The press gets no reply of its own if it shares a student's redraw, so the test waits for the chart instead.
	pressing, stop := context.WithCancel(c.t.Context())
	defer stop()
	go func() { _, _ = ta.Press(pressing, quiz, quiz.ButtonID("Reveal")) }()
	await(c.t, "the chart", func() bool { return strings.Contains(c.textNow(quiz), "The answer is") })
	counts := map[string]int{}
	for _, bar := range regexp.MustCompile(`(?m)^([A-D]) .*\((\d+)\)$`).FindAllStringSubmatch(c.textNow(quiz), -1) {
		counts[bar[1]], _ = strconv.Atoi(bar[2])
	}
	return counts
}

func TestALiveQuestionKeepsEveryAcknowledgedAnswerThroughAKill(t *testing.T) {
	t.Parallel()
	const students = 200
	c, ta := newTerm(t, homeworktest.Term{Students: students}, discordtest.SandboxOptions{})
	bot := c.start()
	must(t, ta.run(t.Context(), "/live quiz binary seed:1"))
	quiz := ta.view

	alive, died := context.WithCancel(t.Context())
	go func() {
		defer died()
		<-bot.exited
	}()
	var acknowledged atomic.Int64
	var unanswered sync.Map
	var everyone []*student
	for n := range students {
		everyone = append(everyone, c.student(n))
	}
	runConcurrently(everyone, func(s *student) {
		switch err := s.answerLive(alive, quiz, "A"); {
		case errors.Is(err, sandbox.ErrNoAnswer):
			unanswered.Store(s, true)
		case err != nil:
			t.Error(err)
		case acknowledged.Add(1) == students/10:
			bot.kill()
		}
	})
	<-bot.exited
	kept := int(acknowledged.Load())
	t.Logf("%d of %d answers were acknowledged before the kill", kept, students)

	c.start()
	for s := range unanswered.Range {
		must(t, s.(*student).answerLive(t.Context(), quiz, "B"))
	}
	if counts := c.reveal(ta, quiz); counts["A"] != kept || counts["B"] != students-kept {
		t.Errorf("%d answers were acknowledged, and the chart has %v", kept, counts)
	}
}
