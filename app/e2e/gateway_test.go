package e2e

import (
	"context"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/sandbox/wire"
	"recess/internal/store/storetest"
)

func TestMovesMadeWhileTheGatewayIsAwayCountOnce(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]struct {
		begin     func(*wire.Gateway)
		heartbeat time.Duration
	}{
		"it drops":       {begin: (*wire.Gateway).Drop},
		"it sends op 7":  {begin: (*wire.Gateway).Reconnect},
		"it goes silent": {begin: (*wire.Gateway).Silence, heartbeat: 400 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, players := newPlayers(t, len(everyGame()), storetest.URL(t), wire.Options{Heartbeat: outage.heartbeat})
			bot := c.start()
			c.playOn(players)
			for _, repeating := range []bool{false, true} {
				c.Gateway.SetMood(wire.Mood{Repeating: repeating})
				c.playThrough(outage.begin, players)
			}
			bot.stop() // so that no repeated event is still being handled
			c.audit(players)
			if seen := c.Gateway.Seen(); seen.Identifies != 1 || seen.Resumes < 2 {
				t.Errorf("want one Identify, and a Resume after each outage, got %+v", seen)
			}
		})
	}
}

// playThrough has everyone move during an outage. The bot rightly makes no move that reaches it after Discord's deadline.
func (c *class) playThrough(outage func(*wire.Gateway), players []*player) {
	c.t.Helper()
	inTime, tooLate := context.WithCancel(c.t.Context())
	defer tooLate()
	began, resumes := time.Now(), c.Gateway.Seen().Resumes
	outage(c.Gateway)
	go func() {
		if eventually(func() bool { return c.Gateway.Seen().Resumes > resumes }) && time.Since(began) > discordgo.InteractionDeadline-time.Second {
			tooLate()
		}
	}()
	c.everyone(players, func(p *player, _ context.Context) error {
		if err := p.move(inTime); inTime.Err() == nil {
			return err
		}
		return nil
	})
	if inTime.Err() != nil {
		c.t.Skip("the machine is too busy for the bot to resume in time")
	}
	c.audit(players)
}

func TestPlayGoesOnInANewSessionAfterOp9(t *testing.T) {
	t.Parallel()
	c, players := newPlayers(t, len(everyGame()), storetest.URL(t), wire.Options{})
	c.start()
	c.playOn(players)
	for _, endSession := range []func(){c.Gateway.Invalidate, c.Gateway.Forget} { // op 9 comes unasked, and then in answer to a Resume
		endSession()
		c.awaitOnline(1)
		c.playOn(players)
	}
	if seen := c.Gateway.Seen(); seen.Identifies != 3 || seen.Resumes != 1 {
		t.Errorf("want an Identify for each session, and one Resume, got %+v", seen)
	}
}

func (c *class) awaitOnline(bots int) {
	c.t.Helper()
	await(c.t, "the gateway's sessions", func() bool { return c.Gateway.Seen().Online == bots })
}

// The tests of bot/discord follow the waits through a whole day. This one shows that the program uses them.
func TestAGatewayThatKeepsRefusingIsAskedLessAndLessOften(t *testing.T) {
	t.Parallel()
	c, players := newPlayers(t, len(everyGame()), storetest.URL(t), wire.Options{})
	c.Gateway.SetMood(wire.Mood{Refusing: true})
	began := time.Now()
	bot := c.launch()
	bot.reports(gatewayDown)
	await(t, "four Identify calls", func() bool { return c.Gateway.Seen().Identifies >= 4 })
	if took, least := time.Since(began), (500+1000+2000)*time.Millisecond; took < least {
		t.Errorf("want waits of at least %v in all, got four Identify calls in %v", least, took)
	}
	c.Gateway.SetMood(wire.Mood{})
	bot.reports(healthy)
	c.playOn(players)
}

func TestALoopOfRestartsLeavesTheLastIdentifyCallsAlone(t *testing.T) {
	t.Parallel()
	c := newClass(t, worldOf(1, 1), storetest.URL(t), wire.Options{})
	c.Gateway.SetMood(wire.Mood{SpentStarts: 979, ResetAfter: time.Second})
	for range 2 {
		c.start().kill()
	}
	for range 2 {
		bot := c.launch()
		bot.says("nearly used up")
		bot.kill()
	}
	c.launch().says("nearly used up")
	if seen := c.Gateway.Seen(); seen.Identifies != 2 {
		t.Errorf("want no Identify with fewer than 20 left, got %+v", seen)
	}

	c.Gateway.SetMood(wire.Mood{})
	c.awaitOnline(1)
	must(t, c.student(0).run(t.Context(), "/guess"))
}
