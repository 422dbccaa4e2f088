package main

import (
	"strings"
	"testing"

	"recess/internal/config"
)

// runWith runs the program with arguments that make it print something and exit.
func runWith(args ...string) (status int, stdout, stderr string) {
	var out, errOut strings.Builder
	status = run(args, &out, &errOut)
	return status, out.String(), errOut.String()
}

func TestEachCommandIsRecognised(t *testing.T) {
	for line, want := range map[string]options{
		"":               {mode: config.Auto},
		"serve":          {mode: config.Serve},
		"playground":     {mode: config.Playground},
		"backup copy.db": {backupFile: "copy.db"},
		"backup help":    {backupFile: "help"},
	} {
		got, err := parseArgs(strings.Fields(line))
		if err != nil {
			t.Errorf("%q: %v", line, err)
		}
		if got != want {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

func TestHelpAndVersionGoToStandardOutput(t *testing.T) {
	for line, want := range map[string]string{
		"--help":            usage,
		"-h":                usage,
		"serve -h":          usage,
		"backup --help":     usage,
		"backup copy.db -h": usage,
		"--version":         "recess " + version() + "\n",
		"serve --version":   "recess " + version() + "\n",
	} {
		status, stdout, stderr := runWith(strings.Fields(line)...)
		if status != 0 || stdout != want || stderr != "" {
			t.Errorf("%q: got status %d, %q and %q", line, status, stdout, stderr)
		}
	}
}

func TestUnknownArgumentsAreNeverQuoted(t *testing.T) {
	for _, args := range [][]string{
		{"s3cret"},
		{"serve", "s3cret"},
		{"--s3cret"},
		{"---s3cret"},
		{"--token=s3cret"},
		{"--version=s3cret"},
		{"backup"},
		{"backup", ""},
		{"backup", "-"},
		{"backup", "-s3cret"},
		{"backup", "copy.db", "s3cret"},
	} {
		status, stdout, stderr := runWith(args...)
		if status != 2 || stdout != "" || stderr != "recess: unknown arguments\n\n"+usage {
			t.Errorf("%q: got status %d, %q and %q", args, status, stdout, stderr)
		}
	}
}
