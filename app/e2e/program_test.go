package e2e

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	_ "recess/app" // so that go test runs the tests again when the program changes
	"recess/bot/discord/discordtest"
)

// programVariable names the binary to test. If it is not set, TestMain builds one.
const programVariable = "RECESS_PROGRAM"

func TestMain(m *testing.M) {
	// These tests mostly wait for another process, so more of them can run at once than there are cores.
	// Any more than this would pass the 100 connections that PostgreSQL allows by default.
	if err := flag.Set("test.parallel", "12"); err != nil {
		panic(err)
	}
	if os.Getenv(programVariable) == "" {
		dir, err := os.MkdirTemp("", "recess")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(dir)
		if err := build(filepath.Join(dir, "recess.exe")); err != nil { // only Windows minds the extension
			panic(err)
		}
	}
	m.Run()
}

// build gives the program the race detector if the tests have it.
func build(binary string) error {
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	args := []string{"build", "-buildvcs=false", "-ldflags=-s -w", fmt.Sprint("-race=", race), "-o", binary, "recess"}
	compiler := exec.CommandContext(context.Background(), "go", args...)
	if output, err := compiler.CombinedOutput(); err != nil {
		return fmt.Errorf("build the program: %w\n%s", err, output)
	}
	return os.Setenv(programVariable, binary)
}

// testTimeout only keeps a broken test from hanging.
const testTimeout = time.Minute

// eventually polls a condition in another process, and reports false if the condition never holds.
func eventually(holds func() bool) bool {
	giveUp := time.Now().Add(testTimeout)
	for tick := time.Tick(10 * time.Millisecond); !holds(); <-tick {
		if time.Now().After(giveUp) {
			return false
		}
	}
	return true
}

func await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	if !eventually(holds) {
		t.Fatal("gave up waiting for", what)
	}
}

// program is a running Recess.
type program struct {
	*exec.Cmd
	t      testing.TB
	exited chan struct{}

	mu     sync.Mutex
	output strings.Builder
	read   int // how much of the output awaitLog has gone past
}

// launch runs the program in dir until the test ends. Unless env says otherwise, its Discord hangs up on every call.
func launch(t testing.TB, dir string, env []string, args ...string) *program {
	t.Helper()
	if _, err := os.Stat("../../main.go"); err != nil { // for go test's cache, as with the import above
		t.Fatal(err)
	}
	hangsUp := discordtest.NewScripted(t, discordtest.Options{Intercept: func(http.ResponseWriter, *http.Request) bool {
		panic(http.ErrAbortHandler)
	}})
	cmd := exec.CommandContext(t.Context(), os.Getenv(programVariable), args...)
	p := &program{Cmd: cmd, t: t, exited: make(chan struct{})}
	p.Dir = dir
	p.Stdout = p
	p.Stderr = p
	p.Env = slices.Concat(hangsUp.Env(), []string{"HTTP_ADDR=127.0.0.1:0", "LOG_LEVEL=debug"}, env)
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(p.exited)
		_ = p.Wait() // the status is in ProcessState
	}()
	t.Cleanup(func() {
		<-p.exited
		for _, forbidden := range []string{discordtest.Token, "secret-", "DATA RACE", "panic"} {
			if strings.Contains(p.log(), forbidden) {
				t.Errorf("want no %q in:\n%s", forbidden, p.log())
			}
		}
	})
	return p
}

func (p *program) Write(output []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(output)
}

func (p *program) log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

func (p *program) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// awaitLog waits for a further line of output that matches, and returns the match.
func (p *program) awaitLog(pattern string) string {
	p.t.Helper()
	line := regexp.MustCompile(`(?m)(` + pattern + `).*\n`)
	eventually(func() bool { return p.hasExited() || line.MatchString(p.log()[p.read:]) })
	unread := p.log()[p.read:]
	at := line.FindStringSubmatchIndex(unread)
	if at == nil {
		p.t.Fatalf("want %q in:\n%s", pattern, p.log())
	}
	p.read += at[1]
	return unread[at[2]:at[3]]
}

func (p *program) awaitExit(code int) {
	p.t.Helper()
	await(p.t, "the program to exit", p.hasExited)
	if got := p.ProcessState.ExitCode(); got != code {
		p.t.Fatalf("want status %d, got %d after:\n%s", code, got, p.log())
	}
}

func (p *program) signal(signal os.Signal) {
	p.t.Helper()
	if runtime.GOOS == "windows" {
		p.t.Skip("Windows has no signals to send")
	}
	if err := p.Process.Signal(signal); err != nil {
		p.t.Fatalf("%v, after:\n%s", err, p.log())
	}
}

// kill ends the program at once, as kill -9 does.
func (p *program) kill() {
	p.t.Helper()
	p.signal(os.Kill)
	p.awaitExit(-1)
}

// stop lets the program finish what it is doing.
func (p *program) stop() {
	p.t.Helper()
	p.signal(syscall.SIGTERM)
	p.awaitExit(0)
}
