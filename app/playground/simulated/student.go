package simulated

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"recess/bot/sandbox"
	"recess/internal/sleep"
)

// student is one simulated student, doing one task. Like a person, they give up on a press that fails.
type student struct {
	sandbox.Member
	rng *rand.Rand
}

// think waits for up to three seconds, and reports false if ctx ends first.
func (s student) think(ctx context.Context) bool {
	return sleep.For(ctx, 500*time.Millisecond+time.Duration(s.rng.Int64N(int64(2500*time.Millisecond)))) == nil
}

// press returns the reply, which is empty if there was none.
func (s student) press(ctx context.Context, m sandbox.Message, id string) sandbox.Message {
	outcome, _ := s.Press(ctx, m, id)
	if len(outcome.Shown) == 0 {
		return sandbox.Message{}
	}
	return outcome.Shown[0]
}

// favourite picks a number below n that depends only on a text, so that students agree on it without talking.
func favourite(text string, n int) int { return int(crc32.ChecksumIEEE([]byte(text))) % n }

func (s student) link(ctx context.Context) {
	if opened, _ := s.Run(ctx, "/class join"); opened.Modal != nil {
		_, _ = s.Submit(ctx, *opened.Modal, "", studentID(s.User))
	}
}

func (s student) join(ctx context.Context, lobby sandbox.Message) {
	s.press(ctx, lobby, lobby.ButtonID("Join"))
}

// concede reports an opponent's win. The bot asks first if the opponent has only just won another match.
func (s student) concede(ctx context.Context, tournament, winnerSeed string) {
	outcome, _ := s.Run(ctx, "/tournament report winner:"+winnerSeed+" name:"+tournament)
	for _, reply := range outcome.Shown {
		if buttons := reply.Buttons(); reply.Private && len(buttons) > 0 {
			s.press(ctx, reply, buttons[0].CustomID)
		}
	}
}

// confirm agrees with an opponent who reports a win.
func (s student) confirm(ctx context.Context, claim sandbox.Message) {
	if strings.Contains(claim.Text(), "<@"+s.User.ID+">") {
		s.press(ctx, claim, claim.ButtonID("Confirm"))
	}
}

// answerSet says truthfully whether the student's number is in the code block. The block has half of all the numbers.
func (s student) answerSet(ctx context.Context, m sandbox.Message) {
	set := strings.Fields(strings.Split(m.Text(), "```")[1])
	number := favourite(m.ID+s.User.ID, 2*len(set))
	if likesSeven := favourite(s.User.ID, 6) == 0; likesSeven {
		number = 7
	}
	label := "No"
	if slices.Contains(set, strconv.Itoa(number)) {
		label = "Yes"
	}
	s.press(ctx, m, m.ButtonID(label))
}

// answerQuestion guesses. A share of the class makes the same guess, so that the chart has a shape.
func (s student) answerQuestion(ctx context.Context, m sandbox.Message) {
	options := answerButtons(m)
	pick := s.rng.IntN(len(options))
	if s.rng.IntN(3) == 0 {
		pick = favourite(m.Embeds[0].Description, len(options))
	}
	s.press(ctx, m, options[pick].CustomID)
}

// doHomework guesses its way through practice questions, and only opens any other task. Some students never start.
func (s student) doHomework(ctx context.Context, card sandbox.Message) {
	if s.rng.IntN(6) == 0 {
		return
	}
	work := s.press(ctx, card, card.ButtonID("Start"))
	for sleep.For(ctx, 300*time.Millisecond) == nil {
		id := work.ButtonID("Next")
		if options := answerButtons(work); work.ButtonID("A") != "" {
			id = options[s.rng.IntN(len(options))].CustomID
		}
		if id == "" {
			return
		}
		work = s.press(ctx, work, id)
	}
}
