package webtest

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
)

// Network stands between the browser and Recess, and can leave requests hanging.
type Network struct {
	next http.Handler

	mu       sync.Mutex
	hangNext string
	hung     chan Hung
}

// Hung is a request that the browser will get no answer to.
type Hung struct {
	request *http.Request
	next    http.Handler
}

// HangNext catches the next request whose address holds part, and sends it on the channel.
func (n *Network) HangNext(part string) <-chan Hung {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.hangNext, n.hung = part, make(chan Hung, 1)
	return n.hung
}

// Arrives hands the request to Recess, even if the browser has given up on it, and returns the status of the answer.
func (h Hung) Arrives() int {
	answer := httptest.NewRecorder()
	h.next.ServeHTTP(answer, h.request)
	return answer.Code
}

func (n *Network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	hung := n.catch(r)
	if hung == nil {
		n.next.ServeHTTP(w, r)
		return
	}
	body, _ := io.ReadAll(r.Body) // Recess refuses one that is cut short
	kept := r.Clone(context.WithoutCancel(r.Context()))
	kept.Body = io.NopCloser(bytes.NewReader(body))
	hung <- Hung{request: kept, next: n.next}
	<-r.Context().Done()
}

func (n *Network) catch(r *http.Request) (hung chan Hung) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if strings.Contains(r.URL.RequestURI(), n.hangNext) {
		hung, n.hung = n.hung, nil
	}
	return hung
}
