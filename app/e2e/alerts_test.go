package e2e

import (
	"maps"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/internal/store/storetest"
)

// quickPets makes a tiger hungry after 41 ticks of quickTick, and bored 40 ticks later. The tiger does not die.
func quickPets(more ...string) []string {
	return append(more, "PET_TICK="+quickTick.String(), "PET_STARVE_TICKS=100000000")
}

// awaitAlerts waits until every pet has been hungry and bored, and no alert is left to send.
func (c *class) awaitAlerts() {
	c.t.Helper()
	await(c.t, "the alerts", func() bool {
		const pending = `SELECT (SELECT count(*) FROM pets WHERE due < 1000000) + (SELECT count(*) FROM pet_alerts)`
		return c.queryInt(pending) == 0
	})
}

func (s *student) countAlerts() int { return len(s.messagesWith("⚠️ Your tiger")) }

func TestAnAlertArrivesOnceThroughATemporaryFault(t *testing.T) {
	t.Parallel()
	faults := temporaryFaults()
	names := slices.Sorted(maps.Keys(faults))
	c := newClass(t, newWorld(len(names), 1), storetest.URL(t))
	c.start(quickPets()...)
	for n, name := range names {
		c.Intercept(c.Users[n].DM().ID, onFirstCall(faults[name]))
		must(t, c.student(n).run(t.Context(), "/pet adopt tiger Springy"))
	}
	c.awaitAlerts()
	for n, name := range names {
		direct := c.student(n).inDM().countAlerts()
		public := c.student(n).countAlerts()
		if direct != 2 || public != 0 {
			t.Errorf("%s: want two direct alerts, got %d, and %d in the channel", name, direct, public)
		}
	}
}

func TestAChannelThatRefusesAnAlertHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	const forbidden, deleted, usable = 0, 1, 2
	world := newWorld(3, 3)
	world.Channels[forbidden].BotLacks = discordgo.PermissionSendMessages
	c := newClass(t, world, storetest.URL(t))
	bot := c.start()
	for n := range world.Users {
		must(t, c.student(n).run(t.Context(), "/pet alerts channel"))
		must(t, c.student(n).run(t.Context(), "/pet adopt tiger Springy"))
	}
	c.DeleteChannel(world.Channels[deleted].ID)
	bot.stop()

	bot = c.start(quickPets()...)
	c.awaitAlerts()
	for n, want := range []int{forbidden: 0, deleted: 0, usable: 2} {
		if got := c.student(n).countAlerts() + c.student(n).inDM().countAlerts(); got != want {
			t.Errorf("student %d: want %d alerts, got %d", n, want, got)
		}
		owner := c.student(n)
		owner.Channel = world.Channels[forbidden] // a reply needs no permission
		must(t, owner.run(t.Context(), "/pet status"))
		must(t, owner.press(t.Context(), "Feed"))
	}
	bot.awaitLog("a channel refused a pet alert")
}
