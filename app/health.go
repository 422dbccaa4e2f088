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
	// Anyone may ask, so the answer of one check serves for this long.
	checkLasts = time.Second
)

// Health is the handler of /healthz. It answers 200 if players can play, and otherwise 503.
type Health struct {
	// Online reports whether the gateway is connected.
	Online func() bool
	// CheckDatabase fails if a move could not be saved now.
	CheckDatabase func(context.Context) error
	Log           *slog.Logger

	mu        sync.Mutex
	checkedAt time.Time
	saves     bool
}

func (h *Health) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	report := struct {
		Gateway  string `json:"gateway"`
		Database string `json:"database"`
	}{"ok", "ok"}
	status := http.StatusOK
	if !h.databaseSaves(r.Context()) {
		report.Database, status = "down", http.StatusServiceUnavailable
	}
	if !h.Online() {
		report.Gateway, status = "down", http.StatusServiceUnavailable
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(report) // it fails only if the asker has gone
}

// databaseSaves gives the reason for a failure to the log alone, since it may name a host or a path.
func (h *Health) databaseSaves(ctx context.Context) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if time.Since(h.checkedAt) < checkLasts {
		return h.saves
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkTimeout) // others share the answer
	defer cancel()
	err := h.CheckDatabase(ctx)
	if err != nil {
		h.Log.Warn("the database failed its health check", "error", err)
	}
	h.checkedAt, h.saves = time.Now(), err == nil
	return h.saves
}
