package livecmd_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/class/live/livetest"
)

const startQuiz = "/live quiz binary count:2 seed:1"

func TestOnlyTAsRunARound(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		student := l.Student(1)
		student.With(sandbox.Student, "402").Type(startQuiz).IsPrivate().Shows("only TAs")
		l.WantRows("live_rounds", 0)

		message := l.TA().Type(startQuiz).IsPublic()
		for _, label := range []string{"Reveal", "Vote again", "End"} {
			student.Press(message, label).IsPrivate().Shows("only TAs")
		}
		l.Vote(message, "A")
		student.Press(l.Move(message, "Reveal"), "Next").IsPrivate().Shows("only TAs")
		student.Press(l.Move(message, "End"), "Add to gradebook").IsPrivate().Shows("only TAs")

		l.TA().Type("/mod role @staff")
		student.With(sandbox.Student, bottest.Staff).Type(startQuiz).IsPublic()
	})
}

func TestHelpListsLiveForTAsAlone(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		l.TA().Select(l.TA().Type("/help"), "Look up a command", "live").Shows("live guess", "live quiz", "live race")
		help := l.Student(1).Type("/help")
		menu := help.Rows[len(help.Rows)-1][0].(discordgo.SelectMenu)
		if slices.ContainsFunc(menu.Options, func(o discordgo.SelectMenuOption) bool { return o.Value == "live" }) {
			l.T.Error("a student is offered /live")
		}
	})
}

func TestARoundIsPublicInQuietMode(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		l.TA().Type("/mod quiet true")
		message := l.TA().Type(startQuiz).IsPublic()
		l.Vote(message, "A")
		message.Now().Shows("1 answered")
		l.Move(message, "Reveal").Shows("The answer is")
		l.TA().Press(l.TA().Type("/live guess"), "End it and start").IsPublic()
	})
}

func TestARoundObeysPausesMutesAndChannelRules(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type(startQuiz)
		l.TA().Type("/mod mute @student1 1h")
		l.Student(1).Press(message, "A").IsPrivate().Shows("muted")

		for _, rule := range []struct{ set, refusal, lift string }{
			{"/mod pause", "paused", "/mod resume"},
			{"/mod channel deny #games", "off in this channel", "/mod channel reset"},
		} {
			l.TA().Type(rule.set)
			l.Student(2).Press(message, "A").IsPrivate().Shows(rule.refusal)
			l.TA().Press(message, "Reveal").IsPrivate().Shows(rule.refusal)
			l.TA().InThread().Type("/live guess").IsPrivate().Shows(rule.refusal)
			l.TA().Type(rule.lift)
		}
		l.WantRows("live_answers", 0)
		l.Vote(message, "", "A")
		message.Now().Shows("1 answered")
	})
}

func TestASecondRoundInAChannelOffersToEndTheFirst(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		ta := l.TA()
		first := ta.Type(startQuiz)
		l.Vote(first, "A")
		ta.InOtherChannel().Type("/live guess").IsPublic()
		ta.InThread().Type("/live guess").IsPublic()

		declined := ta.Type("/live race").IsPrivate().Shows("`/live quiz` is still running")
		ta.Press(declined, "Keep").Shows("Nothing changed")
		first.Now().Shows("1 answered")

		offer := ta.Type("/live quiz constraints count:25 seconds:600 seed:9007199254740991")
		second := ta.Press(offer, "End it and start").IsPublic().Shows("Question 1 of 25 · Constraints", "closes")
		livetest.Pass(0)
		first.Now().Offers("My score", "Add to gradebook")

		// The offer was to end the first round, so a double click must not end the second.
		ta.Press(offer, "End it and start").IsPrivate().Shows("is still running")
		l.Move(second, "End").Shows("seed 9007199254740991")
		ta.Type("/live guess").IsPublic()
	})
}

func TestARoundLeftAloneEndsAndItsAnswersGoADayLater(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type(startQuiz)
		livetest.Pass(2 * time.Hour)
		l.Move(message, "Vote again")
		livetest.Pass(2 * time.Hour)
		l.Vote(message, "A")
		livetest.Pass(3*time.Hour - time.Second)
		open := message.Now().Shows("1 answered")
		livetest.Pass(time.Second)
		results := message.Now().Shows("Results")

		livetest.Pass(24*time.Hour - time.Second)
		l.Student(1).Press(results, "My score").Shows("of 1 right")
		livetest.Pass(time.Second)
		for _, table := range []string{"live_rounds", "live_votes", "live_answers"} {
			l.WantRows(table, 0)
		}
		l.Student(1).Press(results, "My score").IsPrivate().Shows("have been deleted")
		l.TA().Press(results, "Add to gradebook").IsPrivate().Shows("have been deleted")
		message.Now().Shows("Results")
		l.Student(1).Press(open, "A").IsPrivate().Shows("have been deleted")
	})
}

func TestADeletionTakesAnAnswerOutOfTheCount(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		message := l.TA().Type("/live guess")
		l.Vote(message, "Yes")
		export := l.Student(1).Type("/privacy export").Files[0].Data
		if strings.Contains(string(export), "student1") {
			l.T.Errorf("a round that has no grades stored a username:\n%s", export)
		}
		l.Student(1).Press(l.Student(1).Type("/privacy delete"), "Delete")
		l.Vote(message, "", "No")
		message.Now().Shows("1 answered")
	})
}

func TestATAIsToldIfTheBotCannotEditTheMessage(t *testing.T) {
	livetest.Run(t, bottest.Options{}, func(l livetest.Lecture) {
		l.TA().InThread().Type(startQuiz)
		l.TA().InThread().Newest().IsPublic()
		l.TA().WhereBotLacks(discordgo.PermissionViewChannel).Type(startQuiz).IsPublic()
		l.TA().Newest().IsPrivate().Shows("View Channel")
	})
}
