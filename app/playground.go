package app

import (
	"context"
	"errors"
	"log/slog"
	"net/http"

	"recess/app/playground"
	"recess/bot"
	"recess/internal/config"
	"recess/web"
)

// Playground runs the same bot against the sandbox, behind a page on loopback, until ctx ends.
func Playground(ctx context.Context, settings config.Config, log *slog.Logger) (err error) {
	listener, err := playground.Listen(ctx, settings.HTTPAddr)
	if err != nil {
		return err
	}
	defer listener.Close()
	settings.PublicURL = originOf(listener)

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
	defer site.Close()
	a.StartDiscordChores(ctx, alwaysOnline)

	message := "the playground is at " + settings.PublicURL + playground.Path + " (Ctrl+C stops it)"
	announce(ctx, log, message, slog.String("database", settings.Database))
	return web.Serve(ctx, listener, a.HandlerWithPlayground(site), log)
}

// playgroundPath is where the website links to the playground. It is empty unless a playground is running.
func playgroundPath(settings config.Config) string {
	if settings.Mode == config.Playground {
		return playground.Path
	}
	return ""
}

func alwaysOnline() bool { return true }

// HandlerWithPlayground serves the website and a playground from one address.
func (a *App) HandlerWithPlayground(site *playground.Site) http.Handler {
	mux := a.websiteHandler(a.healthHandler(alwaysOnline))
	page := site.Handler(a.intros())
	mux.Handle(playground.Path, page)
	mux.Handle(playground.Path+"/", page)
	return mux
}

// intros lists the cards that the playground opens on: one for each command that has an Intro, and one for /help.
func (a *App) intros() []bot.Intro {
	var intros []bot.Intro
	for _, command := range commandsOf(a.features) {
		if command.Intro != nil {
			intros = append(intros, *command.Intro)
		}
	}
	return append(intros, bot.Intro{Emoji: "🧭", Title: "Help", Summary: "See what else I can do.", Example: "/help"})
}
