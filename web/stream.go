package web

import (
	"context"
	"encoding/json"
	"net/http"
	"time"
)

// streamTimeout is about as long as a reply in Discord may take.
const streamTimeout = 15 * time.Minute

// streamProblem is the last line of a stream whose handler has failed.
type streamProblem struct {
	Problem string `json:"problem"`
}

// Stream is for a move that may wait for minutes in a queue. It answers with lines of JSON, each sent at once.
// The handler goes on with the context that is returned, which also ends if the browser leaves, and defers cancel.
//
// /privacy delete stops waiting for the move, so save whatever the visitor has sent before this call.
func Stream[T any](v *Visit) (_ context.Context, send func(T), cancel context.CancelFunc) {
	v.endMove()
	deadline := time.Now().Add(streamTimeout)
	_ = http.NewResponseController(v.w).SetWriteDeadline(deadline.Add(HandlerTimeout)) // only a test's writer cannot
	ctx, cancel := context.WithDeadline(v.connected, deadline)
	return ctx, func(value T) { sendLine(v, value) }, cancel
}

// sendLine ignores errors, since a write fails only if the browser has left.
func sendLine[T any](v *Visit, value T) {
	if !v.isStreaming {
		v.w.Header().Set("Content-Type", "application/jsonl")
		v.w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the lines back
		v.isStreaming = true
	}
	_ = json.NewEncoder(v.w).Encode(value)
	_ = http.NewResponseController(v.w).Flush()
}
