package app

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"recess/internal/store"
)

const healthRoute = "GET /healthz"

// health serves /healthz. online says whether the gateway is connected.
func (a *App) health(online func() bool) http.Handler {
	return &Health{Online: online, Log: a.log, CheckDatabase: func(ctx context.Context) error { return store.Check(ctx, a.DB) }}
}

// public is what HTTP_ADDR serves.
func (a *App) public(health http.Handler) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/", a.Website)
	mux.Handle(healthRoute, health)
	return mux
}

// monitoring is what METRICS_ADDR serves. It has /healthz too, for a host with no website.
func (a *App) monitoring(health http.Handler, online func() bool) http.Handler {
	connected := func(context.Context) (int, error) {
		if online() {
			return 1, nil
		}
		return 0, nil
	}
	mux := http.NewServeMux()
	mux.Handle(healthRoute, health)
	mux.Handle("GET /metrics", a.metrics.Handler(a.log,
		Gauge{Name: "recess_gateway_connected", Read: connected},
		Gauge{Name: "recess_pending_alerts", Read: a.pets.PendingAlerts},
		Gauge{Name: "recess_live_sessions", Read: a.sessions.CountLive},
	))
	mux.Handle("GET /{$}", http.RedirectHandler("/metrics", http.StatusFound))
	return mux
}

// listenForMetrics returns nil if address is empty.
func listenForMetrics(ctx context.Context, address string, log *slog.Logger) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics; change METRICS_ADDR, or unset it to do without: %w", err)
	}
	announce(ctx, log, "the metrics are at "+originOf(listener)+"/metrics", slog.String("listening", listener.Addr().String()))
	return listener, nil
}
