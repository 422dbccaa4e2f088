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

// network stands between the browser and Recess, and can leave requests hanging.
type network struct {
	next http.Handler

	mu          sync.Mutex
	partToCatch string
	hung        chan hungRequest
}

// hungRequest is a request that the browser will get no answer to.
type hungRequest struct {
	request *http.Request
	next    http.Handler
}

// hangNext catches the next request whose address holds part, and sends the request on the channel.
func (n *network) hangNext(part string) <-chan hungRequest {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.partToCatch, n.hung = part, make(chan hungRequest, 1)
	return n.hung
}

// deliver hands the request to Recess, even if the browser has given up, and returns the status of the answer.
func (h hungRequest) deliver() int {
	answer := httptest.NewRecorder()
	h.next.ServeHTTP(answer, h.request)
	return answer.Code
}

func (n *network) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	hung := n.catch(r)
	if hung == nil {
		n.next.ServeHTTP(w, r)
		return
	}
	body, _ := io.ReadAll(r.Body) // Recess refuses a body that is cut short
	kept := r.Clone(context.WithoutCancel(r.Context()))
	kept.Body = io.NopCloser(bytes.NewReader(body))
	hung <- hungRequest{request: kept, next: n.next}
	<-r.Context().Done()
}

func (n *network) catch(r *http.Request) (hung chan hungRequest) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if strings.Contains(r.URL.RequestURI(), n.partToCatch) {
		hung, n.hung = n.hung, nil
	}
	return hung
}
