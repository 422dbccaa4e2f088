package app

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"recess/app/playground"
	"recess/bot"
	"recess/internal/config"
	"recess/web"
)

// directory knows from every feature where a user has been.
func (a *App) directory() (*web.Directory, error) {
	return web.NewDirectory(web.Sources{
		Used:       []web.Used{a.accounts.Servers, a.sessions.Servers, a.moderation.Activity.Servers, a.pets.Servers, a.gardens.Servers, a.tournaments.Servers},
		RanAccount: a.accounts.ServersSince,
	}, a.discord)
}

// wireDoors makes the bot and, if it has a PublicURL, the website.
func (a *App) wireDoors(settings config.Config, commands []bot.Command, options bot.Options) (err error) {
	if settings.PublicURL == "" {
		a.Bot, err = bot.New(a.discord, commands, options)
		return err
	}
	directory, err := a.directory()
	if err != nil {
		return err
	}
	options.Seen = directory.Saw
	if a.Bot, err = bot.New(a.discord, commands, options); err != nil {
		return err
	}
	a.Website, err = a.website(settings, directory)
	return err
}

func (a *App) website(settings config.Config, directory *web.Directory) (http.Handler, error) {
	options := web.Options{
		Origin: settings.PublicURL, TrustedProxies: settings.TrustedProxies, Log: a.log, Allow: a.Allow, HeavyTurn: a.HeavyTurn,
		Accounts: a.accounts, Members: directory, Moderation: a.moderation, Sessions: a.sessions,
		Races: a.races, Nonograms: a.nonograms, Pets: a.pets, Gardens: a.gardens, Tournaments: a.tournaments,
	}
	if settings.Mode == config.Playground {
		options.Playground = playground.Path
	}
	return web.New(options)
}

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
		log.Warn("the website's links are not https: before a class uses it, put it behind a proxy and set PUBLIC_URL (docs/website-hosting.md)")
	}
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
