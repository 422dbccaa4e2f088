package e2e

import (
	"testing"
	"time"

	"recess/bot/discord/discordtest"
	"recess/internal/store/storetest"
)

func TestMovesMadeWhileTheGatewayIsAwayCountOnce(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]struct {
		begin     func(*discordtest.Gateway)
		heartbeat time.Duration
	}{
		"it drops":       {begin: (*discordtest.Gateway).Drop},
		"it sends op 7":  {begin: (*discordtest.Gateway).Reconnect},
		"it goes silent": {begin: (*discordtest.Gateway).Silence, heartbeat: 500 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			world := newWorld(len(allGames()), len(allGames()))
			c := newClassWith(t, world, storetest.URL(t), discordtest.SandboxOptions{Heartbeat: outage.heartbeat})
			players := c.dealGames()
			bot := c.start()
			c.playRound(players)
			for _, repeating := range []bool{false, true} {
				c.Gateway.SetBehaviour(discordtest.Behaviour{RepeatsEvents: repeating})
				outage.begin(c.Gateway)
				c.playRound(players)
			}
			bot.stop() // so that no repeated event is still being handled
			c.audit(players)
			if counts := c.Gateway.Counts(); counts.Identifies != 1 || counts.Resumes < 2 {
				t.Errorf("want one Identify, and a Resume after each outage, got %+v", counts)
			}
		})
	}
}

func TestPlayGoesOnInANewSessionAfterOp9(t *testing.T) {
	t.Parallel()
	c, players := newPlayers(t, len(allGames()), storetest.URL(t))
	c.start()
	c.playRound(players)
	// Op 9 comes unasked, and then in answer to a Resume.
	for _, endSession := range []func(){c.Gateway.Invalidate, c.Gateway.DropAndForget} {
		endSession()
		c.awaitOnline(1)
		c.playRound(players)
	}
	if counts := c.Gateway.Counts(); counts.Identifies != 3 || counts.Resumes != 1 {
		t.Errorf("want an Identify for each session, and one Resume, got %+v", counts)
	}
}

func (c *class) awaitOnline(bots int) {
	c.t.Helper()
	await(c.t, "the gateway's sessions", func() bool { return c.Gateway.Counts().Online == bots })
}

// The tests of bot/discord check the length of each wait. This test shows that the program uses those waits.
func TestAGatewayThatKeepsRefusingIsAskedLessAndLessOften(t *testing.T) {
	t.Parallel()
	c, players := newPlayers(t, len(allGames()), storetest.URL(t))
	c.Gateway.SetBehaviour(discordtest.Behaviour{RefusesSessions: true})
	began := time.Now()
	bot := c.launch()
	bot.awaitHealth(gatewayDown)
	const sessions, identifiesEach = 4, 2
	await(t, "four refused sessions", func() bool { return c.Gateway.Counts().Identifies >= sessions*identifiesEach })
	if took, least := time.Since(began), (500+1000+2000)*time.Millisecond; took < least {
		t.Errorf("want waits of at least %v in all, got four sessions in %v", least, took)
	}
	c.Gateway.SetBehaviour(discordtest.Behaviour{})
	bot.awaitHealth(healthy)
	c.playRound(players)
}

func TestALoopOfRestartsLeavesTheLastIdentifyCallsAlone(t *testing.T) {
	t.Parallel()
	c := newClass(t, newWorld(1, 1), storetest.URL(t))
	c.Gateway.SetBehaviour(discordtest.Behaviour{SpentIdentifies: 979, ResetAfter: time.Second})
	for range 2 {
		c.start().kill()
	}
	for range 2 {
		bot := c.launch()
		bot.awaitLog("nearly used up")
		bot.kill()
	}
	c.launch().awaitLog("nearly used up")
	if counts := c.Gateway.Counts(); counts.Identifies != 2 {
		t.Errorf("want no Identify with fewer than 20 left, got %+v", counts)
	}

	c.Gateway.SetBehaviour(discordtest.Behaviour{})
	c.awaitOnline(1)
	must(t, c.student(0).run(t.Context(), "/guess"))
}
