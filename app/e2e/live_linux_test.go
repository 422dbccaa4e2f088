package e2e

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"recess/internal/words"
)

// slowDiscord makes every call take 100 to 250 ms, half on the way there, and notes when each edit of a round lands.
type slowDiscord struct {
	mu     sync.Mutex
	jitter *rand.Rand
	edits  []time.Time
}

func (d *slowDiscord) fault(textNow func() string) func(http.ResponseWriter, *http.Request, func(http.ResponseWriter)) {
	shown := textNow()
	return func(w http.ResponseWriter, _ *http.Request, apply func(http.ResponseWriter)) {
		d.mu.Lock()
		oneWay := 50*time.Millisecond + time.Duration(d.jitter.Int64N(int64(75*time.Millisecond)))
		d.mu.Unlock()
		<-time.After(oneWay)
		answer := httptest.NewRecorder()
		apply(answer)

		d.mu.Lock()
		if text := textNow(); text != shown {
			shown, d.edits = text, append(d.edits, time.Now())
		}
		d.mu.Unlock()
		<-time.After(oneWay)
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w)
	}
}

// BenchmarkLive has a whole lecture answer one question within two seconds, on a slow Discord.
// It fails unless everyone is answered in time, the count keeps up in few edits, and the chart is exact.
func BenchmarkLive(b *testing.B) {
	for _, students := range []int{1000, 3000} {
		b.Run(strconv.Itoa(students), func(b *testing.B) {
			c := newCourse(b, students, 0)
			must(b, c.ta.run(b.Context(), "/live quiz binary seed:1"))
			quiz := c.ta.view
			discord := &slowDiscord{jitter: rand.New(rand.NewPCG(1, 2))}
			c.Intercept(quiz.ChannelID, discord.fault(func() string { return c.textNow(quiz) }))

			const spread = 2 * time.Second
			places, want := map[*student]int{}, map[string]int{}
			letters := strings.Split("AAAABBBCCD", "")
			for place, s := range c.playing {
				places[s] = place
				want[letters[place%len(letters)]]++
			}
			start := time.Now()
			c.stepAndReport(func(s *student) error {
				<-time.After(time.Until(start.Add(spread * time.Duration(places[s]) / time.Duration(students))))
				return s.answerLive(b.Context(), quiz, letters[places[s]%len(letters)])
			})
			count := fmt.Sprintf("**%s answered**", words.Commas(students))
			await(b, "the count", func() bool { return strings.Contains(c.textNow(quiz), count) })
			lag := time.Since(start.Add(spread))
			c.reportTime(lag, "count-right-after")

			if got := c.reveal(c.ta, quiz); !maps.Equal(got, want) {
				b.Fatalf("the chart has %v, want %v", got, want)
			}
			c.Intercept(quiz.ChannelID, nil)
			gap := discord.shortestGap()
			c.reportTime(gap, "shortest-edit-gap")
			if lag > 5*time.Second || gap < 2*time.Second {
				b.Errorf("the count was right after %v, and two edits were %v apart", lag, gap)
			}
		})
	}
}

func (d *slowDiscord) shortestGap() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	var gaps []time.Duration
	for i := 1; i < len(d.edits); i++ {
		gaps = append(gaps, d.edits[i].Sub(d.edits[i-1]))
	}
	return slices.Min(gaps)
}
