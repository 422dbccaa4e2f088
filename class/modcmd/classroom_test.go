package modcmd_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"recess/bot"
	"recess/bot/bottest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	tick = time.Minute
	idle = 30 * time.Minute
	// A new tiger is 50% hungry, and calls for food at 91%.
	tigerHungry = 41 * tick
)

// class is a room on synctest's clock, with two students and a TA in #games.
type class struct {
	*bottest.Room
	t            *testing.T
	ada, bob, ta bottest.Member
}

func inClass(t *testing.T, run func(class)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{PetTick: tick, SessionIdle: idle})
		c := class{Room: room, t: t, ada: room.Student(1), bob: room.Student(2), ta: room.TA()}
		c.wait(tick / 2) // so that no action falls on the instant of a tick
		run(c)
	})
}

func (c class) wait(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// posts returns what the bot has sent unasked to a member's channel, of which there must be n.
func (c class) posts(m bottest.Member, n int) []bottest.View {
	c.t.Helper()
	posts := m.Posts()
	if len(posts) != n {
		for _, post := range posts {
			c.t.Log(post.Text())
		}
		c.t.Fatalf("%d posts, want %d", len(posts), n)
	}
	return posts
}

func (c class) wantRows(table string, want int) {
	c.t.Helper()
	if got := c.Rows(table); got != want {
		c.t.Fatalf("%d rows in %s, want %d", got, table, want)
	}
}

func (c class) exec(statement string) {
	c.t.Helper()
	if _, err := c.DB().ExecContext(c.t.Context(), statement); err != nil {
		c.t.Fatal(err)
	}
}

// at is the timestamp of a moment d from now.
func at(d time.Duration) string { return fmt.Sprintf("<t:%d:", time.Now().Add(d).Unix()) }

func refusedWith(status, code int) bottest.Fault {
	return bottest.Fault{Err: &bot.APIError{Status: status, Code: code}}
}

// open is everything that a student can have on screen before a rule is made.
type open struct{ game, card, bracket, form bottest.View }

func openEverything(m bottest.Member) open {
	o := open{game: m.Type("/guess"), card: m.Type("/pet adopt tiger Springy"), bracket: m.Type("/bracket 4")}
	o.form = m.Press(o.bracket, "Another")
	return o
}

// refuses wants every kind of action to get a private refusal, and the three commands that are no games to work.
func (c class) refuses(m bottest.Member, o open, want ...string) {
	c.t.Helper()
	for _, reply := range []bottest.View{
		m.Type("/guess"), m.Type("/bracket 8"), m.Type("/pet adopt cat Tom"), m.Type("/pet status"), m.Type("/pet rename Springy Rude"),
		m.Press(o.game, "Yes"), m.Press(o.card, "Feed"), m.Press(o.card, "Explain"), m.Press(o.bracket, "Another"), m.Submit(o.form, "8"),
	} {
		reply.IsPrivate().Shows(want...).Offers()
	}
	if offered := m.Suggestions("/pet status name:"); len(offered) > 0 {
		c.t.Errorf("autocomplete offers %q", offered)
	}
	o.game.Now().Shows("Question 1 of")
	m.Type("/help").Shows("Teaches")
	m.Type("/privacy export").Shows("everything")
	m.With(taPermissions).Type("/mod status").Shows("Moderation status")
}

// admits also shows that the refusals changed nothing.
func (c class) admits(m bottest.Member, o open) {
	c.t.Helper()
	m.Press(o.game, "Yes").Shows("Question 2 of")
	m.Press(o.card, "Read").Shows("Springy", "10.06").Lacks("Hunger 0%")
	m.Submit(o.form, "8").Shows("Bracket of 8")
	m.Type("/pet list").Shows("1 living pet")
}
