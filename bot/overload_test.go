package bot

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/semaphore"
)

// crowd is a Session and a Meter for more interactions than a Room could hold. It counts each text that is shown.
type crowd struct {
	Session
	listening chan struct{} // no answer is taken until it is closed
	sent      int
	handling  sync.WaitGroup

	mu         sync.Mutex
	shown      map[string]int
	slowestAck time.Duration
	turnedAway atomic.Int64
	bot        *Bot
}

func newCrowd(t *testing.T, handle Handler) *crowd {
	t.Helper()
	c := &crowd{listening: make(chan struct{}), shown: map[string]int{}}
	command := Command{
		Definition: &discordgo.ApplicationCommand{Name: "demo", Description: "Demo"},
		Slash:      map[string]Route{"": Private(handle)},
	}
	var err error
	if c.bot, err = New(c, []Command{command}, Options{Meter: c, Log: slog.New(slog.DiscardHandler)}); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c *crowd) send(commands int) {
	for range commands {
		c.sent++
		event := Event{Interaction: &discordgo.Interaction{
			ID:   strconv.Itoa(c.sent),
			User: &discordgo.User{ID: "21"},
			Data: discordgo.ApplicationCommandInteractionData{Name: "demo"},
		}}
		c.handling.Go(func() { c.bot.Handle(context.Background(), event) })
	}
	synctest.Wait()
}

func (c *crowd) Respond(ctx context.Context, to *discordgo.Interaction, response Response) error {
	<-c.listening
	return c.EditResponse(ctx, to, response.Message)
}

func (c *crowd) EditResponse(_ context.Context, _ *discordgo.Interaction, message Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if message.Content != "" {
		c.shown[message.Content]++
	}
	return nil
}

func (c *crowd) Acknowledged(after time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.slowestAck = max(c.slowestAck, after)
}

func (c *crowd) TurnedAway() { c.turnedAway.Add(1) }

func TestPastItsBoundTheBotSaysThatItIsBusyAndThenRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t, func(context.Context, *Request) (Message, error) { return Note("done"), nil })
		for range 2 {
			c.listening = make(chan struct{})
			c.send(2*maxInFlight + 7)
			close(c.listening)
			c.handling.Wait()
		}
		want := map[string]int{"done": 2 * maxInFlight, busy: 2 * maxInFlight}
		if !maps.Equal(c.shown, want) || c.turnedAway.Load() != 2*(maxInFlight+7) {
			t.Errorf("shown %v, with %d turned away", c.shown, c.turnedAway.Load())
		}
	})
}

func TestALongQueueIsAcknowledgedInTimeAndItsEndIsNotRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const takes = 400 * time.Millisecond
		var ran atomic.Int64
		c := newCrowd(t, func(context.Context, *Request) (Message, error) {
			ran.Add(1)
			<-time.After(takes)
			return Note("done"), nil
		})
		close(c.listening)
		c.bot.handlerSlots = semaphore.NewWeighted(2)
		c.send(100)
		c.handling.Wait()
		served := 2 * int(maxQueueWait/takes+1)
		want := map[string]int{"done": served, busy: 100 - served}
		if !maps.Equal(c.shown, want) || int(ran.Load()) != served || c.slowestAck != deferAfter {
			t.Errorf("shown %v after %d ran, with the slowest acknowledged after %v", c.shown, ran.Load(), c.slowestAck)
		}
	})
}

func TestHandlersStartInOrderAndDoNotWaitForOneThatIsStuck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ms = time.Millisecond
		slots, began := semaphore.NewWeighted(1), time.Now()
		durations := []time.Duration{ms, time.Hour, 2 * ms, 3 * ms, 0}
		started := make([]time.Duration, len(durations))
		var all sync.WaitGroup
		for i, takes := range durations {
			work := func() {
				started[i] = time.Since(began)
				<-time.After(takes)
			}
			all.Go(func() { _ = runInSlot(t.Context(), slots, new(Request), work) })
			synctest.Wait()
		}
		all.Wait()
		want := []time.Duration{0, ms, maxSlotTime + ms, maxSlotTime + 3*ms, maxSlotTime + 6*ms}
		if !slices.Equal(started, want) {
			t.Errorf("started at %v, want %v", started, want)
		}
		if !slots.TryAcquire(1) {
			t.Error("the slot is still taken")
		}
	})
}
