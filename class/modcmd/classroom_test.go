package modcmd_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/games/race/runner"
)

func TestMain(m *testing.M) {
	runner.ServeIfChild()
	goleak.VerifyTestMain(m)
}

const (
	tick = time.Minute
	idle = 30 * time.Minute
	// A new tiger is 50% hungry, and calls for food at 91%.
	tigerHungry = 41 * tick
)

// classroom is a room on synctest's clock, with two students and a TA in #games.
type classroom struct {
	*bottest.Room
	t            *testing.T
	ada, bob, ta bottest.Member
}

func inClass(t *testing.T, run func(classroom)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{PetTick: tick, SessionIdle: idle})
		c := classroom{Room: room, t: t, ada: room.Student(1), bob: room.Student(2), ta: room.TA()}
		c.wait(tick / 2) // so that no action falls on the instant of a tick
		run(c)
	})
}

func (c classroom) wait(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// wantPosts returns the messages that the bot has sent unasked to a member's channel. There must be n of them.
func (c classroom) wantPosts(m bottest.Member, n int) []bottest.View {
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

func (c classroom) wantRows(table string, want int) {
	c.t.Helper()
	if got := c.Rows(table); got != want {
		c.t.Fatalf("%d rows in %s, want %d", got, table, want)
	}
}

func (c classroom) exec(statement string) {
	c.t.Helper()
	if _, err := c.DB().ExecContext(c.t.Context(), statement); err != nil {
		c.t.Fatal(err)
	}
}

// timestampIn is the start of Discord's timestamp for the moment d from now.
func timestampIn(d time.Duration) string { return fmt.Sprintf("<t:%d:", time.Now().Add(d).Unix()) }

func refusedWith(status, code int) bottest.Fault {
	return bottest.Fault{Err: &bot.APIError{Status: status, Code: code}}
}

// openMessages is everything that a student can have on screen before a rule is made.
type openMessages struct{ game, card, bracket, form bottest.View }

func openEverything(m bottest.Member) openMessages {
	screen := openMessages{
		game: m.Type("/guess"), card: m.Type("/pet adopt tiger Springy"), bracket: m.Type("/bracket 4"),
	}
	screen.form = m.Press(screen.bracket, "Another")
	return screen
}

// wantRefused checks that every kind of action gets a private refusal, while /help, /privacy and /mod still work.
func (c classroom) wantRefused(m bottest.Member, screen openMessages, want ...string) {
	c.t.Helper()
	for _, reply := range []bottest.View{
		m.Type("/guess"), m.Type("/bracket 8"), m.Type("/pet adopt cat Tom"),
		m.Type("/pet status"), m.Type("/pet rename Springy Rude"),
		m.Press(screen.game, "Yes"), m.Press(screen.card, "Feed"), m.Press(screen.card, "Explain"),
		m.Press(screen.bracket, "Another"), m.Submit(screen.form, "8"),
	} {
		reply.IsPrivate().Shows(want...).Offers()
	}
	if offered := m.Suggestions("/pet status name:"); len(offered) > 0 {
		c.t.Errorf("autocomplete offers %q", offered)
	}
	screen.game.Now().Shows("Question 1 of")
	m.Type("/help").Shows("Small games")
	m.Type("/privacy export").Shows("everything")
	m.With(sandbox.TA).Type("/mod status").Shows("Moderation status")
}

// wantAdmitted checks that the member can play, and that earlier refusals changed nothing.
func (c classroom) wantAdmitted(m bottest.Member, screen openMessages) {
	c.t.Helper()
	m.Press(screen.game, "Yes").Shows("Question 2 of")
	m.Press(screen.card, "Read").Shows("Springy", "10.06").Lacks("Hunger 0%")
	m.Submit(screen.form, "8").Shows("Bracket of 8")
	m.Type("/pet list").Shows("1 living pet")
}
