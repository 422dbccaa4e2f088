package app

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"sync"
	"time"
)

const (
	checkTimeout = 2 * time.Second
	// checkReuse is how long the result of one check is reused, because anyone may ask for /healthz.
	checkReuse = time.Second
)

// healthCheck is the handler of /healthz. It answers 200 if players can play, and otherwise 503.
type healthCheck struct {
	// isOnline reports whether the gateway is connected.
	isOnline func() bool
	// checkDatabase fails if a move could not be saved now.
	checkDatabase func(context.Context) error
	log           *slog.Logger

	mu        sync.Mutex
	checkedAt time.Time
	canSave   bool
}

func (h *healthCheck) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	report := struct {
		Gateway  string `json:"gateway"`
		Database string `json:"database"`
	}{"ok", "ok"}
	status := http.StatusOK
	if !h.databaseCanSave(r.Context()) {
		report.Database, status = "down", http.StatusServiceUnavailable
	}
	if !h.isOnline() {
		report.Gateway, status = "down", http.StatusServiceUnavailable
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(report) // a write fails only if the client has left
}

// databaseCanSave checks the database. Only the log gets the reason for a failure, which may name a host or a path.
func (h *healthCheck) databaseCanSave(ctx context.Context) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if time.Since(h.checkedAt) < checkReuse {
		return h.canSave
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkTimeout) // other requests share the result
	defer cancel()
	err := h.checkDatabase(ctx)
	if err != nil {
		h.log.Warn("the database failed its health check", "error", err)
	}
	h.checkedAt, h.canSave = time.Now(), err == nil
	return h.canSave
}
