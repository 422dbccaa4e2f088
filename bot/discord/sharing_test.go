package discord

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(req *http.Request) (*http.Response, error) { return f(req) }

func TestABurstSharesFewConnectionsUnlessTheAnswersAreSlow(t *testing.T) {
	for takes, wantAtOnce := range map[time.Duration]int{time.Millisecond: sharedConnections, 5 * time.Second: 300} {
		synctest.Test(t, func(t *testing.T) {
			var mu sync.Mutex
			var underWay, atOnce int
			var lastOut time.Duration
			began := time.Now()
			s := sharing{places: make(chan struct{}, sharedConnections), next: roundTrip(func(*http.Request) (*http.Response, error) {
				mu.Lock()
				underWay++
				atOnce, lastOut = max(atOnce, underWay), time.Since(began)
				mu.Unlock()
				<-time.After(takes)
				mu.Lock()
				defer mu.Unlock()
				underWay--
				return nil, http.ErrNotSupported
			})}
			var calls sync.WaitGroup
			for range 300 {
				calls.Go(func() { _, _ = s.RoundTrip(httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)) }) //nolint:bodyclose // there is none
			}
			if calls.Wait(); atOnce != wantAtOnce || lastOut > time.Second {
				t.Errorf("at %v a call: %d at once, and the last went out after %v", takes, atOnce, lastOut)
			}
		})
	}
}

func TestACallOverHTTP2HoldsNoPlace(t *testing.T) {
	s := sharing{places: make(chan struct{}, 1)}
	held := make(chan int, 1)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { held <- len(s.places) }))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	s.next = server.Client().Transport
	req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := s.RoundTrip(req)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if places := <-held; places != 0 {
		t.Errorf("it held %d", places)
	}
}
