package modcmd_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/sandbox"
)

const lookUp = "Look up a command"

func (c classroom) postWelcome() bottest.View {
	c.t.Helper()
	card := c.ta.Type("/mod welcome").IsPublic()
	c.ta.Newest().IsPrivate().Shows("is posted", "pin it").Lacks("⚠️")
	return card
}

func (c classroom) wantUnchanged(card bottest.View) {
	c.t.Helper()
	if now := card.Now(); !reflect.DeepEqual(now.Message, card.Message) {
		c.t.Fatalf("the card has become:\n%s\n%q", now.Text(), now.Buttons())
	}
}

func TestTheWelcomeCardIsAStudentsHelpEvenInQuietMode(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod quiet true")
		help := c.ada.Type("/help")
		card := c.postWelcome().Shows(help.Embeds[0].Description, "Tell a TA").Lacks("Set-up", "/mod")
		card.Offers(append(help.Buttons(), "Join the class")...)
		options := func(v bottest.View) []discordgo.SelectMenuOption {
			return v.Rows[len(v.Rows)-1][0].(discordgo.SelectMenu).Options
		}
		if !slices.Equal(options(card), options(help)) {
			t.Errorf("the card's menu has %v", options(card))
		}
		c.ta.Type("/mod log").Shows("2 · welcome", "posted the welcome card in <#301>")
	})
}

func TestTheWelcomeCardWorksForGoodAndNoPressChangesIt(t *testing.T) {
	inClass(t, func(c classroom) {
		card := c.postWelcome()
		pressEverything := func(m bottest.Member) {
			for _, label := range card.Buttons() {
				if reply := m.Press(card, label); reply.Modal == nil && reply.Text() == "" {
					t.Errorf("%s shows nothing", label)
				}
			}
			page := m.Select(card, lookUp, "race").IsPrivate().Shows("</race:")
			m.Press(page, "Back").IsPrivate().Shows("**Guess:**")
			c.wantUnchanged(card)
		}
		pressEverything(c.ada)
		pressEverything(c.ta)
		c.ta.Type("/mod end @student1").Shows("Ended")
		c.ta.Type("/mod end @ta").Shows("Ended")
		c.ta.Type("/mod pause")
		c.ada.Press(card, "Guess").IsPrivate().Shows("paused")
		pressEverything(c.ada)
		c.ta.Type("/mod resume")
		c.ta.Submit(c.ta.Type("/mod reset-term"), "CS 101").Shows("Deleted")
		c.RestartAfter(idle)
		c.bob.Press(card, "Guess").IsPublic().Shows("Question 1 of")
		c.ta.Type("/mod quiet true")
		pressEverything(c.ada)
	})
}

func TestTheWelcomeCardLinksAStudentInPrivate(t *testing.T) {
	inClass(t, func(c classroom) {
		card := c.postWelcome()
		c.ada.Press(card, "Join the class").IsPrivate().Shows("no class list yet")

		list := bot.File{Name: "class.csv", Data: []byte("Name,Student ID\nAda King,412001\nJun Park,412002")}
		c.ta.Press(c.ta.Type("/class import", list), "Save")
		c.ta.Type("/mod pause")
		c.ada.Submit(c.ada.Press(card, "Join the class"), "412001").IsPrivate().Shows("linked as **Ada King**")
		c.bob.Submit(c.bob.Press(card, "Join the class"), "9").IsPrivate().Shows("not on the class list")
		c.bob.Select(card, lookUp, "class").IsPrivate().Shows("</class join:").Lacks("</class list:")
		c.ta.Select(card, lookUp, "class").IsPrivate().Shows("</class list:")
		c.wantUnchanged(card)
	})
}

func TestATAIsWarnedOfAWelcomeCardWhereGamesAreOff(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod channel allow #games")
		elsewhere, inThread := c.ta.InOtherChannel(), c.ta.InThread()
		elsewhere.Type("/mod welcome").Lacks("Games are off")
		elsewhere.Newest().IsPrivate().Shows("is posted", "Games are off in this channel", "<#301>")
		inThread.Type("/mod welcome")
		inThread.Newest().Shows("is posted").Lacks("Games are off")
	})
}

func TestTheWelcomeCardsEntryReachesTheLogChannel(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ta.Type("/mod log-channel #games")
		c.ta.Type("/mod welcome")
		c.wantPosts(c.ta, 2)[1].Shows("posted the welcome card")
	})
}

func TestOnlyATAPostsTheWelcomeCard(t *testing.T) {
	inClass(t, func(c classroom) {
		c.ada.With(sandbox.Student, "402").Type("/mod welcome").IsPrivate().Shows("Only TAs").Offers()
		c.ta.Type("/mod log").Shows("is empty")
	})
}
