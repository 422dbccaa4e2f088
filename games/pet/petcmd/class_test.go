package petcmd_test

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"recess/bot/bottest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	tick = time.Minute
	// A tiger passes 90% hunger after 41 ticks, and 90% boredom after 81.
	tigerHungry, tigerBored = 41, 81
)

// class is a room on a fake clock, where the time only passes when a test says so.
type class struct {
	*bottest.Room
	t   *testing.T
	ada bottest.Member
}

func inClass(t *testing.T, options bottest.Options, test func(class)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		options.PetTick = tick
		room := bottest.New(t, options)
		synctest.Wait()
		test(class{Room: room, t: t, ada: room.Student(1)})
	})
}

func (c class) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (c class) ticks(n int) { c.pass(time.Duration(n) * tick) }

// posts ends the test unless the member sees n messages that answer no command.
func (c class) posts(member bottest.Member, n int) []bottest.View {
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

func (c class) pending(n int) {
	c.t.Helper()
	if got := c.Rows("pet_alerts"); got != n {
		c.t.Fatalf("%d alerts are pending, want %d", got, n)
	}
}

func in(d time.Duration) string { return fmt.Sprintf("<t:%d:R>", time.Now().Add(d).Unix()) }

func hungerOn(card bottest.View) int {
	hunger, _ := strconv.Atoi(regexp.MustCompile(`Hunger (\d+)%`).FindStringSubmatch(card.Text())[1])
	return hunger
}
