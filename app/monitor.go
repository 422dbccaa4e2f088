package app

import (
	"context"
	"net/http"

	"recess/class"
	"recess/internal/store"
)

const healthRoute = "GET /healthz"

// healthHandler serves /healthz. isOnline says whether the gateway is connected.
func (a *App) healthHandler(isOnline func() bool) http.Handler {
	checkDatabase := func(ctx context.Context) error { return store.Check(ctx, a.DB) }
	return &healthCheck{isOnline: isOnline, checkDatabase: checkDatabase, log: a.log}
}

// websiteHandler is what HTTP_ADDR serves.
func (a *App) websiteHandler(healthHandler http.Handler) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/", a.Website)
	mux.Handle(healthRoute, healthHandler)
	return mux
}

// metricsHandler is what METRICS_ADDR serves. It has /healthz too, for a host with no website.
func (a *App) metricsHandler(healthHandler http.Handler, online func() bool) http.Handler {
	connected := func(context.Context) (int, error) {
		if online() {
			return 1, nil
		}
		return 0, nil
	}
	gauges := []class.Gauge{{Name: "recess_gateway_connected", Read: connected}}
	for _, feature := range a.features {
		gauges = append(gauges, feature.Gauges...)
	}
	mux := http.NewServeMux()
	mux.Handle(healthRoute, healthHandler)
	mux.Handle("GET /metrics", a.metrics.handler(a.log, gauges...))
	mux.Handle("GET /{$}", http.RedirectHandler("/metrics", http.StatusFound))
	return mux
}
