package e2e

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"time"

	"recess/bot/sandbox/wire"
)

// These are the ways in which a call to Discord can go wrong.

func status(code int) wire.Fault {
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

func silence(_ http.ResponseWriter, r *http.Request, _ func(http.ResponseWriter)) {
	<-r.Context().Done()
	panic(http.ErrAbortHandler)
}

// slowly takes longer than the bot waits before it defers a reply.
func slowly(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
	select {
	case <-time.After(2500 * time.Millisecond):
		apply(w)
	case <-r.Context().Done():
	}
}

// appliedBut lets the call take effect, and loses its answer.
func appliedBut(fault wire.Fault) wire.Fault {
	return func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		apply(httptest.NewRecorder())
		fault(w, r, apply)
	}
}

func once(fault wire.Fault) wire.Fault {
	var struck atomic.Bool
	return func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		if struck.Swap(true) {
			apply(w)
		} else {
			fault(w, r, apply)
		}
	}
}

// forOneAction strikes every call that answers the next interaction, and calls struck at the first.
func forOneAction(fault wire.Fault, struck func()) wire.Fault {
	var first sync.Once
	var token string
	return func(w http.ResponseWriter, r *http.Request, apply func(http.ResponseWriter)) {
		first.Do(func() { token = r.PathValue("token"); struck() })
		if r.PathValue("token") == token {
			fault(w, r, apply)
		} else {
			apply(w)
		}
	}
}

// passingFaults are those after which a second attempt can still be in time.
func passingFaults() map[string]wire.Fault {
	return map[string]wire.Fault{
		"429": status(http.StatusTooManyRequests), "500": status(http.StatusInternalServerError), "502": status(http.StatusBadGateway),
		"hang-up": hangUp, "slow": slowly,
		"applied, then 502": appliedBut(status(http.StatusBadGateway)), "applied, then hang-up": appliedBut(hangUp),
	}
}
