package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"recess/bot"
	"recess/bot/discord/discordtest"
)

// spendsLimit answers every request, and says that it was the last for a minute.
func spendsLimit(requests *atomic.Int64, bucketOf func(*http.Request) string) discordtest.Options {
	return discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		requests.Add(1)
		w.Header().Set("X-RateLimit-Bucket", bucketOf(r))
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", "60")
		_, _ = io.WriteString(w, `{"user":{}}`)
		return true
	}}
}

func wantRateLimited(t *testing.T, err error) {
	t.Helper()
	if got := wantAPIError(t, err); got.Status != http.StatusTooManyRequests || got.RetryAfter <= 0 {
		t.Errorf("want a 429 with a wait, got %#v", got)
	}
}

func TestASpentLimitCoversItsBucketInOneChannelOrServerAndIsNotSleptOut(t *testing.T) {
	var requests atomic.Int64
	_, client := setUp(t, spendsLimit(&requests, func(r *http.Request) string { return r.Method }))
	ctx := t.Context()
	err := errors.Join(
		edit(ctx, client, "301", "8"),
		edit(ctx, client, "302", "8"),
		post(ctx, client, "301"),
		lookUpMember(ctx, client, "100", "21"),
		lookUpMember(ctx, client, "101", "21"),
	)
	if err != nil {
		t.Fatal(err)
	}
	wantRateLimited(t, edit(ctx, client, "301", "9"))
	wantRateLimited(t, post(ctx, client, "301"))
	wantRateLimited(t, post(ctx, client, "301"))
	wantRateLimited(t, lookUpMember(ctx, client, "100", "22"))
	if got := requests.Load(); got != 5 {
		t.Errorf("got %d requests", got)
	}
}

func TestRoutesThatDiscordPutsInOneBucketShareItsLimit(t *testing.T) {
	var requests atomic.Int64
	_, client := setUp(t, spendsLimit(&requests, func(*http.Request) string { return "shared" }))
	ctx := t.Context()
	if err := errors.Join(post(ctx, client, "301"), edit(ctx, client, "302", "8")); err != nil {
		t.Fatal(err)
	}
	wantRateLimited(t, edit(ctx, client, "301", "8"))
	wantRateLimited(t, post(ctx, client, "302"))
}

func TestOnlyALimitThatIsSpentIsRemembered(t *testing.T) {
	_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
		w.Header().Set("X-RateLimit-Bucket", "b")
		w.Header().Set("X-RateLimit-Reset-After", "60")
		w.Header().Set("X-RateLimit-Remaining", "0")
		if strings.Contains(r.URL.Path, "/301/") {
			w.Header().Set("X-RateLimit-Remaining", "7")
		}
		return true
	}})
	limits, ctx := client.limits, t.Context()
	limits.spentUntil[limitKey{bucket: "long ago"}] = time.Time{}
	err := errors.Join(
		client.DeleteResponse(ctx, testInteraction()),
		post(ctx, client, "301"),
		post(ctx, client, "302"),
	)
	if err != nil {
		t.Fatal(err)
	}
	_, isRemembered := limits.spentUntil[limitKey{bucket: "b", major: "302"}]
	if !isRemembered || len(limits.spentUntil) != 1 || len(limits.buckets) != 1 {
		t.Errorf("it remembers %v and %v", limits.spentUntil, limits.buckets)
	}
}

func TestWhatA429Holds(t *testing.T) {
	for name, test := range map[string]struct {
		globalHeader string
		body         string
		wantRequests int64
	}{
		"its channel":               {"", `{"retry_after":60}`, 2},
		"everything, by its header": {"true", `{"retry_after":60}`, 1},
		"everything, by its body":   {"", `{"retry_after":60,"global":true}`, 1},
		"nothing, for old messages": {"", `{"retry_after":60,"code":30046}`, 3},
	} {
		var requests atomic.Int64
		_, client := setUp(t, discordtest.Options{Intercept: func(w http.ResponseWriter, r *http.Request) bool {
			requests.Add(1)
			w.Header().Set("X-RateLimit-Global", test.globalHeader)
			w.Header().Set("X-RateLimit-Reset-After", "60")
			return answerWith("/8", http.StatusTooManyRequests, test.body).Intercept(w, r)
		}})
		for _, channelID := range []string{"301", "301", "302"} {
			wantRateLimited(t, edit(t.Context(), client, channelID, "8"))
		}
		if got := requests.Load(); got != test.wantRequests {
			t.Errorf("%s: %d requests, want %d", name, got, test.wantRequests)
		}
		if err := client.Respond(t.Context(), testInteraction(), bot.Response{Type: 6}); err != nil {
			t.Errorf("%s: an answer was held: %v", name, err)
		}
	}
}

func TestAShortWaitDoesNotCutALongOne(t *testing.T) {
	limits, anyRoute := newRateLimits(1), route{pattern: "GET /"}
	header := http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"3600"}}
	limits.record(anyRoute, header, refusal{RetryAfter: 1})
	if wait := limits.timeUntilReset(anyRoute); wait < time.Minute {
		t.Errorf("it waits %v", wait)
	}
}

func TestTheBotsCallsOnAllShardsStayUnderFiftyASecond(t *testing.T) {
	for _, shards := range []int{1, 3} {
		synctest.Test(t, func(t *testing.T) {
			var mu sync.Mutex
			var sent []time.Time
			var calls sync.WaitGroup
			for range shards {
				client := newStubbedClient(shards, func(*http.Request) (*http.Response, error) {
					mu.Lock()
					defer mu.Unlock()
					sent = append(sent, time.Now())
					return okResponse(`{}`), nil
				})
				for n := range 50 {
					id := strconv.Itoa(n)
					calls.Go(func() { _ = post(t.Context(), client, id) })
					calls.Go(func() { _ = edit(t.Context(), client, id, "8") })
					calls.Go(func() { _, _ = client.OpenDM(t.Context(), id) })
				}
			}
			calls.Wait()

			if len(sent) != 150*shards {
				t.Fatalf("%d calls were sent", len(sent))
			}
			slices.SortFunc(sent, time.Time.Compare)
			for i := range len(sent) - 49 {
				if span := sent[i+49].Sub(sent[i]); span <= time.Second {
					t.Fatalf("%d shards sent 50 calls in %v", shards, span)
				}
			}
		})
	}
}

func TestAnswersToInteractionsNeverWaitBehindTheBotsCalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := newStubbedClient(1, func(*http.Request) (*http.Response, error) { return okResponse(`{}`), nil })
		var queued sync.WaitGroup
		defer queued.Wait()
		for range 200 {
			queued.Go(func() { _ = post(t.Context(), client, "301") })
		}
		synctest.Wait()

		began := time.Now()
		ctx, to := t.Context(), testInteraction()
		for range 100 {
			err := errors.Join(
				client.Respond(ctx, to, bot.Response{Type: 6}),
				client.EditResponse(ctx, to, bot.Note("hi")),
				client.FollowUp(ctx, to, bot.Note("hi")),
			)
			if err != nil {
				t.Fatal(err)
			}
		}
		hurried, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		wantRateLimited(t, post(hurried, client, "302")) // its turn would come too late
		if waited := time.Since(began); waited != 0 {
			t.Errorf("waited %v", waited)
		}
	})
}
