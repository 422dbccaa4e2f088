package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"
)

// shutdownGrace is how long a stop waits for the moves under way. Docker kills a container ten seconds after SIGTERM.
const shutdownGrace = 7 * time.Second

// Serve answers requests until ctx ends, and then finishes the requests under way.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	unused := &unusedConnections{open: map[net.Conn]bool{}}
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      HandlerTimeout + 30*time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		// The end of ctx also ends event streams, and logins that are still queueing.
		BaseContext: func(net.Listener) context.Context { return ctx },
		ConnState:   unused.track,
	}
	server.RegisterOnShutdown(unused.closeAll)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	log.Warn("stopping with some of the website's requests unanswered", "waited", shutdownGrace)
	return server.Close()
}

// unusedConnections are the connections that a browser has opened and not used yet.
// Shutdown would wait five seconds for them.
type unusedConnections struct {
	mu   sync.Mutex
	open map[net.Conn]bool
}

func (s *unusedConnections) track(conn net.Conn, state http.ConnState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if state == http.StateNew {
		s.open[conn] = true
	} else {
		delete(s.open, conn)
	}
}

func (s *unusedConnections) closeAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for conn := range s.open {
		_ = conn.Close() // nothing has been written to the connection
	}
}
