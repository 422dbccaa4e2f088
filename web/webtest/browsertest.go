// Package webtest opens the playground and the website in Chromium, on the whole bot.
package webtest

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"recess/app"
	"recess/app/playground"
	"recess/bot"
	"recess/internal/config"
	"recess/internal/store/storetest"
	"recess/web"
)

// Tab is the playground, open in Chromium.
type Tab struct {
	t       *testing.T
	Context context.Context
	Origin  string
	Site    *playground.Site
	App     *app.App
	Network *Network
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

// Open starts at the playground, at the width of a phone. It skips the test if there is no browser.
func Open(t *testing.T, extra ...bot.Command) Tab {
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
	settings := config.Config{
		Mode: config.Playground, PublicURL: origin, Database: storetest.URL(t),
		SessionIdle: time.Hour, PetTick: 20 * time.Millisecond, PetStarveTicks: 1_000_000,
	}
	recess, err := app.Open(t.Context(), settings, site.Discord, slog.New(slog.NewTextHandler(t.Output(), nil)), extra...)
	must(err)
	must(recess.Register(t.Context(), ""))
	site.Discord.Connect(recess.Handle)
	network, served := &Network{next: recess.Beside(site)}, make(chan error)
	go func() { served <- web.Serve(t.Context(), listener, network, slog.Default()) }()
	t.Cleanup(func() { must(<-served); must(recess.Close()) })

	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	must(chromedp.Do(ctx, chromedp.EmulateViewport(360, 740), chromedp.Navigate(origin+playground.Path)))
	return Tab{t: t, Context: ctx, Origin: origin, Site: site, App: recess, Network: network}.Shows("Welcome to #games")
}

// Do runs steps, and ends the test if they fail.
func (b Tab) Do(what string, steps ...chromedp.Action[chromedp.Void]) Tab {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, 30*time.Second)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatalf("%s: %v, on:\n%s", what, err, b.Eval("document.body.innerText"))
	}
	return b
}

// Eval runs a script that gives a string.
func (b Tab) Eval(script string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.Context, chromedp.Evaluate[string](script))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

// Until waits for a script to give true, on this page or on one that it leads to.
func (b Tab) Until(condition string) Tab {
	b.t.Helper()
	return b.Do(condition, acrossPages(chromedp.Poll[chromedp.Void](condition)))
}

// acrossPages repeats a step that fails, as one does when its page gives way to the next.
func acrossPages(step chromedp.Action[chromedp.Void]) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for {
			if err := chromedp.Do(ctx, step); err == nil || ctx.Err() != nil {
				return err
			}
		}
	})
}

// With is another tab of the same browser.
func (b Tab) With(tab context.Context) Tab {
	b.Context = tab
	return b
}

// Shows waits for some text, on a page whose scripts have run.
func (b Tab) Shows(text string) Tab {
	b.t.Helper()
	return b.Until(fmt.Sprintf("document.readyState === 'complete' && document.body.innerText.includes(%q)", text))
}

// Lacks waits until some text has gone.
func (b Tab) Lacks(text string) Tab {
	b.t.Helper()
	return b.Until(fmt.Sprintf("!document.body.innerText.includes(%q)", text))
}

// Types types into the playground's command line.
func (b Tab) Types(keys string) Tab {
	b.t.Helper()
	return b.Do(keys, chromedp.SendKeys(chromedp.CSS("#line"), keys))
}

// Sends runs a command in the playground.
func (b Tab) Sends(line string) Tab {
	b.t.Helper()
	return b.Types(line + kb.Enter)
}

// Clicks uses the mouse on the last button, link, option or summary that has this text.
func (b Tab) Clicks(label string) Tab {
	b.t.Helper()
	return b.Do(label, acrossPages(chromedp.Click(Control(label))))
}

// Control finds what Clicks clicks.
func Control(label string) chromedp.JSPath {
	return chromedp.JSPath(fmt.Sprintf(`[...document.querySelectorAll('button, a, a b, summary, label, [role=option]')]
		.findLast((node) => node.checkVisibility() && [node, ...node.childNodes].some((part) => part.textContent === %q))`, label))
}
