package app

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"strings"
	"time"

	"recess/internal/config"
)

// listen opens HTTP_ADDR, and fills in the settings' PublicURL if that is empty.
// With no HTTP_ADDR, it clears PublicURL and returns a nil listener.
func listen(ctx context.Context, settings *config.Config, log *slog.Logger) (net.Listener, error) {
	if settings.HTTPAddr == "" {
		if settings.PublicURL != "" {
			log.Warn("PUBLIC_URL is set but HTTP_ADDR is not, so the website is off")
		}
		settings.PublicURL = ""
		return nil, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.HTTPAddr)
	if err != nil {
		return nil, fmt.Errorf("cannot start the website; change HTTP_ADDR, or unset it to do without: %w", err)
	}
	settings.PublicURL = cmp.Or(settings.PublicURL, originOf(listener))
	announce(ctx, log, "the website is at "+settings.PublicURL, slog.String("listening", listener.Addr().String()))
	if !strings.HasPrefix(settings.PublicURL, "https:") {
		log.Warn("the website's links are not https: " +
			"before a class uses it, put it behind a proxy and set PUBLIC_URL (docs/hosting.md)")
	}
	return listener, nil
}

// listenForMetrics opens METRICS_ADDR. It returns a nil listener if the address is empty.
func listenForMetrics(ctx context.Context, address string, log *slog.Logger) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics; change METRICS_ADDR, or unset it to do without: %w", err)
	}
	message := "the metrics are at " + originOf(listener) + "/metrics"
	announce(ctx, log, message, slog.String("listening", listener.Addr().String()))
	return listener, nil
}

// originOf returns the address at which a browser on this machine reaches a listener.
func originOf(listener net.Listener) string {
	if addr, ok := listener.Addr().(*net.TCPAddr); ok && addr.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(addr.Port)
	}
	return "http://" + listener.Addr().String()
}

// announce logs an address whatever LOG_LEVEL says, since the host has no other way to learn a port that was free.
func announce(ctx context.Context, log *slog.Logger, message string, detail slog.Attr) {
	record := slog.NewRecord(time.Now(), slog.LevelInfo, message, 0)
	record.AddAttrs(detail)
	_ = log.Handler().Handle(ctx, record) // slog ignores this error too
}
