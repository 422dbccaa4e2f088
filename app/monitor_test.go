package app

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"recess/class"
)

func get(t *testing.T, handler http.Handler) (status int, body string) {
	t.Helper()
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	return answer.Code, answer.Body.String()
}

func TestHealthNamesWhatIsDownAndNoMore(t *testing.T) {
	hangs := func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }
	fails := func(context.Context) error { return errors.New("cannot reach db.internal") }
	works := func(context.Context) error { return nil }
	for _, c := range []struct {
		online bool
		check  func(context.Context) error
		status int
		body   string
	}{
		{true, works, 200, `{"gateway":"ok","database":"ok"}`},
		{false, works, 503, `{"gateway":"down","database":"ok"}`},
		{true, fails, 503, `{"gateway":"ok","database":"down"}`},
		{false, hangs, 503, `{"gateway":"down","database":"down"}`},
	} {
		synctest.Test(t, func(t *testing.T) {
			health := &healthCheck{
				isOnline:      func() bool { return c.online },
				checkDatabase: c.check,
				log:           slog.New(slog.DiscardHandler),
			}
			if status, body := get(t, health); status != c.status || body != c.body+"\n" {
				t.Errorf("got %d %s, want %d %s", status, body, c.status, c.body)
			}
		})
	}
}

func TestAskingOftenChecksTheDatabaseOnceASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		checks := 0
		health := &healthCheck{
			isOnline:      func() bool { return true },
			checkDatabase: func(context.Context) error { checks++; return nil },
		}
		for range 300 {
			get(t, health)
			<-time.After(10 * time.Millisecond)
		}
		if checks != 3 {
			t.Errorf("%d checks in 3 seconds", checks)
		}
	})
}

func TestMetricsSurviveAGaugeThatFails(t *testing.T) {
	var logged strings.Builder
	m := newMetricSet()
	log := m.countErrors(slog.New(slog.NewTextHandler(&logged, nil)))
	log.Error("one")
	log.With("a", 1).WithGroup("g").Error("two")
	log.Warn("not an error")
	m.Acknowledged(40 * time.Millisecond)
	m.newTimer("recess_pet_tick_seconds")(2 * time.Second)
	m.TurnedAway()

	_, body := get(t, m.handler(log,
		class.Gauge{Name: "broken", Read: func(context.Context) (int, error) { return 0, errors.New("gone") }},
		class.Gauge{Name: "seven", Read: func(context.Context) (int, error) { return 7, nil }}))
	for _, want := range []string{
		"seven 7", "recess_errors_total 2", "recess_turned_away_total 1", "recess_pet_tick_seconds_sum 2",
		"# TYPE recess_acknowledgement_seconds histogram",
		`recess_acknowledgement_seconds_bucket{le="0.025"} 0`,
		`recess_acknowledgement_seconds_bucket{le="0.05"} 1`,
	} {
		if !strings.Contains(body, "\n"+want+"\n") {
			t.Errorf("no line %q in:\n%s", want, body)
		}
	}
	if strings.Contains(body, "broken") {
		t.Errorf("the gauge that failed was served:\n%s", body)
	}
	if !strings.Contains(logged.String(), "two") || !strings.Contains(logged.String(), "metric=broken") {
		t.Errorf("logged:\n%s", logged.String())
	}
}
