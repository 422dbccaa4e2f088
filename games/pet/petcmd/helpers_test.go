package petcmd_test

import (
	"database/sql"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/goleak"

	"recess/bot"
	"recess/bot/bottest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	tick = time.Minute
	// A new tiger passes 90% hunger after 41 ticks, and 90% boredom after 81.
	ticksToHungry = 41
	ticksToBored  = 81
)

// classroom is a bottest.Room on a fake clock, where time passes only when a test says so. ada is its first student.
type classroom struct {
	*bottest.Room
	t   *testing.T
	ada bottest.Member
}

// withFakeClock runs a test in a new classroom.
func withFakeClock(t *testing.T, options bottest.Options, test func(classroom)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		options.PetTick = tick
		room := bottest.New(t, options)
		synctest.Wait()
		test(classroom{Room: room, t: t, ada: room.Student(1)})
	})
}

// passTime moves the fake clock on, and waits for the bot to finish what is due by then.
func (c classroom) passTime(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// passTicks lets the time of n ticks pass.
func (c classroom) passTicks(n int) { c.passTime(time.Duration(n) * tick) }

// skipTicks has the same effect on the pets as passTicks, but is much quicker.
//
// The bot saves its clock ten times a tick, even when nothing happens. So skipTicks adds the idle ticks straight to the
// stored clock. Time really passes for each tick on which a pet is due or an alert is pending, and for the last tick.
// Tests of the clock itself must use passTicks.
func (c classroom) skipTicks(n int) {
	c.t.Helper()
	synctest.Wait() // a bot that has just restarted may be saving its clock, which would undo the skip
	for n > 0 {
		idle := c.idleTicksAhead(n - 1)
		for _, table := range []string{"pet_clock", "pet_shards"} {
			if _, err := c.DB().ExecContext(c.t.Context(), "UPDATE "+table+" SET tick = tick + $1", idle); err != nil {
				c.t.Fatal(err)
			}
		}
		c.passTicks(1)
		n -= idle + 1
	}
}

// idleTicksAhead counts the coming ticks on which the bot has nothing to do, up to a limit.
func (c classroom) idleTicksAhead(limit int) int {
	c.t.Helper()
	if c.Rows("pet_alerts") > 0 {
		return 0
	}
	var untilDue sql.Null[int]
	const query = `SELECT (SELECT min(due) FROM pets) - tick FROM pet_clock`
	if err := c.DB().QueryRowContext(c.t.Context(), query).Scan(&untilDue); err != nil {
		c.t.Fatal(err)
	}
	if !untilDue.Valid {
		return limit
	}
	return min(untilDue.V-1, limit)
}

// adoptAndAwaitAlert adopts a tiger for ada, and returns its card on the tick when it gets hungry.
// The first attempts to alert her meet the given faults.
func (c classroom) adoptAndAwaitAlert(call bottest.Call, faults ...bottest.Fault) bottest.View {
	c.t.Helper()
	card := c.ada.Type("/pet adopt tiger Springy")
	c.Fail(call, faults...)
	c.skipTicks(ticksToHungry)
	return card
}

// wantPosts returns the messages that the bot has sent unasked to a member's channel.
// It ends the test unless there are n of them.
func (c classroom) wantPosts(member bottest.Member, n int) []bottest.View {
	c.t.Helper()
	posts := member.Posts()
	if len(posts) != n {
		var texts []string
		for _, post := range posts {
			texts = append(texts, post.Content)
		}
		c.t.Fatalf("want %d posts, got %q", n, texts)
	}
	return posts
}

// wantPendingAlerts ends the test unless n alerts are waiting to be sent.
func (c classroom) wantPendingAlerts(n int) {
	c.t.Helper()
	if got := c.Rows("pet_alerts"); got != n {
		c.t.Fatalf("%d alerts are pending, want %d", got, n)
	}
}

// timestampIn returns the Discord timestamp for the moment d from now.
func timestampIn(d time.Duration) string { return fmt.Sprintf("<t:%d:R>", time.Now().Add(d).Unix()) }

// hungerOn reads the percentage of hunger from a card.
func hungerOn(card bottest.View) int {
	hunger, _ := strconv.Atoi(regexp.MustCompile(`Hunger (\d+)%`).FindStringSubmatch(card.Text())[1])
	return hunger
}

// menuOptions returns the pets in the menu "Open a pet's card".
func menuOptions(view bottest.View) []discordgo.SelectMenuOption {
	return view.Rows[1][0].(discordgo.SelectMenu).Options
}

// apiError is a fault in which Discord answers with an HTTP status and one of its own error codes.
func apiError(status, code int) bottest.Fault {
	return bottest.Fault{Err: &bot.APIError{Status: status, Code: code}}
}

// apiErrors repeats an apiError n times.
func apiErrors(n, status, code int) []bottest.Fault {
	return slices.Repeat([]bottest.Fault{apiError(status, code)}, n)
}
