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

	"recess/app"
	"recess/internal/config"
	"recess/internal/store"
)

const usage = `Recess is a Discord bot with small games for a computer-science class.

Usage:
  recess              serve if DISCORD_TOKEN is set, or else start the playground
  recess serve        connect to Discord; needs DISCORD_TOKEN
  recess playground   try the bot in a browser; ignores DISCORD_TOKEN
  recess backup FILE  copy the SQLite database to a new file, even while the bot runs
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
	case len(args) == 2 && args[0] == "backup" && args[1] != "" && !strings.HasPrefix(args[1], "-"):
		exitOn(backUp(args[1]))
	case hasFlag("help", "h"):
		fmt.Print(usage)
	case hasFlag("version"):
		fmt.Println("recess", version())
	case mode != config.Auto && mode != config.Serve && mode != config.Playground:
		fmt.Fprintf(os.Stderr, "recess: unknown arguments\n\n%s", usage) // not quoted back, in case one is a token
		os.Exit(2)
	default:
		exitOn(run(mode))
	}
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "recess:", strings.ReplaceAll(err.Error(), "\n", "\n  "))
		os.Exit(1)
	}
}

func backUp(file string) error {
	source, err := config.LoadDatabase(os.Getenv, ".env")
	if err != nil {
		return fmt.Errorf("please fix the settings:\n%w", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := store.Backup(ctx, source, file); err != nil {
		return fmt.Errorf("cannot back up %s: %w", store.Describe(source), err)
	}
	fmt.Println("copied", source, "to", file, "and checked the copy")
	return nil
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
