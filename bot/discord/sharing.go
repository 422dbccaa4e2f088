package discord

import (
	"crypto/tls"
	"net/http"
	"net/http/httptrace"
	"sync"
	"time"
)

const (
	sharedConnections = 32
	// slowCall is when a call stops holding up the next. So however slow the answers, 300 calls go out within a second.
	slowCall = 100 * time.Millisecond
	// maxConnections is reached only while answers are slow.
	maxConnections = 512
)

// sharing makes a burst of calls take turns on a few connections, since opening one costs more than a call.
type sharing struct {
	next   http.RoundTripper
	places chan struct{}
}

func (s sharing) RoundTrip(req *http.Request) (*http.Response, error) {
	select {
	case s.places <- struct{}{}:
	case <-req.Context().Done():
		return nil, req.Context().Err()
	}
	leave := sync.OnceFunc(func() { <-s.places })
	defer leave()
	defer time.AfterFunc(slowCall, leave).Stop()
	if req.URL.Scheme == "https" {
		// Over HTTP/2, which Discord speaks, one connection carries many calls at once.
		req = req.WithContext(httptrace.WithClientTrace(req.Context(), &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) {
			if conn, ok := got.Conn.(*tls.Conn); ok && conn.ConnectionState().NegotiatedProtocol == "h2" {
				leave()
			}
		}}))
	}
	return s.next.RoundTrip(req)
}
