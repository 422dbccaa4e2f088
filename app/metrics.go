package app

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

// Metrics are those of one process. docs/hosting.md lists them.
type Metrics struct {
	set                  *metrics.Set
	acknowledged, ticked *metrics.PrometheusHistogram
	errors, turnedAway   *metrics.Counter
}

// NewMetrics starts every count at 0.
func NewMetrics() *Metrics {
	// The bot defers a reply at 2 seconds, and Discord gives up at 3.
	seconds := []float64{0.001, 0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 2.5, 3, 10}
	set := metrics.NewSet()
	return &Metrics{
		set:          set,
		acknowledged: set.NewPrometheusHistogramExt("recess_acknowledgement_seconds", seconds),
		ticked:       set.NewPrometheusHistogramExt("recess_pet_tick_seconds", seconds),
		errors:       set.NewCounter("recess_errors_total"),
		turnedAway:   set.NewCounter("recess_turned_away_total"),
	}
}

// Acknowledged implements bot.Meter.
func (m *Metrics) Acknowledged(after time.Duration) { m.acknowledged.Update(after.Seconds()) }

// TurnedAway implements bot.Meter.
func (m *Metrics) TurnedAway() { m.turnedAway.Inc() }

// Ticked hears how long a tick of the pets took.
func (m *Metrics) Ticked(took time.Duration) { m.ticked.Update(took.Seconds()) }

// CountingErrors returns log, with each error that it is given counted. Every failure is logged once, so none is missed.
func (m *Metrics) CountingErrors(log *slog.Logger) *slog.Logger {
	return slog.New(errorCounter{log.Handler(), m.errors})
}

type errorCounter struct {
	slog.Handler
	errors *metrics.Counter
}

func (c errorCounter) Handle(ctx context.Context, record slog.Record) error {
	if record.Level >= slog.LevelError {
		c.errors.Inc()
	}
	return c.Handler.Handle(ctx, record)
}

func (c errorCounter) WithAttrs(attrs []slog.Attr) slog.Handler {
	return errorCounter{c.Handler.WithAttrs(attrs), c.errors}
}

func (c errorCounter) WithGroup(name string) slog.Handler {
	return errorCounter{c.Handler.WithGroup(name), c.errors}
}

// Gauge is a number that is read for each scrape.
type Gauge struct {
	Name string
	Read func(context.Context) (int, error)
}

// Handler serves the metrics. It leaves out a gauge that cannot be read, since the rest matter most just then.
func (m *Metrics) Handler(log *slog.Logger, gauges ...Gauge) http.Handler {
	metrics.ExposeMetadata(true)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		ctx, cancel := context.WithTimeout(r.Context(), checkTimeout)
		defer cancel()
		for _, gauge := range gauges {
			if value, err := gauge.Read(ctx); err != nil {
				log.Warn("could not read a metric", "metric", gauge.Name, "error", err)
			} else {
				metrics.WriteGaugeFloat64(w, gauge.Name, float64(value))
			}
		}
		m.set.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
	})
}
