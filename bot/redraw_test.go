package bot_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

const gap = 2 * time.Second

// pressCounter counts presses, and notes when it is drawn.
type pressCounter struct {
	presses atomic.Int64
	mu      sync.Mutex
	drawn   []time.Time
}

func (c *pressCounter) view(context.Context) (bot.Message, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.drawn = append(c.drawn, time.Now())
	return board(fmt.Sprint(c.presses.Load(), " presses")), nil
}

func (c *pressCounter) count(_ context.Context, req *bot.Request) (bot.Message, error) {
	c.presses.Add(1)
	req.Redraw(c.view)
	return bot.Message{Content: "counted"}, nil
}

func demoWithLatency(route bot.Route) bottest.Options {
	options := demo(route)
	options.Latency = bottest.Latency{Least: 100 * time.Millisecond, Most: 300 * time.Millisecond}
	options.RedrawGap = gap
	return options
}

// pressInBurst has students press Go 10 ms apart, and returns when the last has pressed.
func pressInBurst(room *bottest.Room, view bottest.View, students int) *sync.WaitGroup {
	var all sync.WaitGroup
	for n := range students {
		time.Sleep(10 * time.Millisecond)
		all.Go(func() { room.Student(n+1).Press(view, "Go") })
	}
	synctest.Wait()
	return &all
}

func TestACrowdIsSavedAtOnceAndItsMessageIsEditedOnceInEachGap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const students = 300
		var c pressCounter
		room := bottest.New(t, demoWithLatency(bot.Crowd(c.count)))
		view := room.TA().Type("/demo board")
		all := pressInBurst(room, view, students)
		if saved := c.presses.Load(); saved != students {
			t.Errorf("%d presses were saved as the last was made", saved)
		}
		time.Sleep(600 * time.Millisecond)
		for n := range students {
			if seen := texts(room.Student(n + 1).Sees())[1:]; !slices.Equal(seen, []string{"counted"}) {
				t.Fatalf("student %d was told %q", n+1, seen)
			}
		}
		time.Sleep(gap + time.Second)
		view.Now().Shows("300 presses")
		all.Wait()
		if len(c.drawn) != 3 || c.drawn[1].Sub(c.drawn[0]) < gap || c.drawn[2].Sub(c.drawn[1]) < gap {
			t.Errorf("drawn at %v", c.drawn)
		}
	})
}

func TestAnyRedrawIsSavedWithoutWaitingForDiscord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c pressCounter
		move := func(ctx context.Context, _ *bot.Request) (bot.Message, error) {
			c.presses.Add(1)
			return c.view(ctx)
		}
		room := bottest.New(t, demoWithLatency(bot.Redraw(move)))
		view := room.TA().Type("/demo board")
		all := pressInBurst(room, view, 300)
		if saved := c.presses.Load(); saved != 300 {
			t.Errorf("%d presses were saved as the last was made", saved)
		}
		time.Sleep(600 * time.Millisecond)
		view.Now().Shows("300 presses")
		all.Wait()
	})
}

func TestAnEditThatOthersCountOnOutlivesItsOwnPress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c pressCounter
		room := bottest.New(t, demoWithLatency(bot.Crowd(c.count)))
		view := room.TA().Type("/demo board")
		dead := bottest.Fault{Err: &bot.APIError{Status: 404}}
		room.Fail(bottest.EditResponse, dead, dead)
		room.Fail(bottest.EditMessage, bottest.Fault{Err: &bot.APIError{Status: 400, Code: 30046}})
		pressInBurst(room, view, 5).Wait()
		view.Now().Shows("5 presses")
	})
}

func TestAChangeFromElsewhereTakesItsTurnAndAStopWaitsForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c pressCounter
		room, posted := newRoomWithPostedBoards(t, &c)
		view := room.TA().Type("/demo board")
		room.Student(1).Press(view, "Go").IsPrivate()
		c.presses.Store(70)
		room.Bot().Redraw(t.Context(), (*posted)[0], c.view)
		time.Sleep(time.Second)
		view.Now().Shows("1 presses")
		room.Restart()
		view.Now().Shows("70 presses")
	})
}

func TestAStopTellsEveryAcknowledgedPressThatItDoesNotMake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c pressCounter
		move := func(ctx context.Context, _ *bot.Request) (bot.Message, error) {
			select {
			case <-time.After(900 * time.Millisecond):
				c.presses.Add(1)
				return c.view(ctx)
			case <-ctx.Done():
				return bot.Message{}, ctx.Err()
			}
		}
		room := bottest.New(t, demoWithLatency(bot.Redraw(move)))
		all := pressInBurst(room, room.TA().Type("/demo board"), 20)
		room.Restart()
		told := 0
		for n := range 20 {
			for _, note := range room.Student(n + 1).Sees()[1:] {
				note.Shows("I'm restarting")
				told++
			}
		}
		if made := int(c.presses.Load()); made != 4 || told != 16 {
			t.Errorf("%d presses were made, and %d told that they were not", made, told)
		}
		all.Wait()
	})
}

// newRoomWithPostedBoards returns a room, and a list that gains the location of each board that is posted there.
func newRoomWithPostedBoards(t *testing.T, c *pressCounter) (*bottest.Room, *[]bot.MessageRef) {
	t.Helper()
	var posted []bot.MessageRef
	options := demoWithLatency(bot.Crowd(c.count))
	options.Commands[0].Slash["board"] = bot.Public(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		req.WhenPosted(func(_ context.Context, at bot.MessageRef) error {
			posted = append(posted, at)
			return nil
		})
		return c.view(ctx)
	})
	return bottest.New(t, options), &posted
}

func TestChangesFromElsewhereQueueInTheirChannelAndAPressGoesPastThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c pressCounter
		room, posted := newRoomWithPostedBoards(t, &c)
		var views []bottest.View
		for range 20 {
			views = append(views, room.TA().Type("/demo board"))
		}
		room.TakeCalls()
		c.presses.Store(70)
		for _, at := range *posted {
			room.Bot().Redraw(t.Context(), at, c.view)
			synctest.Wait()
		}
		wantCalls(t, room, bottest.EditMessage)
		room.Student(1).Press(views[19], "Go")
		views[19].Now().Shows("71 presses")
		views[18].Now().Shows("0 presses")
		time.Sleep(10 * time.Second)
		views[18].Now().Shows("71 presses")
	})
}

func TestAChangeFromElsewhereOutlastsAShortOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c pressCounter
		room, posted := newRoomWithPostedBoards(t, &c)
		view := room.TA().Type("/demo board")
		down := bottest.Fault{Err: &bot.APIError{Status: 503}}
		room.Fail(bottest.EditMessage, down, down, down, down, down, down)
		c.presses.Store(7)
		room.Bot().Redraw(t.Context(), (*posted)[0], c.view)
		time.Sleep(15 * time.Second)
		view.Now().Shows("7 presses")
	})
}
