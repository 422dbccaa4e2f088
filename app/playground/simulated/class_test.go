package simulated_test

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/app"
	"recess/app/playground"
	"recess/app/playground/simulated"
	"recess/bot/sandbox"
	"recess/class/live/livetest"
	"recess/internal/config"
	"recess/internal/store/storetest"
)

// teacher is the playground's TA, with a simulated class whose list has been saved.
type teacher struct {
	sandbox.Member
	t *testing.T
}

func withClass(t *testing.T, test func(ta teacher)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		discord := playground.New().Discord
		settings := config.Config{
			Database: storetest.URL(t), SessionIdle: time.Hour, PetTick: time.Hour, PetStarveTicks: 96,
			RedrawGap: 2 * time.Second, UserRate: 5,
		}
		a, err := app.Open(t.Context(), settings, discord, slog.New(slog.NewTextHandler(t.Output(), nil)))
		must(t, err)
		defer func() { must(t, a.Close()) }()
		storetest.SkipDiskSync(t, a.DB)
		must(t, a.Register(t.Context(), ""))
		discord.Connect(a.Handle)
		a.StartDiscordChores(t.Context(), func() bool { return true })

		ta := teacher{sandbox.Member{Discord: discord, User: discord.Users[2], Channel: discord.Channels[0]}, t}
		class := simulated.NewClass(discord)
		defer class.Stop()
		must(t, class.Start(t.Context(), ta.Member))
		must(t, class.Start(t.Context(), ta.Member))
		ta.press(ta.Messages()[0], "Save")
		test(ta)
		livetest.Pass(settings.RedrawGap)
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run types a command, and gives the class a moment.
func (ta teacher) run(line string) sandbox.Message {
	outcome, err := ta.Run(ta.t.Context(), line)
	must(ta.t, err)
	livetest.Pass(8 * time.Second)
	return outcome.Shown[0]
}

// press presses a button on a message as it is now, and gives the class a moment.
func (ta teacher) press(m sandbox.Message, label string) {
	m, _ = ta.Discord.Message(m.ChannelID, m.ID)
	_, err := ta.Press(ta.t.Context(), m, m.ButtonID(label))
	must(ta.t, err)
	livetest.Pass(8 * time.Second)
}

func (ta teacher) want(m sandbox.Message, text string) {
	ta.t.Helper()
	if m, _ = ta.Discord.Message(m.ChannelID, m.ID); !strings.Contains(m.Text(), text) {
		ta.t.Fatalf("want %q in:\n%s", text, m.Text())
	}
}

func TestTheClassPlaysEachLiveRound(t *testing.T) {
	withClass(t, func(ta teacher) {
		trick := ta.run("/live guess bits:3")
		for range 3 {
			ta.press(trick, "Next")
		}
		ta.want(trick, "I found 30 numbers")

		quiz := ta.run("/live quiz search")
		ta.press(quiz, "Vote again")
		ta.want(quiz, "30 answered")
		ta.press(quiz, "End")

		race := ta.run("/live race")
		livetest.Pass(1000 * time.Second)
		ta.want(race, "**The room** took")
	})
}

func TestTheClassPlaysATournamentToItsEnd(t *testing.T) {
	for _, format := range []string{"single", "double", "swiss"} {
		t.Run(format, func(t *testing.T) {
			withClass(t, func(ta teacher) {
				lobby := ta.run("/tournament create Lab cup: part_1 format:" + format)
				ta.want(lobby, "30 entrants")
				ta.press(lobby, "Start")
				livetest.Pass(5 * time.Minute)
				ta.want(lobby, "🏆")
			})
		})
	}
}

func TestASimulatedOpponentConfirmsAPersonsWin(t *testing.T) {
	withClass(t, func(ta teacher) {
		person := ta
		person.User = ta.Discord.Users[0]
		lobby := ta.run("/tournament create Cup")
		person.press(lobby, "Join")
		ta.press(lobby, "Start")
		ta.want(person.run("/tournament report winner:Student 1"), "beat")
	})
}

func TestTheClassFillsAGradebook(t *testing.T) {
	withClass(t, func(ta teacher) {
		ta.run("/assign practice binary 3d count:3")
		report := ta.run("/gradebook show Binary")
		ta.want(report, "done · 0 started")
		ta.want(report, "**Missing:** Simulated")
		if text := report.Text(); strings.Contains(text, "⚠️") || strings.Contains(text, "**0 done") {
			t.Errorf("not all have linked, or none has finished:\n%s", text)
		}
	})
}
