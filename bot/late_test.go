package bot

import (
	"context"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
)

// strictDiscord takes a first answer only for 3 seconds after the press, by its own clock.
type strictDiscord struct {
	Session
	pressedAt time.Time

	mu   sync.Mutex
	seen []string
}

func (d *strictDiscord) Respond(ctx context.Context, to *discordgo.Interaction, response Response) error {
	if time.Since(d.pressedAt) > firstAnswerDeadline {
		return &APIError{Status: 404, Code: discordgo.ErrCodeUnknownInteraction}
	}
	if response.Message.Content == "" {
		response.Message.Content = "deferred"
	}
	return d.EditResponse(ctx, to, response.Message)
}

func (d *strictDiscord) EditResponse(_ context.Context, _ *discordgo.Interaction, message Message) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.seen = append(d.seen, message.Content)
	return nil
}

func (d *strictDiscord) FollowUp(ctx context.Context, to *discordgo.Interaction, message Message) error {
	return d.EditResponse(ctx, to, message)
}

// newButton returns a function that presses one button. The move takes some time, and is recorded in d.seen.
func newButton(t *testing.T, d *strictDiscord, takes time.Duration) func(id int64) {
	t.Helper()
	move := Redraw(func(ctx context.Context, _ *Request) (Message, error) {
		<-time.After(takes)
		return Message{Content: "shown"}, d.EditResponse(ctx, nil, Message{Content: "moved"})
	})
	command := Command{
		Definition: &discordgo.ApplicationCommand{Name: "demo", Description: "Demo"},
		Slash:      map[string]Route{"": move},
		Controls:   map[string]Route{"go": move},
	}
	b, err := New(d, []Command{command}, Options{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	return func(id int64) {
		b.Handle(t.Context(), Event{Interaction: &discordgo.Interaction{
			ID: strconv.FormatInt(id, 10), User: &discordgo.User{ID: "21"}, Message: &discordgo.Message{ID: "9"},
			Data: discordgo.MessageComponentInteractionData{CustomID: "demo:go:"},
		}})
	}
}

func TestAPressThatWasHeldUpIsMadeOnlyIfItsPlayerHasNotSeenItFail(t *testing.T) {
	const discordEpoch = 1420070400000
	atOnce, afterAsking := []string{"moved", "shown"}, []string{"deferred", "moved", "shown"}
	for name, c := range map[string]struct {
		heldUp, clockIsFast time.Duration
		want                []string
	}{
		"on time":               {time.Second, 0, atOnce},
		"just in time":          {2500 * time.Millisecond, 0, afterAsking},
		"too late":              {9 * time.Second, 0, nil},
		"a clock that is fast":  {0, time.Hour, afterAsking},
		"a clock that is slow":  {0, -time.Hour, atOnce},
		"a clock that is unset": {0, 1000 * time.Hour, atOnce},
	} {
		synctest.Test(t, func(t *testing.T) {
			// The clock of synctest starts before Discord's epoch.
			<-time.After(time.Until(time.UnixMilli(discordEpoch).AddDate(1, 0, 0)))
			d := &strictDiscord{pressedAt: time.Now().Add(-c.heldUp)}
			press := newButton(t, d, 0)
			press((d.pressedAt.Add(-c.clockIsFast).UnixMilli() - discordEpoch) << 22)
			if !slices.Equal(d.seen, c.want) {
				t.Errorf("%s: got %q, want %q", name, d.seen, c.want)
			}
		})
	}
}

func TestTheQueueOnOneMessageHasAnEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &strictDiscord{pressedAt: time.Now()}
		press := newButton(t, d, 6*time.Second)
		var all sync.WaitGroup
		for id := range int64(5) {
			all.Go(func() { press(id + 1) })
		}
		all.Wait()
		want := []string{"moved", "shown", "moved", "shown", busy, busy, "moved", "shown"}
		if !slices.Equal(d.seen[5:], want) {
			t.Errorf("after five deferrals, got %q", d.seen[5:])
		}
	})
}
