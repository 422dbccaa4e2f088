package modcmd_test

import (
	"slices"
	"testing"
)

func TestOnceAChannelIsAllowedGamesRunOnlyThereAndInItsThreads(t *testing.T) {
	inClass(t, func(c class) {
		outside := c.ada.InOtherChannel()
		o := openEverything(outside)
		c.ta.Type("/mod channel allow #games").Shows("only in <#301>")
		c.Restart()
		c.refuses(outside, o, "Games are off in this channel", "only in <#301>")
		c.bob.Type("/guess").Shows("Question 1")
		c.bob.InThread().Type("/guess").Shows("Question 1")
		c.ada.InDM().Type("/guess").Shows("Question 1")
		c.ada.InDM().Type("/pet status").Shows("Springy")

		c.ta.Type("/mod channel allow #general").Shows("only in <#301> and <#302>")
		c.ta.Type("/mod channel allow #general").Shows("Nothing changed")
		c.admits(outside, o)
	})
}

func TestADeniedChannelAndItsThreadsNeverRunGames(t *testing.T) {
	inClass(t, func(c class) {
		thread := c.ada.InThread()
		o := openEverything(thread)
		c.ta.Type("/mod channel allow #games")
		c.ta.Type("/mod channel deny #games").Shows("in every channel except <#301>", "the others are open again")
		c.refuses(thread, o, "every channel except <#301>")
		c.bob.Type("/guess").IsPrivate().Shows("Games are off")
		c.bob.InOtherChannel().Type("/guess").Shows("Question 1")

		c.ta.Type("/mod channel allow #general")
		c.refuses(thread, o, "only in <#302>")
		c.ta.Type("/mod status").Shows("only in <#302>; never in <#301>")
		c.ta.Type("/mod channel reset").Shows("in every channel")
		c.ta.Type("/mod channel reset").Shows("Nothing changed")
		c.admits(thread, o)
	})
}

func TestHundredsOfChannelRulesFitInAReply(t *testing.T) {
	inClass(t, func(c class) {
		c.ta.Type("/mod channel deny #games")
		c.exec(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 498)
			INSERT INTO mod_channels SELECT '100', 1300000000000000000 + n, n % 2 = 0 FROM numbers`)
		c.ta.Type("/mod channel allow #general").Shows("and 220 more")
		c.ta.Type("/mod status").Shows("never in")
		c.ada.Type("/guess").Shows("and 220 more")
	})
}

func TestAnAlertKeepsOutOfAChannelThatIsClosedToGames(t *testing.T) {
	for _, want := range []struct {
		rule                string
		closedDMs           bool
		thread, general, dm int
	}{
		{rule: "/mod channel allow #games", thread: 1},
		{rule: "/mod channel deny #games", dm: 1},
		{rule: "/mod channel allow #general", dm: 1},
		{rule: "/mod channel allow #general", closedDMs: true, general: 1},
	} {
		inClass(t, func(c class) {
			if want.closedDMs {
				c.ada.CloseDMs()
			}
			c.ada.InThread().Type("/pet adopt tiger Springy")
			c.ada.Type("/pet alerts channel")
			c.ta.Type(want.rule)
			c.wait(tigerHungry)
			alerts := slices.Concat(c.posts(c.ada.InThread(), want.thread), c.posts(c.ada.InOtherChannel(), want.general), c.posts(c.ada.InDM(), want.dm))
			c.ada.Press(alerts[0], "Feed").Shows("Hunger is now 0%")
		})
	}
}
