package modcmd_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/bot/bottest"
	"recess/internal/proptest"
)

func TestOnceAChannelIsAllowedGamesRunOnlyThereAndInItsThreads(t *testing.T) {
	inClass(t, func(c classroom) {
		outside := c.ada.InOtherChannel()
		screen := openEverything(outside)
		c.ta.Type("/mod channel allow #games").Shows("only in <#301>")
		c.Restart()
		c.wantRefused(outside, screen, "Games are off in this channel", "only in <#301>")
		c.bob.Type("/guess").Shows("Question 1")
		c.bob.InThread().Type("/guess").Shows("Question 1")
		c.ada.InDM().Type("/guess").Shows("Question 1")
		c.ada.InDM().Type("/pet status").Shows("Springy")

		c.ta.Type("/mod channel allow #general").Shows("only in <#301> and <#302>")
		c.ta.Type("/mod channel allow #general").Shows("Nothing changed")
		c.wantAdmitted(outside, screen)
	})
}

func TestADeniedChannelAndItsThreadsNeverRunGames(t *testing.T) {
	inClass(t, func(c classroom) {
		thread := c.ada.InThread()
		screen := openEverything(thread)
		c.ta.Type("/mod channel deny #games").Shows("in every channel except <#301>")
		c.wantRefused(thread, screen, "every channel except <#301>")
		c.bob.Type("/guess").IsPrivate().Shows("Games are off")
		c.bob.InOtherChannel().Type("/guess").Shows("Question 1")

		c.ta.Type("/mod channel allow #general")
		c.wantRefused(thread, screen, "only in <#302>")
		c.ta.Type("/mod status").Shows("only in <#302>; never in <#301>")
		c.ta.Type("/mod channel reset").Shows("in every channel")
		c.ta.Type("/mod channel reset").Shows("Nothing changed")
		c.wantAdmitted(thread, screen)
	})
}

func TestDenyingTheOnlyAllowedChannelOpensNoOther(t *testing.T) {
	inClass(t, func(c classroom) {
		outside := c.ada.InOtherChannel()
		screen := openEverything(outside)
		c.ta.Type("/mod channel allow #games").Shows("mod channel reset")
		c.ta.Type("/mod channel deny #games").Shows("in no channel", "mod channel allow", "mod channel reset")
		c.Restart()
		c.wantRefused(outside, screen, "in no channel")
		c.ta.Type("/mod status").Shows("in no channel", "mod channel reset")
		c.ta.Type("/mod channel reset")
		c.ta.Type("/mod channel deny #games").Shows("in every channel except <#301>").Lacks("⚠️")
		c.wantAdmitted(outside, screen)
	})
}

func TestDenyingNeverOpensAChannel(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada, ta := room.Student(1), room.TA()
	// #practice is a thread in #games. Discord lets no rule name it.
	places := map[string]bottest.Member{"#games": ada, "#practice": ada.InThread(), "#general": ada.InOtherChannel()}
	openNow := func() map[string]bool {
		open := map[string]bool{}
		for name, member := range places {
			open[name] = !strings.Contains(member.Type("/pet list").Text(), "Games are off")
		}
		return open
	}
	proptest.Check(t, func(t *rapid.T) {
		ta.Type("/mod channel reset")
		before := openNow()
		if !before["#games"] || !before["#general"] {
			t.Fatalf("after a reset: %v", before)
		}
		for range rapid.IntRange(1, 6).Draw(t, "rules") {
			verb := rapid.SampledFrom([]string{"allow", "deny"}).Draw(t, "verb")
			chosen := rapid.SampledFrom([]string{"#games", "#general"}).Draw(t, "channel")
			ta.Type("/mod channel " + verb + " " + chosen)
			after := openNow()
			for name := range places {
				if verb == "deny" && after[name] && !before[name] {
					t.Fatalf("denying %s opened %s", chosen, name)
				}
			}
			if after["#practice"] != after["#games"] || after[chosen] != (verb == "allow") {
				t.Fatalf("after %s %s: %v", verb, chosen, after)
			}
			before = after
		}
	})
}

func TestAServersChannelRulesAreBounded(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod channel deny #games")
		c.exec(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999)
			INSERT INTO mod_channels SELECT '100', 1300000000000000000 + n, FALSE FROM numbers`)
		c.ta.Type("/mod channel deny #general").Shows("1,000 channel rules", "mod channel reset")
		c.ta.Type("/mod channel allow #games").Shows("only in <#301>")
	})
}

func TestHundredsOfChannelRulesFitInAReply(t *testing.T) {
	inClass(t, func(c classroom) {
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
		rule            string
		thread, general int
	}{
		{rule: "/mod channel allow #games", thread: 1},
		{rule: "/mod channel allow #general", general: 1},
	} {
		inClass(t, func(c classroom) {
			c.ada.InThread().Type("/pet adopt tiger Springy")
			c.ada.Type("/pet alerts channel")
			c.ta.Type(want.rule)
			c.wait(tigerHungry)
			alerts := slices.Concat(
				c.wantPosts(c.ada.InThread(), want.thread),
				c.wantPosts(c.ada.InOtherChannel(), want.general),
				c.wantPosts(c.ada.InDM(), 0),
			)
			c.ada.Press(alerts[0], "Feed").Shows("Hunger is now 0%")
		})
	}
}
