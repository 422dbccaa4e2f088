// Recess is a Discord bot with small games for a computer-science class.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"recess/internal/app"
	"recess/internal/config"
)

const usage = `Recess is a Discord bot with small games for a computer-science class.

Usage:
  recess              serve if DISCORD_TOKEN is set, or else start the playground
  recess serve        connect to Discord; needs DISCORD_TOKEN
  recess playground   try the bot in a browser; ignores DISCORD_TOKEN
  recess --help       show this
  recess --version    show the version

Settings come from the environment, or from a .env file in the current folder.
.env.example and docs/settings.md list them.
`

func main() {
	args := os.Args[1:]
	mode := config.Mode(strings.Join(args, " "))
	hasFlag := func(names ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(names, strings.TrimLeft(arg, "-")) })
	}
	switch {
	case hasFlag("help", "h"):
		fmt.Print(usage)
	case hasFlag("version"):
		fmt.Println("recess", version())
	case mode != config.Auto && mode != config.Serve && mode != config.Playground:
		fmt.Fprintf(os.Stderr, "recess: unknown arguments\n\n%s", usage) // not quoted back, in case one is a token
		os.Exit(2)
	default:
		if err := run(mode); err != nil {
			fmt.Fprintln(os.Stderr, "recess:", strings.ReplaceAll(err.Error(), "\n", "\n  "))
			os.Exit(1)
		}
	}
}

func run(mode config.Mode) error {
	settings, err := config.Load(mode, os.Getenv, ".env")
	if err != nil {
		return fmt.Errorf("please fix the settings:\n%w", err)
	}
	slog.SetLogLoggerLevel(settings.LogLevel)
	log := slog.Default()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	start := app.Serve
	if settings.Mode == config.Playground {
		start = app.Playground
		if mode == config.Auto {
			log.Info("no DISCORD_TOKEN in the environment or in .env, so starting the playground")
		}
	}
	// A signal during start-up shows up as a cancelled step, which is no failure.
	if err := start(ctx, settings, log); err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	log.Info("stopped")
	return nil
}

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "(unknown version)"
	}
	return info.Main.Version + " " + info.GoVersion
}
