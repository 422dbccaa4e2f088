// Package simulated plays a class of students in the playground, so that one person can try what needs a crowd.
//
// The students read the channels and press buttons, as people would. They get no help from the bot, so they do not
// know the answers to questions.
package simulated

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"recess/bot"
	"recess/bot/sandbox"
	"recess/internal/sleep"
)

// Size is how many students there are.
const Size = 30

// glanceInterval is the least time between two looks at the channels.
const glanceInterval = 200 * time.Millisecond

// Users lists the students, for the sandbox's World.
func Users() []sandbox.User {
	users := make([]sandbox.User, Size)
	for i := range users {
		users[i] = sandbox.User{
			ID: fmt.Sprint(501 + i), Handle: fmt.Sprintf("simulated%02d", i+1),
			Name: fmt.Sprintf("Simulated %02d", i+1), Permissions: sandbox.Student, IsSimulated: true,
		}
	}
	return users
}

// Class is the students, who do nothing until Start. It is safe for concurrent use.
type Class struct {
	discord *sandbox.Discord
	playing sync.WaitGroup

	mu   sync.Mutex
	stop context.CancelFunc // nil until Start
}

// NewClass makes the students of a sandbox whose World has the Users.
func NewClass(discord *sandbox.Discord) *Class { return &Class{discord: discord} }

// HasStarted reports whether the students are playing.
func (c *Class) HasStarted() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stop != nil
}

// Start sets the students going until Stop, and shows a TA the preview of their class list.
// A second call does nothing.
func (c *Class) Start(ctx context.Context, ta sandbox.Member) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stop != nil {
		return nil
	}
	imported, err := ta.Run(ctx, "/class import", classList())
	if err != nil {
		return fmt.Errorf("import the simulated students: %w", err)
	}
	w := watcher{Class: c, preview: imported.Shown[0], done: map[string]bool{}}
	ctx, c.stop = context.WithCancel(context.WithoutCancel(ctx))
	c.playing.Go(func() { w.watch(ctx) })
	return nil
}

// Stop ends the students' play, and waits for any press that is under way.
func (c *Class) Stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stop != nil {
		c.stop()
	}
	c.playing.Wait()
}

func classList() bot.File {
	list := []byte("Name,Student ID\n")
	for _, user := range Users() {
		list = fmt.Appendf(list, "%s,%s\n", user.Name, studentID(user))
	}
	return bot.File{Name: "simulated-students.csv", ContentType: "text/csv", Data: list}
}

func studentID(user sandbox.User) string { return "9000" + user.ID }

// watcher looks for things to do. Only its own goroutine uses it.
type watcher struct {
	*Class
	// preview is the TA's preview of the class list.
	preview sandbox.Message
	// done has the key of each task that has been taken up.
	done map[string]bool
}

func (w watcher) watch(ctx context.Context) {
	for sleep.For(ctx, glanceInterval) == nil {
		changed := w.discord.Changed()
		w.glance(ctx)
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

func (w watcher) glance(ctx context.Context) {
	if preview, _ := w.discord.Message(w.preview.ChannelID, w.preview.ID); preview.ButtonID("Save") == "" {
		w.takeUp(ctx, preview.ChannelID, task{key: "link", do: student.link})
	}
	for _, channel := range w.discord.Channels {
		passerBy := sandbox.Member{Discord: w.discord, Channel: channel}
		for _, message := range passerBy.Messages() {
			for _, t := range tasksIn(message) {
				w.takeUp(ctx, channel.ID, t)
			}
		}
	}
}

// takeUp has each student do a task that is new, after a moment's thought.
func (w watcher) takeUp(ctx context.Context, channelID string, t task) {
	if w.done[t.key] {
		return
	}
	w.done[t.key] = true
	for i, user := range Users() {
		s := student{
			Member: sandbox.Member{Discord: w.discord, User: user, Channel: w.discord.Channel(channelID)},
			rng:    rand.New(rand.NewPCG(uint64(len(w.done)), uint64(i))),
		}
		w.playing.Go(func() {
			if s.think(ctx) {
				t.do(s, ctx)
			}
		})
	}
}
