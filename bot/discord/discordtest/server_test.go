package discordtest

import (
	"net/http"
	"net/url"
	"slices"
	"sync/atomic"
	"testing"
)

// failureCounter is a test whose failures are counted, and not reported.
type failureCounter struct {
	testing.TB
	failures atomic.Int64
}

func (c *failureCounter) Error(...any) { c.failures.Add(1) }

// newOtherHost starts a second server, which stands for the rest of the network and must hear nothing.
func newOtherHost(t *testing.T, useTLS bool) *Scripted {
	t.Helper()
	return NewScripted(t, Options{TLS: useTLS, Intercept: func(http.ResponseWriter, *http.Request) bool {
		t.Error("a request reached the other host")
		return true
	}})
}

func TestDialRefusesAnyOtherHostAndFailsTheTest(t *testing.T) {
	test := &failureCounter{TB: t}
	server := NewScripted(test, Options{})

	conn, err := server.Dial(t.Context(), "tcp", server.URL.Host)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if _, err := server.Dial(t.Context(), "tcp", newOtherHost(t, false).URL.Host); err == nil {
		t.Error("the other host was dialed")
	}
	if failures := test.failures.Load(); failures != 1 {
		t.Errorf("want the test failed once, got %d", failures)
	}
}

func TestAsAProxyTheServerForwardsNothingAndFailsTheTest(t *testing.T) {
	for variable, useTLS := range map[string]bool{"HTTP_PROXY": false, "HTTPS_PROXY": true} {
		test := &failureCounter{TB: t}
		server := NewScripted(test, Options{})
		if !slices.Contains(server.Env(), variable+"="+server.URL.String()) {
			t.Errorf("want %s in %q", variable, server.Env())
		}

		other := newOtherHost(t, useTLS)
		proxy := func(*http.Request) (*url.URL, error) { return server.URL, nil }
		client := &http.Client{Transport: &http.Transport{Proxy: proxy, TLSClientConfig: other.TLS}}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, other.URL.String(), nil)
		if err != nil {
			t.Fatal(err)
		}
		if response, err := client.Do(request); err == nil {
			_ = response.Body.Close()
		}
		if failures := test.failures.Load(); failures != 1 {
			t.Errorf("%s: want the test failed once, got %d", variable, failures)
		}
	}
}
