package playground_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/bot"
	"recess/internal/app"
	"recess/internal/config"
	"recess/internal/playground"
)

// tab is the playground, open in Chromium.
type tab struct {
	t    *testing.T
	ctx  context.Context
	site *playground.Site
	app  *app.App
}

func findBrowser(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		// Ubuntu's chromium-browser may be a stub that only says how to install it.
		if path, err := exec.LookPath(name); err == nil && exec.CommandContext(t.Context(), path, "--version").Run() == nil {
			return path
		}
	}
	const why = "this test needs chromium or google-chrome on PATH"
	if os.Getenv("RECESS_REQUIRE_BROWSER") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
	return ""
}

func openTab(t *testing.T, extra ...bot.Command) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t)), chromedp.DisableGPU, chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}

	listener, err := playground.Listen(t.Context(), "127.0.0.1:0")
	must(err)
	origin := "http://" + listener.Addr().String()
	site := playground.New()
	settings := config.Config{Database: filepath.Join(t.TempDir(), "test.db"), SessionIdle: time.Hour, PetTick: 20 * time.Millisecond, PetStarveTicks: 1_000_000}
	recess, err := app.Open(t.Context(), settings, site.Discord, slog.New(slog.NewTextHandler(t.Output(), nil)), extra...)
	must(err)
	must(recess.Register(t.Context(), ""))
	site.Discord.Connect(recess.Handle)
	served := make(chan error)
	go func() { served <- site.Serve(t.Context(), listener) }()
	t.Cleanup(func() { must(<-served); must(recess.Close()) })

	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	must(chromedp.Do(ctx, chromedp.EmulateViewport(360, 740), chromedp.Navigate(origin+playground.Path)))
	return tab{t: t, ctx: ctx, site: site, app: recess}.shows("Welcome to #games")
}

func (b tab) do(what string, steps ...chromedp.Action[chromedp.Void]) tab {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 30*time.Second)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatalf("%s: %v, on:\n%s", what, err, b.eval("document.body.innerText"))
	}
	return b
}

func (b tab) eval(script string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b tab) until(condition string) tab {
	b.t.Helper()
	return b.do(condition, chromedp.Poll[chromedp.Void](condition))
}

func (b tab) shows(text string) tab {
	b.t.Helper()
	return b.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (b tab) lacks(text string) tab {
	b.t.Helper()
	return b.until(fmt.Sprintf("!document.body.innerText.includes(%q)", text))
}

func (b tab) types(keys string) tab {
	b.t.Helper()
	return b.do(keys, chromedp.SendKeys(chromedp.CSS("#line"), keys))
}

func (b tab) sends(line string) tab {
	b.t.Helper()
	return b.types(line + kb.Enter)
}

// clicks uses the mouse on the last button, option or summary that has this text.
func (b tab) clicks(label string) tab {
	b.t.Helper()
	return b.do(label, chromedp.Click(control(label)))
}

func control(label string) chromedp.JSPath {
	return chromedp.JSPath(fmt.Sprintf(`[...document.querySelectorAll('button, summary, label, [role=option]')]
		.findLast((node) => node.checkVisibility() && [node, ...node.childNodes].some((part) => part.textContent === %q))`, label))
}
