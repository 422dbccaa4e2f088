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

// listen opens HTTP_ADDR and completes the settings' PublicURL. With no HTTP_ADDR it clears that, and returns nil.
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
		log.Warn("the website's links are not https: before a class uses it, put it behind a proxy and set PUBLIC_URL (docs/hosting.md)")
	}
	return listener, nil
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

// originOf is an address that a browser on this machine can open.
func originOf(listener net.Listener) string {
	if addr, ok := listener.Addr().(*net.TCPAddr); ok && addr.IP.IsUnspecified() {
		return "http://127.0.0.1:" + strconv.Itoa(addr.Port)
	}
	return "http://" + listener.Addr().String()
}

// announce logs an address past LOG_LEVEL, since it may be on any port.
func announce(ctx context.Context, log *slog.Logger, message string, detail slog.Attr) {
	record := slog.NewRecord(time.Now(), slog.LevelInfo, message, 0)
	record.AddAttrs(detail)
	_ = log.Handler().Handle(ctx, record) // as for any other line of the log
}
