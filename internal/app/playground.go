package app

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"recess/internal/config"
	"recess/internal/playground"
)

// Playground runs the same bot against the sandbox, behind a page on loopback, until ctx ends.
func Playground(ctx context.Context, settings config.Config, log *slog.Logger) (err error) {
	listener, err := playground.Listen(ctx, settings.HTTPAddr)
	if err != nil {
		return err
	}
	defer listener.Close()
	origin := "http://" + listener.Addr().String()

	site := playground.New()
	a, err := Open(ctx, settings, site.Discord, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	if err := a.Register(ctx, ""); err != nil {
		return err
	}
	site.Discord.Connect(a.Handle)
	a.StartTicks(ctx, func() bool { return true })

	// The address may be on any port, so it goes past LOG_LEVEL, straight to the handler.
	address := slog.NewRecord(time.Now(), slog.LevelInfo, "the playground is at "+origin+playground.Path+" (Ctrl+C stops it)", 0)
	address.Add("database", settings.Database)
	if err := log.Handler().Handle(ctx, address); err != nil {
		return err
	}
	return site.Serve(ctx, listener)
}
