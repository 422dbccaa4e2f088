package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"recess/bot/discord/discordtest"
	"recess/bot/sandbox"
)

// class is some students on a Discord that real processes connect to.
type class struct {
	*discordtest.Sandbox
	t   testing.TB
	dir string
	// database is the DATABASE_URL of every process.
	database string
}

// newWorld gives each student a channel of their own, in servers that take turns between two shards.
func newWorld(students, perServer int) (world sandbox.World) {
	for n := range students {
		number := strconv.Itoa(n)
		server := strconv.Itoa((1000 + n/perServer) << 22)
		if n%perServer == 0 {
			world.Servers = append(world.Servers, sandbox.Server{ID: server, Name: "Class " + number})
		}
		world.Users = append(world.Users, sandbox.User{
			ID: snowflake(2, n), Handle: "student" + number, Name: "Student " + number, Permissions: sandbox.Student,
		})
		world.Channels = append(world.Channels, sandbox.Channel{
			ID: snowflake(3, n), GuildID: server, Name: "desk-" + number,
		})
	}
	return world
}

func snowflake(kind, n int) string { return fmt.Sprintf("%d%017d", kind, n) }

func newClass(t testing.TB, world sandbox.World, database string) *class {
	t.Helper()
	return newClassWith(t, world, database, discordtest.SandboxOptions{})
}

func newClassWith(t testing.TB, world sandbox.World, database string, options discordtest.SandboxOptions) *class {
	t.Helper()
	return &class{Sandbox: discordtest.NewSandbox(t, world, options), t: t, dir: t.TempDir(), database: database}
}

// launch starts a bot, and does not wait for it.
func (c *class) launch(settings ...string) *program {
	c.t.Helper()
	usual := []string{
		"DISCORD_TOKEN=" + discordtest.Token, "DATABASE_URL=" + c.database, "USER_RATE=0", "LOG_LEVEL=info",
	}
	return launch(c.t, c.dir, slices.Concat(c.Env(), usual, settings))
}

// start returns once the new bot is connected.
func (c *class) start(settings ...string) *program {
	c.t.Helper()
	bot := c.launch(settings...)
	bot.awaitLog("connected to Discord$")
	return bot
}

func (c *class) student(n int) *student {
	return &student{Member: sandbox.Member{Discord: c.Discord, User: c.Users[n], Channel: c.Channels[n]}}
}

// student acts on what they saw last, as a person does.
type student struct {
	sandbox.Member
	view sandbox.Message
	// last is the outcome of the latest action.
	last sandbox.Outcome
	// commands counts the slash commands that the student has typed.
	commands int
}

// The replies that say that nothing was done.
var (
	errApology = errors.New("the bot apologised")
	errBusy    = errors.New("the bot said that it is busy")
)

func (s *student) run(ctx context.Context, line string) error {
	s.commands++
	return s.noteOutcome(s.Run(ctx, line))
}

func (s *student) press(ctx context.Context, label string) error {
	id := s.view.ButtonID(label)
	if id == "" {
		return fmt.Errorf("no button %q on:\n%s", label, s.view.Text())
	}
	return s.noteOutcome(s.Press(ctx, s.view, id))
}

// noteOutcome updates the student's view after an action. It fails if the bot did nothing.
func (s *student) noteOutcome(outcome sandbox.Outcome, err error) error {
	s.last = outcome
	if err != nil {
		return err
	}
	if outcome.Modal != nil {
		return nil
	}
	shown := slices.DeleteFunc(slices.Clone(outcome.Shown), isToolbar)
	if len(shown) == 0 { // a redraw that was deferred, and never came
		return sandbox.ErrNoAnswer
	}
	// A press on a lobby gets an answer and then a redraw, which may have arrived too.
	startsWith := func(text string) bool {
		return slices.ContainsFunc(shown, func(m sandbox.Message) bool { return strings.HasPrefix(m.Content, text) })
	}
	switch {
	case startsWith("Sorry, something went wrong"):
		return errApology
	case startsWith("Sorry, I'm too busy"):
		return errBusy
	case startsWith("You joined"), startsWith("You left"), startsWith("Added "):
		return nil // the next press is on the lobby again, not on this answer
	}
	s.view = shown[len(shown)-1]
	return nil
}

// isToolbar reports whether a message is the one that follows a 5×5 nonogram.
func isToolbar(m sandbox.Message) bool { return strings.Contains(m.ButtonID("Hint"), "toolbar") }

// messagesWith lists the messages in the student's channel that hold some text.
func (s *student) messagesWith(text string) []sandbox.Message {
	return slices.DeleteFunc(s.Messages(), func(m sandbox.Message) bool { return !strings.Contains(m.Text(), text) })
}

// inDM is the same student, looking at their direct messages.
func (s *student) inDM() *student {
	return &student{Member: sandbox.Member{Discord: s.Discord, User: s.User, Channel: s.User.DM()}}
}

// runConcurrently runs act for everyone at once.
func runConcurrently[T any](everyone []T, act func(T)) {
	var all sync.WaitGroup
	for _, one := range everyone {
		all.Go(func() { act(one) })
	}
	all.Wait()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
