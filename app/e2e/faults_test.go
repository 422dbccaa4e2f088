package e2e

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"time"

	"recess/bot/discord/discordtest"
)

// failWith refuses the call with an HTTP status.
func failWith(code int) discordtest.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ func(http.ResponseWriter)) {
		body := "<html>" + http.StatusText(code) + "</html>"
		if code == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
			body = `{"message":"You are being rate limited.","retry_after":0.05,"global":false}`
		}
		http.Error(w, body, code)
	}
}

func hangUp(http.ResponseWriter, *http.Request, func(http.ResponseWriter)) {
	panic(http.ErrAbortHandler)
}

func neverAnswer(_ http.ResponseWriter, r *http.Request, _ func(http.ResponseWriter)) {
	<-r.Context().Done()
	panic(http.ErrAbortHandler)
}

// answerLate takes longer than the bot waits before it defers a reply.
func answerLate(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
	select {
	case <-time.After(2500 * time.Millisecond):
		apply(w)
	case <-r.Context().Done():
	}
}

// applyThen lets the call take effect, and loses its answer.
func applyThen(fault discordtest.Fault) discordtest.Fault {
	return func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		apply(httptest.NewRecorder())
		fault(w, r, apply)
	}
}

func onFirstCall(fault discordtest.Fault) discordtest.Fault {
	var hasFailed atomic.Bool
	return func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		if hasFailed.Swap(true) {
			apply(w)
		} else {
			fault(w, r, apply)
		}
	}
}

// forOneAction applies fault to every call that answers the next interaction, and calls onFirst at the first call.
func forOneAction(fault discordtest.Fault, onFirst func()) discordtest.Fault {
	var first sync.Once
	var token string
	return func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		first.Do(func() {
			token = r.PathValue("token")
			onFirst()
		})
		if r.PathValue("token") == token {
			fault(w, r, apply)
		} else {
			apply(w)
		}
	}
}

// temporaryFaults are the faults after which a second attempt can still be in time.
func temporaryFaults() map[string]discordtest.Fault {
	return map[string]discordtest.Fault{
		"429":                   failWith(http.StatusTooManyRequests),
		"500":                   failWith(http.StatusInternalServerError),
		"502":                   failWith(http.StatusBadGateway),
		"hang-up":               hangUp,
		"slow":                  answerLate,
		"applied, then 502":     applyThen(failWith(http.StatusBadGateway)),
		"applied, then hang-up": applyThen(hangUp),
	}
}
