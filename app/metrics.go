package app

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"recess/class"
)

// metricSet has the metrics of one process. docs/hosting.md lists them.
type metricSet struct {
	set                *metrics.Set
	acknowledged       *metrics.PrometheusHistogram
	errors, turnedAway *metrics.Counter
}

// newMetricSet starts every count at 0.
func newMetricSet() *metricSet {
	set := metrics.NewSet()
	return &metricSet{
		set:          set,
		acknowledged: set.NewPrometheusHistogramExt("recess_acknowledgement_seconds", secondsBuckets()),
		errors:       set.NewCounter("recess_errors_total"),
		turnedAway:   set.NewCounter("recess_turned_away_total"),
	}
}

// Acknowledged implements bot.Meter.
func (m *metricSet) Acknowledged(after time.Duration) { m.acknowledged.Update(after.Seconds()) }

// TurnedAway implements bot.Meter.
func (m *metricSet) TurnedAway() { m.turnedAway.Inc() }

// newTimer adds a histogram, and returns the function that records a duration in it.
func (m *metricSet) newTimer(name string) func(time.Duration) {
	histogram := m.set.NewPrometheusHistogramExt(name, secondsBuckets())
	return func(took time.Duration) { histogram.Update(took.Seconds()) }
}

// secondsBuckets are close together below 3 seconds, which is when Discord gives up on a reply.
func secondsBuckets() []float64 {
	return []float64{0.001, 0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 2.5, 3, 10}
}

// countErrors wraps log, so that each error is counted. Every failure is logged once, so the count is complete.
func (m *metricSet) countErrors(log *slog.Logger) *slog.Logger {
	return slog.New(errorCounter{log.Handler(), m.errors})
}

// errorCounter is a log handler that counts the errors which pass through it.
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

// handler serves the metrics. It leaves out a gauge that cannot be read, because the rest matter most just then.
func (m *metricSet) handler(log *slog.Logger, gauges ...class.Gauge) http.Handler {
	metrics.ExposeMetadata(true)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		ctx, cancel := context.WithTimeout(r.Context(), checkTimeout)
		defer cancel()
		for _, gauge := range gauges {
			value, err := gauge.Read(ctx)
			if err != nil {
				log.Warn("could not read a metric", "metric", gauge.Name, "error", err)
				continue
			}
			metrics.WriteGaugeFloat64(w, gauge.Name, float64(value))
		}
		m.set.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
	})
}
