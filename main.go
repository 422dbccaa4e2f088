// Recess is a Discord bot with small games for a computer-science class.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"recess/app"
	"recess/games/race/runner"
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

// errUnknownArguments does not quote the arguments, in case one of them is a token.
var errUnknownArguments = errors.New("unknown arguments")

func main() {
	runner.ServeIfChild()
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// run does what the command line asks, and returns the exit status.
func run(args []string, stdout, stderr io.Writer) int {
	opts, err := parseArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "recess: %v\n\n%s", err, usage)
		return 2
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	switch {
	case opts.showVersion:
		fmt.Fprintln(stdout, "recess", version())
	case opts.backupFile != "":
		err = backUp(ctx, opts.backupFile, stdout)
	default:
		err = serve(ctx, opts.mode)
	}
	if err != nil {
		fmt.Fprintln(stderr, "recess:", strings.ReplaceAll(err.Error(), "\n", "\n  "))
		return 1
	}
	return 0
}

// options is what the command line asks for.
type options struct {
	mode        config.Mode
	backupFile  string
	showVersion bool
}

// parseArgs reads the command line. It fails with flag.ErrHelp or errUnknownArguments.
func parseArgs(args []string) (options, error) {
	var opts options
	flags := flag.NewFlagSet("recess", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // flag's own errors quote the argument
	flags.BoolVar(&opts.showVersion, "version", false, "show the version")

	// Parse stops at each word that is not a flag, and flags may follow a word, as in "recess serve -h".
	var words []string
	for len(args) > 0 {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			return options{}, err
		}
		if err != nil {
			return options{}, errUnknownArguments
		}
		if flags.NArg() == 0 {
			break
		}
		words = append(words, flags.Arg(0))
		args = flags.Args()[1:]
	}

	switch {
	case len(words) == 0:
		opts.mode = config.Auto
	case len(words) == 1 && words[0] == "serve":
		opts.mode = config.Serve
	case len(words) == 1 && words[0] == "playground":
		opts.mode = config.Playground
	case len(words) == 2 && words[0] == "backup" && words[1] != "" && words[1] != "-":
		opts.backupFile = words[1]
	default:
		return options{}, errUnknownArguments
	}
	return opts, nil
}

// backUp copies the database to a new file.
func backUp(ctx context.Context, file string, stdout io.Writer) error {
	source, err := config.LoadDatabase(os.Getenv, ".env")
	if err != nil {
		return fmt.Errorf("please fix the settings:\n%w", err)
	}
	if err := store.Backup(ctx, source, file); err != nil {
		return fmt.Errorf("cannot back up %s: %w", store.Describe(source), err)
	}
	fmt.Fprintln(stdout, "copied", source, "to", file, "and checked the copy")
	return nil
}

// serve runs the bot, or the playground, until ctx ends.
func serve(ctx context.Context, mode config.Mode) error {
	settings, err := config.Load(mode, os.Getenv, ".env")
	if err != nil {
		return fmt.Errorf("please fix the settings:\n%w", err)
	}
	slog.SetLogLoggerLevel(settings.LogLevel)
	log := slog.Default()

	start := app.Serve
	if settings.Mode == config.Playground {
		start = app.Playground
		if mode == config.Auto {
			log.Info("no DISCORD_TOKEN in the environment or in .env, so starting the playground")
		}
	}
	err = start(ctx, settings, log)
	if errors.Is(err, context.Canceled) {
		err = nil // a signal during start-up cancels a step, which is not a failure
	}
	if err != nil {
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
